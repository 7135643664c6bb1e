/* The chance of a safe placement against the size of the board.
 *
 * The board grows or shrinks at its bottom and right edges, by as many rows as columns. So a
 * rectangle keeps the difference of its sides, and holes, walls and fixed pieces keep their
 * squares; a size that would lose one of them, or has no room for the pieces, is left out. */
#include "figure/views.h"

#include "model/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_SIZES 32
#define LEAST_LAST_SIZE 16

/* By the estimate. The question's own size is being counted anyway, so it may take longer. */
#define SECONDS_A_SIZE 0.3
#define SECONDS_IN_ALL 1.5

static gboolean
fits (const GArray *squares, gsize element_size, BwRegion region)
{
  for (guint i = 0; i < squares->len; i++)
    if (!bw_region_contains (region, *(const BwSquare *) (squares->data + i * element_size)))
      return FALSE;
  return TRUE;
}

/* NULL if there is no such question. */
static BwQuestion *
with_rows (const BwQuestion *question, gint64 rows)
{
  const BwBoard *own = question->board;
  BwRegion region = { 0, 0, rows, rows + own->cols - own->rows };
  g_autoptr (BwBoard) open = NULL;
  g_autoptr (BwBoard) board = NULL;
  BwQuestion *resized;

  if (rows == own->rows)
    return bw_question_ref (question);
  if (MIN (rows, region.cols) < 1 || MAX (rows, region.cols) > BW_MAX_INTEGER
      || !fits (own->holes, sizeof (BwSquare), region)
      || !fits (own->walls, sizeof (BwSquare), region)
      || !fits (question->fixed, sizeof (BwPlaced), region))
    return NULL;

  open = bw_board_new (rows, region.cols, own->wrap);
  board = bw_board_with_blocked (open, own->holes, own->walls);
  if (bw_board_open_area (board) < (double) bw_question_count (question))
    return NULL;

  resized = bw_question_with_board (question, board);
  resized->has_region = FALSE;
  return resized;
}

/* Round sizes up to twice the question's own, and that one. */
static GArray *
list_sizes (gint64 own)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 last = MAX (2 * own, LEAST_LAST_SIZE);
  gint64 step = bw_ticks_whole_step ((double) last / MOST_SIZES);

  for (gint64 size = step; size <= last; size += step)
    {
      if (size - step < own && own < size)
        g_array_append_val (sizes, own);
      g_array_append_val (sizes, size);
    }
  return sizes;
}

static gboolean
add_sizes (BwFigure *figure, BwTrace *trace, const BwQuestion *question, BwRun *run, GError **error)
{
  g_autoptr (GArray) sizes = list_sizes (question->board->rows);
  double spent = 0;
  gboolean left_out = FALSE;

  for (guint i = 0; i < sizes->len; i++)
    {
      gint64 rows = g_array_index (sizes, gint64, i);
      g_autoptr (BwQuestion) resized = with_rows (question, rows);
      g_autoptr (BwAnswer) answer = NULL;
      double cost;

      if (resized == NULL)
        continue;

      cost = bw_request_cost (resized, "probability", run);
      if (cost > (resized == question ? BW_FIGURE_SECONDS
                                      : MIN (SECONDS_A_SIZE, SECONDS_IN_ALL - spent)))
        {
          left_out = TRUE;
          continue;
        }

      answer = bw_request (resized, "probability", run, error);
      if (answer == NULL)
        return FALSE;
      bw_trace_add_point (trace, rows, &answer->number);
      spent += resized == question ? 0 : cost;
    }

  if (left_out)
    bw_figure_add_remark (figure, _ ("Sizes that take long to count are left out."));
  return TRUE;
}

gboolean
bw_fill_sizes (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
               GError **error)
{
  const BwBoard *board = question->board;
  BwPlotScene *plot = figure->plot = bw_plot_scene_new ();
  BwTrace *trace =
      bw_plot_scene_add_trace (plot, _ ("Chance that no piece attacks"), BW_TRACE_AREA, 0);
  GArray *points = trace->points;

  plot->x_label = board->rows == board->cols ? _ ("Side of the board") : _ ("Rows");
  if (board->rows != board->cols)
    bw_figure_add_remark (figure, _ ("A column is added with each row."));
  if (bw_board_has_blocked (board) || question->fixed->len > 0)
    bw_figure_add_remark (figure, _ ("The board grows at its bottom and right edges."));
  if (!add_sizes (figure, trace, question, run, error))
    return FALSE;

  plot->has_mark = TRUE;
  plot->first = plot->last = plot->mark = board->rows;
  if (points->len > 0)
    {
      plot->first = MIN (plot->first, g_array_index (points, BwPlotPoint, 0).x);
      plot->last = MAX (plot->last, g_array_index (points, BwPlotPoint, points->len - 1).x);
    }
  return TRUE;
}
