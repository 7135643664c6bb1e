/* The small drawings that the board, its legend and the piece diagram share. */
#pragma once

#include "figure/pen.h"
#include "model/piece.h"

/* A chess glyph, or a lettered disc for a fairy piece, that fills a square of side @size. Where
 * that is too small to read, a dot that is still large enough to find. */
void bw_sign_piece (BwPen *pen, const BwPiece *piece, gboolean black, BwPoint centre, double size);

void bw_sign_target (BwPen *pen, BwBox cell);
void bw_sign_hole (BwPen *pen, BwBox cell);
void bw_sign_wall (BwPen *pen, BwBox cell);
void bw_sign_safe (BwPen *pen, BwBox cell);
void bw_sign_picked (BwPen *pen, BwBox cell, BwColour colour);

/* The next two suit squares of side @size.  */
void bw_sign_move (BwPen *pen, BwPoint from, BwPoint to, double size, gboolean dashed);
void bw_sign_attack (BwPen *pen, BwPoint from, BwPoint to, double size, gboolean dashed);

/* A line with @n_arrows arrows; edges with as many arrows are joined, arrow to arrow. */
void bw_sign_joined (BwPen *pen, BwPoint from, BwPoint to, int n_arrows);

/* Three fading dots that lead away from @from in the direction of the unit vector @outward. */
void bw_sign_goes_on (BwPen *pen, BwPoint from, BwPoint outward);
