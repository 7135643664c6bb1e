gui_sources += files(
  'job.c',
  'keeper.c',
  'offer.c',
  'run-bar.c',
  'saved-count.c',
  'workload.c',
)
gui_resources += [
  'work/offer.ui',
  'work/run-bar.ui',
]
