/* The squares round a piece, each a switch for the jump that lands on it. It emits "changed". */
#pragma once

#include "model/piece.h"

#include <gtk/gtk.h>

#define BW_TYPE_LEAPER_GRID (bw_leaper_grid_get_type ())
G_DECLARE_FINAL_TYPE (BwLeaperGrid, bw_leaper_grid, BW, LEAPER_GRID, GtkBox)

/* Starts from @piece if that is a leaper that fits, and else from no jumps. */
void bw_leaper_grid_show_piece (BwLeaperGrid *self, const BwPiece *piece);

/* NULL while there is no jump. */
BwPiece *bw_leaper_grid_make_piece (BwLeaperGrid *self);
