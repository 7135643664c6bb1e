unit_tests += {
  'reach-known': files('test-known.c'),
  'reach-methods': files('test-methods.c'),
}
bench_sources += files('bench-reach.c')
