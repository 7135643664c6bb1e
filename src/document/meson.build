layer_sources = files(
  'arguments.c',
  'edit.c',
  'files.c',
  'options.c',
  'parse.c',
  'parse-placement.c',
  'results.c',
  'sweep.c',
  'topics.c',
)
