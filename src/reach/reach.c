#include "reach/reach.h"

#include "reach/methods.h"

#include <glib/gi18n.h>

/* The default report leaves out what would be slow, or too long to read. */
#define MOST_LISTED_MOVES 30
#define MOST_SQUARES_TO_EXHAUST 4.5e6
#define MOST_SQUARES_FOR_DIAMETER 1024

static gboolean
always (const BwQuestion *question)
{
  return TRUE;
}

static gboolean
has_few_moves (const BwQuestion *question)
{
  return question->moves <= MOST_LISTED_MOVES;
}

static gboolean
has_target (const BwQuestion *question)
{
  return question->has_target;
}

static gboolean
is_quick_to_exhaust (const BwQuestion *question)
{
  return bw_board_open_area (question->board) <= MOST_SQUARES_TO_EXHAUST;
}

static gboolean
is_small (const BwQuestion *question)
{
  return bw_board_open_area (question->board) <= MOST_SQUARES_FOR_DIAMETER;
}

#define START BW_QUANTITY_NEEDS_START
#define COUNT (BW_QUANTITY_NEEDS_START | BW_QUANTITY_COUNT)
#define TARGET (BW_QUANTITY_NEEDS_START | BW_QUANTITY_NEEDS_TARGET)
#define FINITE BW_QUANTITY_NEEDS_FINITE

static const BwQuantity quantities[] = {
  { BW_REACH_RING, "ring", N_ ("Squares first reached on the last move"), BW_ANSWER_NUMBER, COUNT,
    always },
  { BW_REACH_LANDING, "landing", N_ ("Squares it can stand on after the last move"),
    BW_ANSWER_NUMBER, COUNT, always },
  { BW_REACH_WITHIN, "within", N_ ("Squares reached within the moves"), BW_ANSWER_NUMBER, COUNT,
    always },
  { BW_REACH_RINGS, "rings", N_ ("Squares first reached on each move"), BW_ANSWER_SERIES, COUNT,
    has_few_moves },
  { BW_REACH_LANDING_CURVE, "landing-curve", N_ ("Squares it can stand on after each move"),
    BW_ANSWER_SERIES, COUNT },
  { BW_REACH_WITHIN_CURVE, "within-curve", N_ ("Squares reached by each move"), BW_ANSWER_SERIES,
    COUNT },
  { BW_REACH_DISTANCE, "distance", N_ ("Fewest moves to the target"), BW_ANSWER_NUMBER, TARGET,
    has_target },
  { BW_REACH_SHORTEST_PATHS, "shortest-paths", N_ ("Shortest routes"), BW_ANSWER_NUMBER,
    TARGET | BW_QUANTITY_COUNT, has_target },
  { BW_REACH_PATH, "path", N_ ("A shortest route"), BW_ANSWER_PATH, TARGET, has_target },
  { BW_REACH_DISTANCE_MAP, "distance-map", N_ ("Fewest moves to each square"), BW_ANSWER_MAP,
    START },
  { BW_REACH_LANDING_MAP, "landing-map", N_ ("Where it can stand after the last move"),
    BW_ANSWER_MAP, START },
  { BW_REACH_REACHABLE, "reachable", N_ ("Squares it can ever reach"), BW_ANSWER_NUMBER,
    COUNT | FINITE, is_quick_to_exhaust },
  { BW_REACH_ECCENTRICITY, "eccentricity", N_ ("Moves to the farthest square it can reach"),
    BW_ANSWER_NUMBER, START | FINITE, is_quick_to_exhaust },
  { BW_REACH_DIAMETER, "diameter", N_ ("Greatest distance between two squares"), BW_ANSWER_NUMBER,
    FINITE, is_small },
};

BwGoal
bw_reach_goal (const BwTask *task)
{
  switch (task->quantity->id)
    {
    case BW_REACH_LANDING:
    case BW_REACH_LANDING_CURVE:
    case BW_REACH_LANDING_MAP:
      return BW_GOAL_LANDINGS;
    case BW_REACH_DISTANCE:
    case BW_REACH_SHORTEST_PATHS:
    case BW_REACH_PATH:
    case BW_REACH_DISTANCE_MAP:
      return BW_GOAL_TARGETS;
    case BW_REACH_DIAMETER:
      return BW_GOAL_DIAMETER;
    default:
      return BW_GOAL_RINGS;
    }
}

gint64
bw_reach_last_move (const BwTask *task)
{
  if ((task->quantity->flags & FINITE) || bw_reach_goal (task) == BW_GOAL_TARGETS)
    return G_MAXINT64;
  return task->question->moves;
}

BwRegion
bw_reach_targets (const BwTask *task)
{
  const BwQuestion *question = task->question;

  if (task->quantity->type == BW_ANSWER_MAP)
    return bw_question_region (question);
  return (BwRegion){ question->to.row, question->to.col, 1, 1 };
}

static gboolean
check (const BwTask *task, GError **error)
{
  const BwQuestion *question = task->question;

  if (!bw_board_is_finite (question->board) && bw_piece_is_unlimited (question->piece))
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("On an unbounded board the %s needs a range: write --piece R3 for a rook "
                       "that goes up to 3 squares, or choose a finite --board."),
                    question->piece->title);
  return TRUE;
}

static const BwMethod *const methods[] = {
  &bw_reach_reference,
  &bw_reach_tiles,
  &bw_reach_rays,
  NULL,
};

const BwTopic bw_reach_topic = {
  .name = "reach",
  .title = N_ ("Reach"),
  .summary = N_ ("Where can a piece get in a given number of moves?"),
  .default_piece = "knight",
  .quantities = quantities,
  .n_quantities = G_N_ELEMENTS (quantities),
  .methods = methods,
  .check = check,
};
