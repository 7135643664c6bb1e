/* The walk's methods, one a file, and what they all need to know of a task. */
#pragma once

#include "walk/walk.h"

extern const BwMethod bw_walk_reference, bw_walk_certain, bw_walk_exact, bw_walk_floating,
    bw_walk_sweep;

/* Whether the quantity is about where the piece ends, rather than whether it lasts. */
static inline gboolean
bw_walk_asks_position (const BwTask *task)
{
  return task->quantity->id == BW_WALK_AT_TARGET || task->quantity->id == BW_WALK_POSITION_MAP;
}

/* Whether the answer averages, or sums, over every open square as the start. */
static inline gboolean
bw_walk_mixes_starts (const BwTask *task)
{
  return task->question->from_any && task->quantity->id != BW_WALK_SURVIVAL_MAP;
}

/* How many numbers the answer lists: a map lists none, being a function of the square. */
static inline double
bw_walk_count_values (const BwTask *task)
{
  return task->quantity->type == BW_ANSWER_SERIES ? (double) task->question->moves + 1 : 1;
}

/* The time to fill in a short BwNumber, and its size with what GMP allocates for it. */
#define BW_WALK_NUMBER_SECONDS 2e-7
#define BW_WALK_NUMBER_BYTES 160
