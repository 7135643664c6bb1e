/* Boards as people save them: grids, CSV and FEN. docs/board-files.md describes the forms. */
#pragma once

#include "model/board.h"

#define BW_MAX_BOARD_FILE_BYTES ((gsize) 64 * 1024 * 1024)

typedef struct
{
  BwSquare square;
  char letter; /* a BwNamedPiece.letter */
} BwMark;

typedef struct
{
  BwBoard *board; /* finite and unwrapped */
  GArray *marks;  /* BwMark: the piece letters, in reading order */
  char *reading;  /* how the file was understood, as a translated sentence */
} BwBoardFile;

/* @blocked_as is BW_CELL_HOLE or BW_CELL_WALL to override the file, else BW_CELL_OPEN.
 * What is ambiguous or ragged fails with BW_ERROR_INPUT and the line. */
BwBoardFile *bw_board_file_parse (GBytes *contents, BwCell blocked_as, GError **error);

void bw_board_file_free (BwBoardFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwBoardFile, bw_board_file_free)
