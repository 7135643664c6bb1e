unit_tests += {
  'model-board-file': files('test-board-file.c'),
  'model-moves': files('test-moves.c'),
  'model-notation': files('test-notation.c'),
  'model-piece': files('test-piece.c'),
}
