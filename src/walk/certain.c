/* Survival that needs no stepping.
 *
 * On a board with no open square everything is 0. A walk cannot end under the legal rule, nor
 * on a plane or a torus with nothing blocked, so there survival is 1. So it is from a start
 * that is too many moves from every edge, hole and wall.
 */
#include "walk/methods.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean
is_empty (const BwBoard *board)
{
  return bw_board_open_area (board) == 0;
}

/* Whether the moves, of at most @span lines each, cannot cross @distance lines. */
static gboolean
is_beyond (const BwQuestion *question, gint64 distance, gint64 span)
{
  return distance > 0 && (span == 0 || (distance - 1) / span >= question->moves);
}

static gboolean
are_all_beyond (const BwQuestion *question, const GArray *squares, BwSquare span)
{
  for (guint i = 0; i < squares->len; i++)
    {
      BwSquare square = g_array_index (squares, BwSquare, i);

      if (!is_beyond (question, ABS (square.row - question->from.row), span.row)
          && !is_beyond (question, ABS (square.col - question->from.col), span.col))
        return FALSE;
    }
  return TRUE;
}

static gboolean
starts_out_of_danger (const BwQuestion *question)
{
  if (question->from_any || bw_piece_is_unlimited (question->piece))
    return FALSE;

  /* Taking joined edges for real ones only errs on the safe side. */
  BwRegion board = bw_board_region (question->board);
  BwSquare span = bw_piece_span (question->piece), from = question->from;
  gint64 rows = MIN (from.row - board.top + 1, board.top + board.rows - from.row);
  gint64 cols = MIN (from.col - board.left + 1, board.left + board.cols - from.col);

  return is_beyond (question, rows, span.row) && is_beyond (question, cols, span.col)
         && are_all_beyond (question, question->board->holes, span)
         && are_all_beyond (question, question->board->walls, span);
}

static gboolean
cannot_end (const BwTask *task)
{
  const BwQuestion *question = task->question;
  const BwBoard *board = question->board;
  gboolean edgeless = board->extent == BW_EXTENT_PLANE || board->wrap == BW_WRAP_TORUS;

  return question->rule == BW_RULE_LEGAL || question->moves == 0
         || (edgeless && !bw_board_has_blocked (board))
         || (task->quantity->type != BW_ANSWER_MAP && starts_out_of_danger (question));
}

static gboolean
estimate (const BwTask *task, BwCost *cost)
{
  gboolean asks_survival = task->quantity->id != BW_WALK_SEQUENCES && !bw_walk_asks_position (task);
  double values = bw_walk_count_values (task);

  *cost = (BwCost){ values * BW_WALK_NUMBER_SECONDS, values * BW_WALK_NUMBER_BYTES };
  return is_empty (task->question->board) || (asks_survival && cannot_end (task));
}

static void
get_one_if_open (gconstpointer board, BwSquare square, BwNumber *value)
{
  if (bw_board_cell (board, square) == BW_CELL_OPEN)
    bw_number_set_integer (value, 1);
  else
    value->kind = BW_NUMBER_NONE;
}

static double
get_log10 (gconstpointer board, BwSquare square)
{
  return bw_board_cell (board, square) == BW_CELL_OPEN ? 0 : NAN;
}

static BwAnswer *
run_certain (const BwTask *task, BwRun *run, GError **error)
{
  static const BwMapStore ones = { get_one_if_open, get_log10, (GDestroyNotify) bw_board_unref };
  const BwQuestion *question = task->question;
  gint64 value = is_empty (question->board) ? 0 : 1;

  if (task->quantity->type == BW_ANSWER_NUMBER)
    return bw_answer_new_integer (value);
  if (task->quantity->type == BW_ANSWER_MAP)
    return bw_answer_new_map (
        bw_map_new (bw_question_region (question), &ones, bw_board_ref (question->board)));

  g_autoptr (BwAnswer) curve = bw_answer_new_series (question->moves + 1);
  for (gint64 k = 0; k <= question->moves; k++)
    {
      if (!bw_run_check (run, error))
        return NULL;
      bw_number_set_integer (&curve->series.values[k], value);
    }
  return g_steal_pointer (&curve);
}

const BwMethod bw_walk_certain = {
  .name = "certain",
  .summary = N_ ("seeing that the outcome is certain"),
  .status = BW_STATUS_EXACT,
  .estimate = estimate,
  .run = run_certain,
};
