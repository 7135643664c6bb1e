layer_sources = files(
  'formula-text.c',
  'json.c',
  'minizinc.c',
  'number-text.c',
  'pace.c',
  'report.c',
  'restate.c',
  'tables.c',
  'text.c',
  'values.c',
)
