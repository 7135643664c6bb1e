gui_sources += files(
  'board-import.c',
)
