gui_sources += files(
  'sweeper.c',
  'table-actions.c',
  'table-controls.c',
  'table-export.c',
  'table-order.c',
  'table-row.c',
  'table-view.c',
  'table-window.c',
  'tables.c',
  'tabulation.c',
)
gui_resources += [
  'table/style.css',
  'table/table-controls.ui',
  'table/table-window.ui',
]
