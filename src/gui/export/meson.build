gui_sources += files(
  'exporting.c',
  'figure-export.c',
)
gui_resources += [
  'export/style.css',
]
