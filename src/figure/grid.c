#include "figure/grid.h"

#include "model/notation.h"

#include <math.h>

#define LEAST_THICKNESS 24
#define PLAIN_RIM 3
#define COLUMN_LABELS_HEIGHT 19
#define LEGEND_GAP 14
#define MEAN_KEY_WIDTH 108
#define SIDE_LEGEND_WIDTH 150
#define WIDEST_LEGEND 560
#define LEAST_NATURAL_WIDTH 420 /* leaves room for a title */

/* The room round the board. */
typedef struct
{
  double left, top, right, bottom;
} Margins;

static int
label_length (gint64 value)
{
  int length = value < 0 ? 2 : 1;

  for (value = ABS (value); value >= 10; value /= 10)
    length++;
  return MIN (length, BW_LONGEST_INTEGER_LABEL);
}

/* All but the sizes. */
static BwGrid
begin_grid (const BwBoardScene *scene)
{
  BwGrid grid = {
    .region = scene->samples.region,
    .algebraic = bw_board_is_lettered (scene->question->board),
  };

  for (int side = 0; side < BW_N_SIDES; side++)
    grid.rims[side] = scene->edges[side] == BW_EDGE_SOLID ? PLAIN_RIM : BW_RIM;
  return grid;
}

static Margins
find_margins (const BwGrid *grid, const BwLook *look)
{
  BwRegion region = grid->region;
  Margins margins = { grid->rims[BW_SIDE_LEFT], grid->rims[BW_SIDE_TOP], grid->rims[BW_SIDE_RIGHT],
                      grid->rims[BW_SIDE_BOTTOM] };
  int length = grid->algebraic
                   ? 2
                   : MAX (label_length (region.top), label_length (region.top + region.rows - 1));

  if (look->coordinates)
    {
      margins.left += ceil (bw_digits_width (length, BW_SMALL_TEXT)) + 5;
      margins.bottom += COLUMN_LABELS_HEIGHT;
    }
  return margins;
}

static double
legend_height (const BwBoardScene *scene, double width)
{
  double per_row = MAX (1, floor (MIN (width, WIDEST_LEGEND) / MEAN_KEY_WIDTH));

  if (scene->barless)
    return ceil (scene->keys->len / per_row) * BW_LEGEND_ROW;
  return BW_BAR_HEIGHT + ceil (scene->n_key_slots / per_row) * BW_LEGEND_ROW;
}

static double
fit_cell (BwRegion region, double width, double height)
{
  double cell = MIN (MAX (width, 1) / region.cols, MAX (height, 1) / region.rows);

  return cell >= BW_LEAST_SNAPPED_CELL ? MIN (floor (cell), BW_LARGEST_CELL) : cell;
}

static void
size_board (BwGrid *grid, double width, double height)
{
  double cell = fit_cell (grid->region, width, height);

  grid->board.width = MAX (round (cell * grid->region.cols), CLAMP (width, 1, LEAST_THICKNESS));
  grid->board.height = MAX (round (cell * grid->region.rows), CLAMP (height, 1, LEAST_THICKNESS));
  grid->cell_width = grid->board.width / grid->region.cols;
  grid->cell_height = grid->board.height / grid->region.rows;
}

static void
place_legend (BwGrid *grid, const BwBoardScene *scene, Margins margins, BwBox area)
{
  BwBox board = grid->board;
  BwPoint centre = bw_box_centre (board);
  BwBox *legend = &grid->legend;

  if (grid->legend_beside)
    {
      legend->width = SIDE_LEGEND_WIDTH;
      legend->height =
          MIN (MAX (board.height, 170 + scene->n_key_slots * BW_LEGEND_ROW), area.height);
      legend->x = board.x + board.width + margins.right - SIDE_LEGEND_WIDTH;
      legend->y = MIN (board.y, floor (area.y + area.height - legend->height));
    }
  else
    {
      legend->width = MIN (area.width, WIDEST_LEGEND);
      legend->height = legend_height (scene, area.width);
      legend->x = CLAMP (centre.x - legend->width / 2, area.x, area.x + area.width - legend->width);
      legend->y = board.y + board.height + margins.bottom - legend->height;
    }
}

BwGrid
bw_grid_lay_out (const BwBoardScene *scene, const BwLook *look, BwBox area)
{
  BwGrid grid = begin_grid (scene);
  Margins margins = find_margins (&grid, look);
  double width = area.width - margins.left - margins.right;
  double height = area.height - margins.top - margins.bottom;

  if (bw_region_area (grid.region) == 0)
    return grid;

  if (look->legend)
    {
      double beside = SIDE_LEGEND_WIDTH + 2 * LEGEND_GAP - PLAIN_RIM;
      double under = legend_height (scene, area.width) + LEGEND_GAP / 2.0;

      grid.legend_beside = fit_cell (grid.region, width - beside, height)
                           >= fit_cell (grid.region, width, height - under);
      margins.right += grid.legend_beside ? beside : 0;
      margins.bottom += grid.legend_beside ? 0 : under;
      width -= grid.legend_beside ? beside : 0;
      height -= grid.legend_beside ? 0 : under;
    }

  grid.room =
      (BwBox){ area.x + margins.left, area.y + margins.top, MAX (width, 1), MAX (height, 1) };
  size_board (&grid, width, height);
  grid.board.x = round (area.x + margins.left + (width - grid.board.width) / 2);
  grid.board.y = round (area.y + margins.top + (height - grid.board.height) / 2);
  place_legend (&grid, scene, margins, area);
  return grid;
}

BwPoint
bw_grid_natural_size (const BwBoardScene *scene, const BwLook *look)
{
  BwGrid grid = begin_grid (scene);
  Margins margins = find_margins (&grid, look);
  double longest = MAX (grid.region.rows, grid.region.cols);
  double side = CLAMP (longest * 64, 320, longest > 12 ? 640 : 512);
  BwPoint size;

  if (bw_region_area (grid.region) == 0)
    return (BwPoint){ WIDEST_LEGEND, 120 };

  size_board (&grid, side, side);
  size = (BwPoint){ grid.board.width + margins.left + margins.right,
                    grid.board.height + margins.top + margins.bottom };
  if (look->legend && grid.board.height < 0.6 * grid.board.width)
    size.y += legend_height (scene, WIDEST_LEGEND) + LEGEND_GAP;
  else if (look->legend)
    size.x += SIDE_LEGEND_WIDTH + 2 * LEGEND_GAP;
  size.x = MAX (size.x, look->legend ? WIDEST_LEGEND : LEAST_NATURAL_WIDTH);
  return size;
}

BwBox
bw_grid_cell (const BwGrid *grid, BwSquare square)
{
  return (BwBox){ grid->board.x + (double) (square.col - grid->region.left) * grid->cell_width,
                  grid->board.y + (double) (square.row - grid->region.top) * grid->cell_height,
                  grid->cell_width, grid->cell_height };
}

/* Narrows @shares, of a line from @start that goes @length along one axis, to between two bounds.
 */
static void
clip_shares (double start, double length, double low, double high, double shares[2])
{
  double a = (low - start) / length, b = (high - start) / length;

  if (length == 0)
    {
      a = 0;
      b = start >= low && start <= high;
    }
  shares[0] = MAX (shares[0], MIN (a, b));
  shares[1] = MIN (shares[1], MAX (a, b));
}

gboolean
bw_grid_clip_line (const BwGrid *grid, BwSquare from, BwSquare to, double margin, BwPoint ends[2])
{
  BwBox box = bw_box_inset (grid->board, -margin);
  BwPoint a = bw_grid_centre (grid, from), b = bw_grid_centre (grid, to);
  /* Measured from the nearer end, since the other may be too far for a double to place. */
  gboolean backward = hypot (b.x, b.y) < hypot (a.x, a.y);
  BwPoint near = backward ? b : a, far = backward ? a : b;
  double shares[2] = { 0, 1 };

  clip_shares (near.x, far.x - near.x, box.x, box.x + box.width, shares);
  clip_shares (near.y, far.y - near.y, box.y, box.y + box.height, shares);
  ends[backward] = bw_point_between (near, far, shares[0]);
  ends[!backward] = bw_point_between (near, far, shares[1]);
  return shares[0] < shares[1] && bw_box_contains (bw_box_inset (box, -1), ends[0])
         && bw_box_contains (bw_box_inset (box, -1), ends[1]);
}

gboolean
bw_grid_square_at (const BwGrid *grid, BwPoint point, BwSquare *square)
{
  BwRegion region = grid->region;

  if (!bw_box_contains (grid->board, point))
    return FALSE;

  square->row =
      region.top + MIN ((gint64) ((point.y - grid->board.y) / grid->cell_height), region.rows - 1);
  square->col =
      region.left + MIN ((gint64) ((point.x - grid->board.x) / grid->cell_width), region.cols - 1);
  return TRUE;
}
