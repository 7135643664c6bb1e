unit_tests += {
  'limits-memory': files('test-memory.c', 'caps.c'),
  'limits-refusals': files('test-refusals.c', 'caps.c'),
  'limits-stop': files('test-stop.c'),
  'limits-system': files('test-system.c', 'caps.c'),
}
