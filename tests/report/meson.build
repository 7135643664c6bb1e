unit_tests += {'report-number-text': files('test-number-text.c')}
