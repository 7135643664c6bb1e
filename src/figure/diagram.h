/* A small picture of how a piece moves: leaps as dots, rides as rays. */
#pragma once

#include "figure/pen.h"
#include "model/piece.h"

void bw_draw_diagram (BwPen *pen, const BwPiece *piece, BwBox area);
