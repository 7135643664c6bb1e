unit_tests += {'place-queens': files('test-queens.c')}
