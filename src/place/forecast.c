/* The size of a search tree, level by level.
 *
 * Where the tables are small it is sampled: a few states of each level are expanded, their mean
 * number of children gives the growth to the next level, and a few of the children go on. This is
 * Knuth's estimate of a tree's size with a population in place of one path, and it sees the pruning
 * as the search does. The seed is fixed, so a question always gets the same forecast.
 *
 * On larger boards only a few pieces can be counted at all, and it is enough to suppose that each
 * denies the same share of the squares.
 */
#include "place/forecast.h"

#include <math.h>
#include <string.h>

#define POPULATION 24

/* The most that a forecast may spend on tables, by bw_graph_estimate(). */
#define SAMPLING_SECONDS 0.03
#define SAMPLING_SQUARES 1024

/* A search that is this cheap needs no closer look; one of this many states is hopeless. */
#define TRIVIAL_SECONDS 0.003
#define HOPELESS 1e22

/* The time of the search that makes @states states of @stride words, and counts the last piece in
 * @last_states more. */
static double
search_seconds (double states, double last_states, double words, double kinds)
{
  return states * (9e-9 + 2.5e-9 * words * kinds) + last_states * (1.5e-9 + 5e-10 * words);
}

/* A tree, as its levels are added one by one. */
typedef struct
{
  gint64 levels_left;
  double width; /* of the last level added */
  double states, last_states;
} Tree;

static void
add_level (Tree *tree, double growth)
{
  tree->width *= growth;
  tree->levels_left--;
  if (tree->levels_left > 1)
    tree->states += tree->width;
  else if (tree->levels_left == 1)
    tree->last_states = tree->width;
}

static gboolean
is_growing (const Tree *tree)
{
  return tree->width > 0 && tree->states < HOPELESS;
}

/* A child of one of the population. */
typedef struct
{
  guint parent, square;
} Child;

/* Lists the children of @n_states @states, for a piece of @kind with @like_left of them to go. */
static void
list_children (GArray *children, const BwGraph *graph, const guint64 *states, guint n_states,
               guint kind, guint like_left)
{
  g_autofree guint64 *state = g_new (guint64, graph->stride);

  g_array_set_size (children, 0);
  for (guint parent = 0; parent < n_states; parent++)
    {
      memcpy (state, states + parent * graph->stride, graph->stride * sizeof *state);
      if (!bw_graph_later_kinds_fit (graph, state, kind, graph->words))
        continue;

      /* Taking a square takes at most one line, so the room need seldom be counted. */
      for (guint room; (room = bw_graph_room (graph, state, kind, graph->words)) >= like_left;)
        for (; room >= like_left; room--)
          {
            Child child = { parent, bw_bitset_pop (state + kind * graph->words) };

            g_array_append_val (children, child);
          }
    }
}

/* Replaces the population by an even sample of its @children, and returns their number. */
static guint
choose_children (guint64 *states, const BwGraph *graph, const GArray *children, guint kind,
                 GRand *rand)
{
  g_autofree guint64 *parents = g_memdup2 (states, POPULATION * graph->stride * sizeof *states);
  guint n_chosen = MIN (children->len, POPULATION);

  for (guint i = 0; i < n_chosen; i++)
    {
      guint index = (i * children->len + g_rand_int_range (rand, 0, children->len)) / n_chosen;
      Child child = g_array_index (children, Child, index);
      guint64 *state = states + i * graph->stride;

      bw_graph_place (graph, state, parents + child.parent * graph->stride, kind, child.square);
      for (guint square = 0; square < child.square; square++)
        bw_bitset_remove (state + kind * graph->words, square);
    }
  return n_chosen;
}

static Tree
sample_tree (const BwGraph *graph)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (Child));
  g_autofree guint64 *states = g_new0 (guint64, POPULATION * graph->stride);
  Tree tree = { bw_graph_all_left (graph), graph->fixed_at_peace };
  guint n_states = 1;

  memcpy (states, graph->start, graph->stride * sizeof *states);
  for (guint kind = 0; kind < graph->n_kinds; kind++)
    for (guint left = graph->kinds[kind].left; left > 0 && is_growing (&tree); left--)
      {
        list_children (children, graph, states, n_states, kind, left);
        add_level (&tree, (double) children->len / n_states);
        n_states = choose_children (states, graph, children, kind, rand);
      }
  return tree;
}

/* As if each piece denied @share of the squares, with @first_left pieces in the first group. */
static Tree
model_tree (const BwQuestion *question, double squares, double share, gint64 first_left)
{
  Tree tree = { bw_place_all_left (question) - bw_place_left (question, 0) + first_left, 1 };

  for (guint group = 0; group < question->groups->len; group++)
    {
      gint64 left = group == 0 ? first_left : bw_place_left (question, group);

      for (gint64 placed = 0; placed < left && is_growing (&tree); placed++)
        {
          add_level (&tree, MAX (squares, 0) / (placed + 1));
          squares = (squares - 1) * (1 - share);
        }
    }
  return tree;
}

/* Samples @graph, or without one uses the model. */
static void
add_searches (BwForecast *forecast, const BwQuestion *question, gboolean every_count,
              BwGraph *graph, double squares, double share)
{
  double symmetries = __builtin_popcount (bw_question_symmetries (question));
  gint64 left = every_count ? 1 : bw_place_left (question, 0);
  Tree tree;

  forecast->seconds = 0;
  do
    {
      if (graph != NULL && every_count)
        graph->kinds[0].left = left;
      tree = graph != NULL ? sample_tree (graph) : model_tree (question, squares, share, left);
      forecast->seconds += 1e-4 + 1e-9 * squares * squares
                           + search_seconds (tree.states, tree.last_states, ceil (squares / 64),
                                             question->groups->len)
                                 / symmetries;
      forecast->placements = tree.width;
      left++;
    }
  while (every_count && is_growing (&tree) && tree.width >= 0.5);
}

BwForecast
bw_forecast (const BwQuestion *question, gboolean every_count)
{
  BwForecast forecast = { FALSE };
  double squares;

  if (!bw_graph_estimate (question, &forecast.set_up, &squares)
      || (!every_count && bw_place_all_left (question) > BW_GRAPH_MAX_PIECES))
    return forecast;

  forecast.possible = TRUE;
  if (squares > SAMPLING_SQUARES || forecast.set_up.seconds > SAMPLING_SECONDS)
    {
      /* The bound is that of the best square, with no wall in the way. */
      double share = bw_place_denied_bound (question) / 2 / bw_board_open_area (question->board);

      add_searches (&forecast, question, every_count, NULL, squares, MIN (share, 0.5));
      return forecast;
    }

  add_searches (&forecast, question, every_count, NULL, squares, 0);
  if (forecast.seconds > TRIVIAL_SECONDS)
    {
      g_autoptr (BwRun) run = bw_run_new ();
      g_autoptr (BwGraph) graph = bw_graph_new (question, run, NULL);

      add_searches (&forecast, question, every_count, graph, squares, 0);
    }
  return forecast;
}
