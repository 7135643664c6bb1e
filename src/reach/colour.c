/* Targets that no sum of moves gets to, on a board of any size and for leaps of any length.
 *
 * Every route ends in the lattice of the leaps and of the shifts that joined edges allow, and
 * without such edges it also ends in their fan. O(leaps) steps of Euclid's algorithm.
 */
#include "reach/fan.h"
#include "reach/methods.h"

#include <glib/gi18n.h>

#define SECONDS_PER_LEAP 1e-7

static gboolean
is_in_fan (const GArray *leaps, BwSquare displacement)
{
  BwLattice lattice = bw_lattice_of (leaps);
  g_autoptr (GArray) steps = bw_lattice_locate_all (&lattice, leaps);
  g_autoptr (GArray) fan = bw_fan_new (steps, lattice.is_line);
  BwVector target = bw_vector_of (displacement);

  return bw_lattice_locate (&lattice, &target) && bw_fan_find (fan, target) != NULL;
}

static gboolean
is_ruled_out (const BwQuestion *question)
{
  const BwBoard *board = question->board;
  const BwSquare shifts[] = { { 0, board->cols }, { board->rows, 0 } };
  BwSquare displacement = { question->to.row - question->from.row,
                            question->to.col - question->from.col };
  g_autoptr (GArray) leaps = bw_squares_new ();

  for (guint i = 0; i < question->piece->n_rays; i++)
    g_array_append_val (leaps, question->piece->rays[i].leap);
  if (board->wrap == BW_WRAP_NONE)
    return !is_in_fan (leaps, displacement);
  g_array_append_vals (leaps, shifts, board->wrap == BW_WRAP_TORUS ? 2 : 1);
  return !bw_lattice_spans (leaps, displacement);
}

static gboolean
estimate_colour (const BwTask *task, BwCost *cost)
{
  *cost = (BwCost){ .seconds = task->question->piece->n_rays * SECONDS_PER_LEAP };
  return (task->quantity->flags & BW_QUANTITY_NEEDS_TARGET) && task->quantity->type != BW_ANSWER_MAP
         && is_ruled_out (task->question);
}

static BwAnswer *
run_colour (const BwTask *task, BwRun *run, GError **error)
{
  return bw_reach_answer_no_route (task);
}

const BwMethod bw_reach_colour = {
  .name = "colour",
  .summary = N_ ("seeing that the target's colour or direction rules it out"),
  .status = BW_STATUS_EXACT,
  .estimate = estimate_colour,
  .run = run_colour,
};
