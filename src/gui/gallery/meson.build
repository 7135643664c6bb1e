gui_sources += files(
  'examples.c',
  'gallery.c',
)
gui_resources += [
  'gallery/style.css',
]
