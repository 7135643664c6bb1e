gui_sources += files(
  'canvas-cursor.c',
  'canvas-keys.c',
  'canvas-pointer.c',
  'canvas-view.c',
  'canvas.c',
  'desktop-look.c',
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
