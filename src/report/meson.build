layer_needs = [json]
layer_sources = files(
  'formula-text.c',
  'json.c',
  'number-text.c',
  'report.c',
  'restate.c',
  'tables.c',
  'text.c',
  'values.c',
)
