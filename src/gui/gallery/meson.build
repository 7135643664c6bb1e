gui_sources += files(
  'example-card.c',
  'example-note.c',
  'examples.c',
  'gallery.c',
  'thumbnail.c',
)
gui_resources += [
  'gallery/example-card.ui',
  'gallery/example-note.ui',
  'gallery/gallery.ui',
  'gallery/style.css',
]
