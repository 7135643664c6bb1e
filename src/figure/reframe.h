/* Panning and zooming, as arithmetic on regions. */
#pragma once

#include "figure/grid.h"

/* The region of @board that fills the room of @grid with squares @factor times as large, and has at
 * @to what is now at @from, as nearly as whole squares and the board's edges allow. */
BwRegion bw_reframe (const BwGrid *grid, const BwBoard *board, BwPoint from, BwPoint to,
                     double factor);
