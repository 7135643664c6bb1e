layer_needs = [threads]
layer_sources = files(
  'answer.c',
  'cache.c',
  'cpu.c',
  'formula.c',
  'map.c',
  'number.c',
  'plan.c',
  'question.c',
  'refusal.c',
  'run.c',
  'solve.c',
  'team.c',
  'topic.c',
)
