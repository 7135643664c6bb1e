unit_tests += {
  'figure-export': files('picture.c', 'test-export.c'),
  'figure-pixels': files('picture.c', 'test-pixels.c'),
  'figure-scales': files('test-scales.c'),
  'figure-views': files('picture.c', 'test-views.c'),
}
