gui_sources += files(
  'tables.c',
)
gui_resources += [
  'table/style.css',
]
