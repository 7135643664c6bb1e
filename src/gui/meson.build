gui_sources = files(
  'answer-panel.c',
  'answer-row.c',
  'application.c',
  'background.c',
  'board-import.c',
  'canvas.c',
  'choice-row.c',
  'columns.c',
  'compat.c',
  'controls.c',
  'draft.c',
  'examples.c',
  'figure-export.c',
  'figure-pane.c',
  'group-line.c',
  'job.c',
  'leaper-grid.c',
  'option-row.c',
  'page.c',
  'piece-chooser.c',
  'piece-list.c',
  'piece-row.c',
  'run-bar.c',
  'set-row.c',
  'text-row.c',
  'tool-bar.c',
  'widgets.c',
  'window-actions.c',
  'window.c',
  'workload.c',
)
gui_resources = gnome.compile_resources('resources', 'boardwalk.gresource.xml', c_name: 'bw',
                                        source_dir: meson.project_source_root() / 'data')

# Linked whole, since nothing refers to the resources by name.
gui = declare_dependency(
  link_whole: static_library('bw-gui', gui_sources, gui_resources,
                             dependencies: [layers['figure'], toolkit]),
  dependencies: [layers['figure'], toolkit],
)

boardwalk = executable('boardwalk', 'main.c', dependencies: gui, install: true)
