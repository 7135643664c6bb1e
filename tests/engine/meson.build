unit_tests += {
  'engine-number': files('test-number.c'),
  'engine-solve': files('test-solve.c'),
  'engine-team': files('test-team.c'),
}
