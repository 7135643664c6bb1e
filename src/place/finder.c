/* Finding placements rather than counting them: one, all, or the largest.
 *
 * The search takes a square of the line that has the fewest free ones, and either puts a piece
 * there or closes the square; so it meets each placement once, and fails early. A wrong turn near
 * the root can still cost an age, so it starts again with other random choices and more
 * patience until it succeeds, or ends by itself and so proves that there is no placement. Before
 * that it tries filling the board, and each colour of it, in order: that packs most leapers.
 *
 * No estimate can tell a hard question from an easy one here, so unless the run is forced it gives
 * up after a fixed amount of work.
 */
#include "place/forecast.h"
#include "place/methods.h"
#include "place/tree.h"

#include <glib/gi18n.h>
#include <string.h>

/* In squares and words looked at: some tens of seconds. */
#define MOST_WORK 6e9

typedef enum
{
  EXHAUSTED,
  FOUND,
  INTERRUPTED, /* out of patience, or stopped */
} Outcome;

typedef struct
{
  const BwGraph *graph;
  BwRun *run;
  GArray *placed;
  BwAnswer *found;
  gboolean wants_all;
  GRand *rand;
  gboolean in_order; /* takes the first free square, and no random one */
  double patience;   /* the steps left to this attempt */
  double work;       /* done in all attempts */
  double expected;   /* the length of the list, for its progress */
} Finder;

/* A random square of a random one of the lines with the fewest. @set is not empty. */
static guint
choose_square (Finder *finder, const guint64 *set, const guint64 *ends)
{
  guint fewest = G_MAXUINT, ties = 0, chosen = 0, size = 0, first = 0, seen = 0;

  for (gsize word = 0; word < finder->graph->words; word++)
    for (guint64 bits = set[word] | ends[word]; bits != 0; bits &= bits - 1, seen++)
      {
        guint square = 64 * word + __builtin_ctzll (bits);

        if (bw_bitset_has (set, square) && size++ == 0)
          first = square;
        if (size == 0 || !bw_bitset_has (ends, square))
          continue;
        if (size < fewest)
          fewest = size, ties = 0;
        if (size == fewest && g_rand_int (finder->rand) % ++ties == 0)
          chosen = first;
        size = 0;
      }
  finder->work += seen;

  for (guint skip = g_rand_int (finder->rand) % fewest; skip > 0;)
    skip -= bw_bitset_has (set, ++chosen);
  return chosen;
}

/* Places @left more pieces of @kind and then the later kinds. Uses the memory after @state. */
static Outcome
extend (Finder *finder, guint kind, guint left, guint64 *state)
{
  const BwGraph *graph = finder->graph;
  guint64 *set = state + kind * graph->words, *next = state + graph->stride;
  Outcome outcome = EXHAUSTED;

  if (left == 0 && kind + 1 < graph->n_kinds)
    return extend (finder, kind + 1, graph->kinds[kind + 1].left, state);
  if (left == 0)
    {
      bw_placements_add (finder->found, finder->placed);
      if (finder->found->placements->len < finder->expected)
        bw_run_advance (finder->run, finder->found->placements->len, finder->expected, NULL);
      return finder->wants_all ? EXHAUSTED : FOUND;
    }
  if (!bw_graph_later_kinds_fit (graph, state, kind, graph->words))
    return EXHAUSTED;

  while (outcome == EXHAUSTED && bw_graph_room (graph, state, kind, graph->words) >= left)
    {
      if (finder->patience-- <= 0 || bw_run_is_stopped (finder->run)
          || (finder->work > MOST_WORK && !finder->run->force && !finder->wants_all))
        return INTERRUPTED;

      guint square = finder->in_order
                         ? bw_bitset_pop (set)
                         : choose_square (finder, set, graph->line_ends + kind * graph->words);
      BwPlaced piece = { graph->squares[square], graph->kinds[kind].group };

      finder->work += 16 + graph->stride;
      bw_bitset_remove (set, square);
      bw_graph_place (graph, next, state, kind, square);
      g_array_append_val (finder->placed, piece);
      outcome = extend (finder, kind, left - 1, next);
      g_array_set_size (finder->placed, finder->placed->len - 1);
    }
  return outcome;
}

#define ANY_COLOUR 2

/* One search, on the squares of @colour, of up to @patience steps a piece. */
static Outcome
attempt (Finder *finder, gboolean in_order, guint colour, double patience)
{
  const BwGraph *graph = finder->graph;
  gsize pieces = bw_graph_all_left (graph);
  g_autofree guint64 *states = g_new (guint64, (pieces + 2) * graph->stride);

  if (!graph->fixed_at_peace)
    return EXHAUSTED;

  memcpy (states, graph->start, graph->stride * sizeof *states);
  for (guint square = 0; colour != ANY_COLOUR && square < graph->n_squares; square++)
    if ((graph->squares[square].row + graph->squares[square].col) % 2 != colour)
      for (guint kind = 0; kind < graph->n_kinds; kind++)
        bw_bitset_remove (states + kind * graph->words, square);

  finder->in_order = in_order;
  finder->patience = patience * (pieces + 1);
  return extend (finder, 0, graph->kinds[0].left, states);
}

static gboolean
find_quickly (Finder *finder)
{
  return attempt (finder, FALSE, ANY_COLOUR, 1) == FOUND
         || attempt (finder, TRUE, ANY_COLOUR, 1) == FOUND || attempt (finder, TRUE, 0, 1) == FOUND
         || attempt (finder, TRUE, 1, 1) == FOUND;
}

static Outcome
find (Finder *finder, GError **error)
{
  Outcome outcome = find_quickly (finder) ? FOUND : INTERRUPTED;

  for (guint64 round = 1; outcome == INTERRUPTED; round++)
    {
      if (!bw_run_advance (finder->run, MIN (finder->work, MOST_WORK), MOST_WORK, error))
        break;
      if (finder->work > MOST_WORK && !finder->run->force)
        {
          g_set_error_literal (error, BW_ERROR, BW_ERROR_LIMIT,
                               _ ("A long search neither found such a placement nor ruled it out. "
                                  "Use --force to search without a limit."));
          break;
        }

      /* Mostly short attempts; every other one of them is four times as long, and so on. */
      guint64 doubling = round & -round;

      outcome = attempt (finder, FALSE, ANY_COLOUR, 4.0 * doubling * doubling);
    }
  return outcome;
}

static BwAnswer *
find_maximum (Finder *finder, BwGraph *graph, GError **error)
{
  guint fits = 0, doubtful = bw_graph_room (graph, graph->start, 0, graph->words) + 1;
  Outcome outcome;

  if (!graph->fixed_at_peace)
    return bw_answer_new_number ();

  /* Quick attempts come close, so that few full searches are needed. */
  while (fits + 1 < doubtful)
    {
      graph->kinds[0].left = (fits + doubtful) / 2;
      *(find_quickly (finder) ? &fits : &doubtful) = graph->kinds[0].left;
    }
  for (graph->kinds[0].left = fits + 1; (outcome = find (finder, error)) == FOUND;)
    fits = graph->kinds[0].left++;
  return outcome == EXHAUSTED ? bw_answer_new_integer (fits + graph->question->fixed->len) : NULL;
}

static BwAnswer *
run_finder (const BwTask *task, BwRun *run, GError **error)
{
  g_autoptr (BwGraph) graph = bw_graph_new (task->question, run, error);
  g_autoptr (GArray) placed = bw_placement_new (task->question);
  g_autoptr (BwAnswer) found = bw_answer_new_placements ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Finder finder = { graph, run, placed, found, task->quantity->id == BW_PLACE_LIST, rand };

  if (graph == NULL)
    return NULL;
  if (task->quantity->id == BW_PLACE_MAXIMUM)
    return find_maximum (&finder, graph, error);
  if (!finder.wants_all)
    return find (&finder, error) == INTERRUPTED ? NULL : g_steal_pointer (&found);

  finder.expected = bw_tree_sample (graph).width;
  attempt (&finder, TRUE, ANY_COLOUR, G_MAXFLOAT);
  if (!bw_run_check (run, error))
    return NULL;
  bw_placements_sort (found);
  return g_steal_pointer (&found);
}

static gboolean
estimate_list (const BwQuestion *question, BwCost *cost)
{
  BwForecast forecast = bw_forecast (question, FALSE);
  double symmetries = __builtin_popcount (bw_question_symmetries (question));

  *cost = forecast.set_up;
  cost->seconds += 3 * symmetries * forecast.seconds + 2e-6 * forecast.placements;
  cost->bytes += forecast.placements * bw_placement_bytes (question);
  return forecast.possible;
}

static gboolean
estimate_finder (const BwTask *task, BwCost *cost)
{
  const BwQuestion *question = task->question;
  int id = task->quantity->id;
  double squares;

  if (id == BW_PLACE_LIST)
    return estimate_list (question, cost);
  if ((id != BW_PLACE_EXAMPLE && id != BW_PLACE_MAXIMUM)
      || !bw_graph_estimate (question, cost, &squares))
    return FALSE;

  double pieces = id == BW_PLACE_MAXIMUM ? squares : bw_place_all_left (question);

  cost->seconds += 2e-8 * pieces * squares;
  cost->bytes += pieces * question->groups->len * squares / 8;
  return pieces <= BW_GRAPH_MAX_PIECES;
}

const BwMethod bw_place_fail_first = {
  .name = "fail-first",
  .summary = N_ ("a search that fills the tightest line first"),
  .status = BW_STATUS_EXACT,
  .estimate = estimate_finder,
  .run = run_finder,
};
