unit_tests += {'place-queens': files('test-queens.c')}
unit_tests += {'place-queens-join': files('test-join.c')}
bench_sources += files('bench-queens.c', 'textbook.c')
