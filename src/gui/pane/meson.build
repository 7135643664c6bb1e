gui_sources += files(
  'figure-pane.c',
  'view-switch.c',
  'view-tools.c',
)
gui_resources += [
  'pane/figure-pane.ui',
  'pane/view-tools.ui',
]
gui_icons += ['boardwalk-palette-symbolic']
