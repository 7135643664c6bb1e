/* The piece, on a button that opens the chooser. */
#pragma once

#include "gui/controls/option-row.h"

#define BW_TYPE_PIECE_ROW (bw_piece_row_get_type ())
G_DECLARE_FINAL_TYPE (BwPieceRow, bw_piece_row, BW, PIECE_ROW, BwOptionRow)
