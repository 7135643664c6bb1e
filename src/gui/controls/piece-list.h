/* The named pieces, each with a diagram, under a search field. It emits "chosen" with a
 * const BwPiece *. */
#pragma once

#include <gtk/gtk.h>

#define BW_TYPE_PIECE_LIST (bw_piece_list_get_type ())
G_DECLARE_FINAL_TYPE (BwPieceList, bw_piece_list, BW, PIECE_LIST, GtkBox)
