unit_tests += {
  'cli-docs': files('test-docs.c'),
  'cli-documents': files('test-documents.c'),
  'cli-failures': files('test-failures.c'),
  'cli-long-counts': files('test-long-counts.c'),
  'cli-output': files('test-output.c'),
}
