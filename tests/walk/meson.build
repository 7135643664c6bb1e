unit_tests += {
  'walk-methods': files('test-methods.c', 'compare.c'),
  'walk-sweep': files('test-sweep.c', 'compare.c'),
  'walk-values': files('test-values.c'),
}
bench_sources += files('bench-walk.c')
