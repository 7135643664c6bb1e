unit_tests += {
  'reach-known': files('test-known.c'),
  'reach-methods': files('test-methods.c'),
  'reach-plane': files('test-plane.c'),
  'reach-proof': files('test-proof.c', 'groebner.c'),
}
bench_sources += files('bench-reach.c', 'groebner.c')
