/* Where a board and its legend go. The layout depends on the question and never on the values or
 * the fonts, so drawing and hit-testing share it and squares stay put when an answer arrives. */
#pragma once

#include "figure/board-scene.h"
#include "figure/figure.h"
#include "figure/pen.h"

#define BW_LARGEST_CELL 120     /* unless a chessboard needs more to fill the room */
#define BW_LEAST_SNAPPED_CELL 8 /* from here up, cells are a whole number of pixels */
#define BW_SWATCH 17
#define BW_SWATCH_GAP 7
#define BW_LEGEND_KEY_GAP 16
#define BW_LEGEND_ROW 21
#define BW_BAR_HEIGHT 52 /* of a colour bar under the board, with its caption and ticks */
#define BW_RIM 14        /* the room for marking an edge that is joined or open */

typedef struct
{
  BwRegion region;
  BwBox room; /* the most that the board could take */
  BwBox board;
  double cell_width, cell_height; /* equal, unless the board would be too thin to see */
  double rims[BW_N_SIDES];
  gboolean algebraic; /* coordinates are files and ranks */
  BwBox legend;
  gboolean has_legend; /* one was asked for, and there is room for it */
  gboolean legend_beside;
} BwGrid;

/* In a room whose shorter side is @side. */
double bw_grid_largest_cell (double side);

BwGrid bw_grid_lay_out (const BwBoardScene *scene, const BwLook *look, BwBox area);

/* The width, and then the height, of an area that holds the board at a pleasing scale, with little
 * to spare. */
double bw_grid_natural_width (const BwBoardScene *scene, const BwLook *look);
double bw_grid_height_for_width (const BwBoardScene *scene, const BwLook *look, double width);

/* @square may be out of view. */
BwBox bw_grid_cell (const BwGrid *grid, BwSquare square);

static inline BwPoint
bw_grid_centre (const BwGrid *grid, BwSquare square)
{
  return bw_box_centre (bw_grid_cell (grid, square));
}

static inline double
bw_grid_cell_size (const BwGrid *grid)
{
  return MIN (grid->cell_width, grid->cell_height);
}

/* The part of the line between two squares that lies within @margin of the board; FALSE if none. */
gboolean bw_grid_clip_line (const BwGrid *grid, BwSquare from, BwSquare to, double margin,
                            BwPoint ends[2]);

gboolean bw_grid_square_at (const BwGrid *grid, BwPoint point, BwSquare *square);
