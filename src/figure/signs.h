/* The small drawings that the board, its legend and the piece diagram share. */
#pragma once

#include "figure/pen.h"
#include "model/piece.h"

#define BW_LEAST_READABLE_PIECE 12

/* A chess glyph, or a lettered disc for a fairy piece, that fills a square of side @size. Where
 * that is too small to read, a dot that is still large enough to find. */
void bw_sign_piece (BwPen *pen, const BwPiece *piece, gboolean black, BwPoint centre, double size);

void bw_sign_target (BwPen *pen, BwBox cell);
void bw_sign_hole (BwPen *pen, BwBox cell);
void bw_sign_wall (BwPen *pen, BwBox cell);
void bw_sign_safe (BwPen *pen, BwBox cell);
void bw_sign_picked (BwPen *pen, BwBox cell, BwColour colour);

/* A small diamond in a corner, since green alone is lost in greyscale. */
void bw_sign_on_routes (BwPen *pen, BwBox cell, BwColour ground);

/* Adds to the path a line between squares of side @size: an arrow for a move, or an attack. Lines
 * are stroked together, so that none hides another. */
void bw_sign_add_link (BwPen *pen, BwPoint from, BwPoint to, double size, gboolean is_move);
void bw_sign_stroke_links (BwPen *pen, double size, gboolean is_move, gboolean dashed);

/* A line with @n_arrows arrows; edges with as many arrows are joined, arrow to arrow. */
void bw_sign_joined (BwPen *pen, BwPoint from, BwPoint to, int n_arrows);

/* Three fading dots that lead away from @from in the direction of the unit vector @outward. */
void bw_sign_goes_on (BwPen *pen, BwPoint from, BwPoint outward);
