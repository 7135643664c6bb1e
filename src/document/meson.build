layer_needs = [json]
layer_sources = files(
  'arguments.c',
  'checkpoint.c',
  'document.c',
  'edit.c',
  'files.c',
  'options.c',
  'parse.c',
  'parse-placement.c',
  'presentation.c',
  'record.c',
  'results.c',
  'shards.c',
  'stored.c',
  'stored-view.c',
  'sweep.c',
  'topics.c',
)
