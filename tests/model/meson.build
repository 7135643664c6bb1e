unit_tests += {'model-board-file': files('test-board-file.c')}
