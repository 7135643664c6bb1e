/* The small drawings that the board, its legend and the piece diagram share. */
#pragma once

#include "figure/pen.h"
#include "model/piece.h"

/* A chess glyph, or a lettered disc for a fairy piece, that fills a square of side @size. Where
 * that is too small to read, a dot that is still large enough to find. */
void bw_symbol_piece (BwPen *pen, const BwPiece *piece, gboolean black, BwPoint centre,
                      double size);

void bw_symbol_target (BwPen *pen, BwBox cell);
void bw_symbol_hole (BwPen *pen, BwBox cell);
void bw_symbol_wall (BwPen *pen, BwBox cell);
void bw_symbol_safe (BwPen *pen, BwBox cell);
void bw_symbol_picked (BwPen *pen, BwBox cell, BwColour colour);

/* The next two suit squares of side @size. A dashed line crosses a joined edge. */
void bw_symbol_move (BwPen *pen, BwPoint from, BwPoint to, double size, gboolean dashed);
void bw_symbol_attack (BwPen *pen, BwPoint from, BwPoint to, double size, gboolean dashed);

/* A line with @n_arrows arrows; edges with as many arrows are joined, arrow to arrow. */
void bw_symbol_joined (BwPen *pen, BwPoint from, BwPoint to, int n_arrows);

/* Three fading dots that lead away from @from in the direction of the unit vector @outward. */
void bw_symbol_goes_on (BwPen *pen, BwPoint from, BwPoint outward);
