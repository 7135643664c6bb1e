gui_sources += files(
  'canvas.c',
  'player.c',
  'tool-bar.c',
  'zoom-bar.c',
)
gui_resources += [
  'view/player.ui',
  'view/style.css',
  'view/tool-bar.ui',
  'view/zoom-bar.ui',
]
