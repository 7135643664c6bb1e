#include "walk/methods.h"

#include <glib/gi18n.h>

static gboolean
always (const BwQuestion *question)
{
  return TRUE;
}

static gboolean
has_target (const BwQuestion *question)
{
  return question->has_target;
}

#define CHANCE_FROM_START (BW_QUANTITY_CHANCE | BW_QUANTITY_NEEDS_START)

static const BwQuantity quantities[] = {
  { BW_WALK_SURVIVAL, "survival", N_ ("Chance of staying on the board"), BW_ANSWER_NUMBER,
    CHANCE_FROM_START, always },
  { BW_WALK_CURVE, "curve", N_ ("Chance of staying, move by move"), BW_ANSWER_SERIES,
    CHANCE_FROM_START },
  { BW_WALK_SEQUENCES, "sequences", N_ ("Sequences that stay on the board"), BW_ANSWER_NUMBER,
    BW_QUANTITY_COUNT | BW_QUANTITY_NEEDS_START, always },
  { BW_WALK_AT_TARGET, "at-target", N_ ("Chance of ending on the target"), BW_ANSWER_NUMBER,
    CHANCE_FROM_START | BW_QUANTITY_NEEDS_TARGET, has_target },
  { BW_WALK_SURVIVAL_MAP, "survival-map", N_ ("Chance of staying, from each start"), BW_ANSWER_MAP,
    BW_QUANTITY_CHANCE },
  { BW_WALK_POSITION_MAP, "position-map", N_ ("Chance of ending on each square"), BW_ANSWER_MAP,
    CHANCE_FROM_START },
};

static const BwMethod *const methods[] = {
  &bw_walk_reference, &bw_walk_certain, &bw_walk_exact, &bw_walk_floating, &bw_walk_sweep, NULL,
};

static gboolean
check (const BwTask *task, GError **error)
{
  if (task->question->from_any && !bw_board_is_finite (task->question->board))
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("--from any needs a finite board, since an unbounded one has no uniformly "
                       "random square. Name a square, or give --board a size."));
  return TRUE;
}

const BwTopic bw_walk_topic = {
  .name = "walk",
  .title = N_ ("Walk"),
  .summary = N_ ("Does a piece that moves at random stay on the board?"),
  .default_piece = "knight",
  .quantities = quantities,
  .n_quantities = G_N_ELEMENTS (quantities),
  .methods = methods,
  .check = check,
};
