gui_sources += files(
  'answer-panel.c',
  'answer-row.c',
  'copying.c',
  'wording.c',
)
gui_resources += [
  'answer/answer-panel.ui',
  'answer/answer-row.ui',
  'answer/style.css',
]
