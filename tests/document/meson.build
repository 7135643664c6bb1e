unit_tests += {
  'document-edit': files('test-edit.c'),
  'document-parse': files('test-parse.c'),
}
