unit_tests += {
  'place-agreement': files('test-agreement.c'),
  'place-counts': files('test-counts.c'),
  'place-examples': files('test-examples.c'),
  'place-limits': files('test-limits.c'),
}
bench_sources += files('bench-place.c')
subdir('queens')
