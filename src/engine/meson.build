layer_needs = [threads]
layer_sources = files(
  'answer.c',
  'cache.c',
  'cpu.c',
  'formula.c',
  'ledger.c',
  'map.c',
  'number.c',
  'plan.c',
  'question.c',
  'refusal.c',
  'run.c',
  'solve.c',
  'tally.c',
  'team.c',
  'ticker.c',
  'topic.c',
)
