#include "walk/methods.h"

#define MOST_INTERVALS 200

/* The moves from one value of a curve to the next. */
static gint64
find_stride (const BwTask *task)
{
  if (task->quantity->id == BW_WALK_CURVE || task->question->moves <= MOST_INTERVALS)
    return 1;
  return (task->question->moves - 1) / MOST_INTERVALS + 1;
}

double
bw_walk_count_values (const BwTask *task)
{
  gint64 stride = find_stride (task), intervals = (task->question->moves + stride - 1) / stride;

  return task->quantity->type == BW_ANSWER_SERIES ? (double) intervals + 1 : 1;
}

BwAnswer *
bw_walk_new_curve (const BwTask *task)
{
  BwAnswer *curve = bw_answer_new_series ((gsize) bw_walk_count_values (task));
  gint64 stride = find_stride (task);

  for (gsize i = 0; i < curve->series.length; i++)
    curve->series.positions[i] = MIN ((gint64) i * stride, task->question->moves);
  return curve;
}

BwWalkGoal
bw_walk_goal (const BwTask *task)
{
  switch (task->quantity->id)
    {
    case BW_WALK_EXIT_TIME:
    case BW_WALK_EXIT_TIME_MAP:
      return BW_WALK_GOAL_END;
    case BW_WALK_HITTING_TIME:
    case BW_WALK_HITTING_TIME_MAP:
      return BW_WALK_GOAL_TARGET;
    case BW_WALK_RETURN_TIME:
    case BW_WALK_RETURN_TIME_MAP:
      return BW_WALK_GOAL_START;
    default:
      return bw_walk_asks_share (task) ? BW_WALK_GOAL_START : BW_WALK_GOAL_NONE;
    }
}

void
bw_walk_time_to_share (BwNumber *number)
{
  if (number->kind == BW_NUMBER_INFINITE)
    bw_number_set_integer (number, 0);
  else if (number->kind == BW_NUMBER_EXACT)
    mpq_inv (number->exact, number->exact);
}

guint
bw_walk_list_choices (const BwQuestion *question, BwSquare from, guint n_displacements,
                      GArray *landings)
{
  bw_moves_list (question->piece, question->board, question->rule, from, landings);
  if (question->rule == BW_RULE_BLIND)
    return n_displacements;
  if (landings->len == 0)
    g_array_append_val (landings, from);
  return landings->len;
}
