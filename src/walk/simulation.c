/* Simulation: make many walks and average their scores. O(moves) a walk, on a board of any size.
 *
 * Each walk has its own stream of random numbers, and scores are whole numbers, whose sums do not
 * depend on their order. So the threads change nothing. A chance gets Wilson's interval, and a mean
 * the normal one.
 */
#include "engine/samples.h"
#include "engine/team.h"
#include "walk/methods.h"
#include "walk/walker.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEVEL_PERCENT 95
#define Z 1.959963984540054

/* Unless the run says how many, there are as many walks as fit in the time, within these limits. */
#define USUAL_SECONDS 2.0
#define FEWEST_SAMPLES 1e3
#define MOST_SAMPLES 1e6

/* Fewer successes than this do not give a chance even one digit. */
#define FEWEST_SUCCESSES 10

#define BATCH 256
#define MOST_TRACED_MOVES 10000
#define FIRST_SAMPLE_SIZE 10
#define SIZES_PER_DECADE 20

__extension__ typedef unsigned __int128 Sum;

typedef struct
{
  Sum scores, squares;
} Tally;

typedef struct
{
  const BwTask *task;
  BwRun *run;
  const GArray *displacements;
  guint64 first, end; /* the walks being made */
  Tally *tallies;     /* by worker */
} Simulation;

/* Dropping repeats whenever the list has doubled keeps it within twice the board. */
static guint64
count_visited (BwWalker *walker, gint64 moves, BwRun *run)
{
  g_autoptr (GArray) visited = bw_squares_new ();
  guint most = 1024;

  g_array_append_val (visited, walker->square);
  for (gint64 done = 0; done < moves && !bw_run_is_stopped (run) && bw_walker_move (walker); done++)
    {
      g_array_append_val (visited, walker->square);
      if (visited->len < most)
        continue;
      bw_squares_sort_unique_until (visited, &run->stopped);
      most = MAX (most, 2 * visited->len);
    }
  bw_squares_sort_unique_until (visited, &run->stopped);
  return visited->len;
}

static guint64
score_walk (BwWalker *walker, const BwTask *task, BwRun *run)
{
  const BwQuestion *question = task->question;
  int id = task->quantity->id;
  gint64 moves = id == BW_WALK_EXIT_TIME ? G_MAXINT64 : question->moves, done = 0;

  if (id == BW_WALK_VISITED)
    return count_visited (walker, moves, run);
  while (done < moves && !bw_run_is_stopped (run) && bw_walker_move (walker))
    done++;
  if (id == BW_WALK_EXIT_TIME)
    return done + 1;
  return done == moves
         && (id != BW_WALK_AT_TARGET || bw_square_equal (walker->square, question->to));
}

static void
make_batch (gsize batch, guint worker, gpointer data)
{
  const Simulation *simulation = data;
  guint64 first = simulation->first + batch * BATCH, end = MIN (first + BATCH, simulation->end);
  Tally tally = simulation->tallies[worker];
  g_auto (BwWalker) walker;

  bw_walker_init (&walker, simulation->task->question, simulation->displacements,
                  &simulation->run->stopped);
  for (guint64 index = first; index < end; index++)
    {
      bw_walker_begin (&walker, simulation->run->seed, index);

      Sum score = score_walk (&walker, simulation->task, simulation->run);
      tally.scores += score;
      tally.squares += score * score;
    }
  simulation->tallies[worker] = tally;
}

static void
set_estimate (BwNumber *number, Tally tally, double samples, gboolean is_chance)
{
  double mean = (double) tally.scores / samples, widening = Z * Z / samples;
  double variance = fmax ((double) tally.squares / samples - mean * mean, 0);

  number->kind = BW_NUMBER_ESTIMATED;
  number->value = mean;
  if (is_chance)
    {
      double centre = mean + widening / 2;
      double radius = sqrt (widening * (variance + widening / 4));

      number->low = CLAMP ((centre - radius) / (1 + widening), 0, mean);
      number->high = CLAMP ((centre + radius) / (1 + widening), mean, 1);
      return;
    }

  /* The last term allows for a score that is too rare to have been seen. No score is below 1. */
  double radius = sqrt (widening * variance) + widening * mean;
  number->low = fmax (mean - radius, 1);
  number->high = mean + radius;
}

/* Makes more walks, until there are @samples. */
static gboolean
extend (Simulation *simulation, guint64 samples, BwNumber *estimate, GError **error)
{
  Tally all = { 0, 0 };

  simulation->first = simulation->end;
  simulation->end = samples;
  if (!bw_run_for_each (simulation->run, (samples - simulation->first + BATCH - 1) / BATCH,
                        make_batch, simulation, error)
      || !bw_run_check (simulation->run, error))
    return FALSE;
  for (guint i = 0; i < simulation->run->threads; i++)
    {
      all.scores += simulation->tallies[i].scores;
      all.squares += simulation->tallies[i].squares;
    }
  set_estimate (estimate, all, (double) samples,
                (simulation->task->quantity->flags & BW_QUANTITY_CHANCE) != 0);
  return TRUE;
}

static BwAnswer *
new_estimate_curve (guint64 samples)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 size = 0;

  for (int i = 0; size < (gint64) samples; i++)
    {
      size = llround (FIRST_SAMPLE_SIZE * pow (10, (double) i / SIZES_PER_DECADE));
      size = MIN (size, (gint64) samples);
      g_array_append_val (sizes, size);
    }

  BwAnswer *curve = bw_answer_new_series (sizes->len);
  memcpy (curve->series.positions, sizes->data, sizes->len * sizeof (gint64));
  return curve;
}

/* The moves in one walk. One that can fall lasts about the square of the shorter side. */
static double
count_moves (const BwTask *task)
{
  const BwQuestion *question = task->question;
  double side = (double) MIN (question->board->rows, question->board->cols);

  if (task->quantity->id == BW_WALK_EXIT_TIME)
    return 1 + side * side / 4;
  if (task->quantity->id == BW_WALK_SAMPLE_WALK)
    return (double) MIN (question->moves, MOST_TRACED_MOVES);
  return (double) question->moves;
}

static double
time_one_walk (const BwTask *task)
{
  const BwQuestion *question = task->question;
  const BwBoard *board = question->board;
  gboolean lists_moves = (board->walls->len > 0 && !bw_piece_is_leaper (question->piece))
                         || (question->rule == BW_RULE_LEGAL && board->wrap != BW_WRAP_NONE);
  double move = task->quantity->id == BW_WALK_VISITED ? 1.5e-7 : 3e-8;

  if (lists_moves)
    move += 1e-7 * bw_moves_bound (question->piece, board, question->rule);
  return (count_moves (task) + 1) * move;
}

static double
choose_samples (const BwTask *task)
{
  double fit = CLAMP (USUAL_SECONDS / time_one_walk (task), FEWEST_SAMPLES, MOST_SAMPLES);

  return task->quantity->id == BW_WALK_SAMPLE_WALK ? 1 : pow (10, floor (log10 (fit)));
}

static BwAnswer *
trace_walk (const BwTask *task, const GArray *displacements, const BwRun *run)
{
  BwAnswer *answer = bw_answer_new_path ();
  g_auto (BwWalker) walker;

  bw_walker_init (&walker, task->question, displacements, &run->stopped);
  bw_walker_trace (&walker, run->seed, (gint64) count_moves (task), answer->path);
  answer->note =
      g_strdup_printf (_ ("one random walk, with seed %llu"), (unsigned long long) run->seed);
  return answer;
}

/* Someone who did not ask for a simulation is not told that a rare event has chance 0. */
static gboolean
check_successes (const BwTask *task, const BwAnswer *answer, guint64 samples, GError **error)
{
  if (!(task->quantity->flags & BW_QUANTITY_CHANCE)
      || answer->number.value * (double) samples >= FEWEST_SUCCESSES)
    return TRUE;
  return bw_fail (
      error, BW_ERROR_LIMIT,
      _ ("Only a simulation can find “%s” for so large a question, and too few of its "
         "walks succeeded. Try fewer moves, or --method simulation with more --samples."),
      task->quantity->name);
}

static BwAnswer *
run_simulation (const BwTask *task, BwRun *run, GError **error)
{
  const BwQuestion *question = task->question;
  g_autoptr (GArray) displacements =
      bw_moves_displacements_until (question->piece, question->board, &run->stopped);

  if (!bw_run_check (run, error))
    return NULL;
  if (task->quantity->id == BW_WALK_SAMPLE_WALK)
    return trace_walk (task, displacements, run);
  if (!bw_samples_check (run, time_one_walk (task), error))
    return NULL;

  unsigned long long samples = run->samples > 0 ? run->samples : (guint64) choose_samples (task);
  gboolean is_curve = task->quantity->id == BW_WALK_ESTIMATE_CURVE;
  g_autoptr (BwAnswer) answer = is_curve ? new_estimate_curve (samples) : bw_answer_new_number ();
  g_autofree Tally *tallies = g_new0 (Tally, run->threads);
  Simulation simulation = { task, run, displacements, .tallies = tallies };

  if (!is_curve && !extend (&simulation, samples, &answer->number, error))
    return NULL;
  for (gsize i = 0; is_curve && i < answer->series.length; i++)
    if (!extend (&simulation, answer->series.positions[i], &answer->series.values[i], error))
      return NULL;
  if (!is_curve && run->method == NULL && !check_successes (task, answer, samples, error))
    return NULL;
  answer->note = g_strdup_printf (
      ngettext ("a %d%% confidence interval from %llu walk, with seed %llu",
                "a %d%% confidence interval from %llu walks, with seed %llu", samples),
      LEVEL_PERCENT, samples, (unsigned long long) run->seed);
  return g_steal_pointer (&answer);
}

static gboolean
serves (const BwTask *task)
{
  const BwQuestion *question = task->question;
  int id = task->quantity->id;

  /* Only where the walk is sure to end. */
  if (id == BW_WALK_EXIT_TIME)
    return question->rule == BW_RULE_BLIND && question->board->wrap == BW_WRAP_NONE;
  return id == BW_WALK_SURVIVAL || id == BW_WALK_AT_TARGET || id == BW_WALK_VISITED
         || id == BW_WALK_ESTIMATE_CURVE || id == BW_WALK_SAMPLE_WALK;
}

/* Whether a walk could leave the coordinates that an unbounded board has. */
static gboolean
can_run_off (const BwTask *task)
{
  if (bw_board_is_finite (task->question->board))
    return FALSE;

  BwSquare span = bw_piece_span (task->question->piece);
  return count_moves (task) * (double) MAX (span.row, span.col) > 2e18;
}

static gboolean
estimate (const BwTask *task, BwCost *cost)
{
  const BwQuestion *question = task->question;
  double area = bw_board_open_area (question->board);

  if (!serves (task) || area == 0 || can_run_off (task))
    return FALSE;

  double displacements = bw_moves_bound (question->piece, question->board, BW_RULE_BLIND);
  double visited = task->quantity->id == BW_WALK_VISITED ? fmin (count_moves (task), area) : 0;

  *cost =
      (BwCost){ 3e-7 * displacements + choose_samples (task) * time_one_walk (task),
                64 * displacements + 256 * visited + 2 * sizeof (BwSquare) * MOST_TRACED_MOVES };
  return TRUE;
}

const BwMethod bw_walk_simulation = {
  .name = "simulation",
  .summary = N_ ("simulating random walks"),
  .status = BW_STATUS_ESTIMATED,
  .estimate = estimate,
  .run = run_simulation,
};
