/* What surrounds the squares: the edges and the coordinates. */
#include "figure/board-draw.h"
#include "figure/signs.h"
#include "model/notation.h"

#include <math.h>

#define ROW_LABEL_PITCH 17
#define DOTS_PITCH 64

static const BwPoint outward[BW_N_SIDES] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

/* The point a @share of the way along @side, from its top or left end, and @away from the board. */
static BwPoint
along_side (BwBox board, BwSide side, double share, double away)
{
  BwPoint out = outward[side];

  return (BwPoint){
    board.x + board.width * (out.x == 0 ? share : out.x > 0) + away * out.x,
    board.y + board.height * (out.y == 0 ? share : out.y > 0) + away * out.y,
  };
}

static void
draw_edge (BwBoardCanvas *canvas, BwSide side)
{
  BwPen *pen = canvas->pen;
  BwBox board = canvas->grid.board;
  gboolean level = outward[side].x == 0;
  int n_dots = MAX (1, (int) ((level ? board.width : board.height) / DOTS_PITCH));

  switch (canvas->scene->edges[side])
    {
    case BW_EDGE_SOLID:
      cairo_save (pen->cr);
      cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_SQUARE);
      bw_pen_line (pen, along_side (board, side, 0, 0.5), along_side (board, side, 1, 0.5));
      bw_pen_stroke (pen, pen->theme->soft_ink, 1);
      cairo_restore (pen->cr);
      break;
    case BW_EDGE_JOINED:
      bw_sign_joined (pen, along_side (board, side, 0, BW_RIM / 2.0),
                      along_side (board, side, 1, BW_RIM / 2.0), level ? 2 : 1);
      break;
    case BW_EDGE_OPEN:
      for (int i = 0; i < n_dots; i++)
        bw_sign_goes_on (pen, along_side (board, side, (i + 0.5) / n_dots, 0), outward[side]);
      break;
    }
}

void
bw_draw_edges (BwBoardCanvas *canvas)
{
  for (int side = 0; side < BW_N_SIDES; side++)
    draw_edge (canvas, side);
}

/* Long numbers get few labels, which are then round enough to be short. */
static gint64
label_step (gint64 length, double least_step)
{
  return bw_ticks_whole_step (MAX (least_step, length > 200 ? length / 10.0 : 1));
}

static void
draw_rows (BwBoardCanvas *canvas, BwTextStyle style)
{
  const BwGrid *grid = &canvas->grid;
  BwRegion region = grid->region;
  gint64 n_ranks = canvas->scene->question->board->rows;
  gint64 step = label_step (region.rows, ROW_LABEL_PITCH / grid->cell_height);
  gint64 least = grid->algebraic ? n_ranks - region.top - region.rows + 1 : region.top;

  style.align = 1;
  for (gint64 n = bw_ticks_first_multiple (least, step); n < least + region.rows; n += step)
    {
      g_autofree char *label = bw_ticks_integer_label (n);
      BwPoint at =
          bw_grid_centre (grid, (BwSquare){ grid->algebraic ? n_ranks - n : n, region.left });

      at.x = grid->board.x - grid->rims[BW_SIDE_LEFT] - 4;
      bw_pen_text (canvas->pen, label, at, style);
    }
}

static char *
column_label (const BwGrid *grid, gint64 col)
{
  return grid->algebraic ? bw_file_name (col) : bw_ticks_integer_label (col);
}

static void
draw_columns (BwBoardCanvas *canvas, BwTextStyle style, BwBox area)
{
  const BwGrid *grid = &canvas->grid;
  BwRegion region = grid->region;
  gint64 end = region.left + region.cols;
  g_autofree char *first = column_label (grid, region.left);
  g_autofree char *last = column_label (grid, end - 1);
  double n_digits = MAX (g_utf8_strlen (first, -1), g_utf8_strlen (last, -1));
  gint64 step =
      label_step (region.cols, (bw_digits_width (n_digits, style.size) + 7) / grid->cell_width);

  style.align = 0.5;
  for (gint64 col = bw_ticks_first_multiple (region.left, step); col < end; col += step)
    {
      g_autofree char *label = column_label (grid, col);
      BwPoint at = bw_grid_centre (grid, (BwSquare){ region.top, col });

      at.y = grid->board.y + grid->board.height + grid->rims[BW_SIDE_BOTTOM] + 10;
      if (at.x + bw_pen_measure (canvas->pen, label, style) / 2 <= area.x + area.width + 4)
        bw_pen_text (canvas->pen, label, at, style);
    }
}

void
bw_draw_coordinates (BwBoardCanvas *canvas, BwBox area)
{
  BwTextStyle style = { BW_SMALL_TEXT, canvas->pen->theme->soft_ink };

  draw_rows (canvas, style);
  draw_columns (canvas, style, area);
}
