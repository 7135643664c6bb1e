layer_needs = [json]
layer_sources = files(
  'arguments.c',
  'checkpoint.c',
  'edit.c',
  'files.c',
  'options.c',
  'parse.c',
  'parse-placement.c',
  'record.c',
  'results.c',
  'shards.c',
  'stored.c',
  'sweep.c',
  'topics.c',
)
