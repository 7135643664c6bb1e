#include "figure/request.h"

#include "place/place.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MOST_EXACT_SQUARES 1024
#define MOST_EXACT_MOVES 64
#define MOST_PLOTTED_MOVES 100000

/* A plot that will not reach the last move anyway is not worth a wait. */
#define SECONDS_FOR_A_PART 1

/* A larger board is shown whole only if the piece gets across a visible part of it. */
#define LARGEST_PLAIN_SIDE 2048
#define LEAST_VISIBLE_SHARE (1 / 32.0)
#define LEAST_WINDOW_RADIUS 4
#define FARTHEST_TARGET 500

static BwTask
make_task (const BwQuestion *question, const char *name)
{
  BwTask task = { question, bw_topic_find_quantity (question->topic, name, NULL) };

  g_assert (task.quantity != NULL);
  if (task.quantity->flags & BW_QUANTITY_CHANCE && question->topic != &bw_place_topic
      && (question->moves > MOST_EXACT_MOVES
          || bw_region_area (bw_question_region (question)) > MOST_EXACT_SQUARES))
    task.precision = BW_PRECISION_APPROX;
  return task;
}

double
bw_request_cost (const BwQuestion *question, const char *quantity, const BwRun *run)
{
  BwTask task = make_task (question, quantity);
  BwPlan plan;

  return bw_plan (&plan, &task, run, NULL) ? plan.cost.seconds : INFINITY;
}

BwAnswer *
bw_request (const BwQuestion *question, const char *quantity, BwRun *run, GError **error)
{
  BwTask task = make_task (question, quantity);

  return bw_solve (&task, run, error);
}

/* The question itself if it covers @region already, so that the cache knows it. */
static BwQuestion *
with_region (const BwQuestion *question, BwRegion region)
{
  BwRegion own = bw_question_region (question);
  BwQuestion *copy;

  if (memcmp (&own, &region, sizeof region) == 0)
    return bw_question_ref (question);

  copy = bw_question_copy (question);
  copy->has_region = TRUE;
  copy->region = region;
  return copy;
}

static double
region_cost (const BwQuestion *question, const char *quantity, BwRegion region, const BwRun *run)
{
  g_autoptr (BwQuestion) part = with_region (question, region);

  return bw_request_cost (part, quantity, run);
}

static BwSquare
focus_of (const BwQuestion *question)
{
  if (question->topic != &bw_place_topic)
    return question->from_any ? (BwSquare){ 0, 0 } : question->from;
  return question->fixed->len > 0 ? g_array_index (question->fixed, BwPlaced, 0).square
                                  : (BwSquare){ 0, 0 };
}

/* Stretches the span at @start to @size and slides it between @low and @low + @length. */
static void
fit_span (gint64 *start, gint64 *size, gint64 low, gint64 length)
{
  *size = MIN (*size, length);
  *start = CLAMP (*start, low, low + length - *size);
}

/* A square of the given radius about the focus, moved rather than cut to lie within @bounds. */
static BwRegion
window (const BwQuestion *question, gint64 radius, BwRegion bounds)
{
  BwSquare focus = focus_of (question);
  BwRegion region = { focus.row - radius, focus.col - radius, 2 * radius + 1, 2 * radius + 1 };

  fit_span (&region.top, &region.rows, bounds.top, bounds.rows);
  fit_span (&region.left, &region.cols, bounds.left, bounds.cols);
  return region;
}

static gint64
steps_between (BwSquare a, BwSquare b)
{
  return MAX (ABS (a.row - b.row), ABS (a.col - b.col));
}

/* How far from the focus there is something to see; infinite if that is everywhere. */
static double
radius_of_interest (const BwQuestion *question)
{
  const GArray *fixed = question->fixed;
  gint64 spread = 0;
  BwSquare span;

  for (guint i = 0; i < fixed->len; i++)
    spread = MAX (spread,
                  steps_between (focus_of (question), g_array_index (fixed, BwPlaced, i).square));
  if (fixed->len > 0)
    return (double) spread + 2 * LEAST_WINDOW_RADIUS;
  if (question->topic == &bw_place_topic || bw_piece_is_unlimited (question->piece))
    return INFINITY;

  span = bw_piece_span (question->piece);
  return MAX ((double) question->moves * MAX (span.row, span.col), LEAST_WINDOW_RADIUS);
}

static BwRegion
round_the_focus (const BwQuestion *question, gint64 radius)
{
  BwSquare focus = focus_of (question);
  BwRegion all = bw_board_region (question->board);
  BwRegion region = { focus.row - radius, focus.col - radius, 2 * radius + 1, 2 * radius + 1 };
  BwSquare to = question->to;

  if (question->has_target && steps_between (focus, to) <= FARTHEST_TARGET)
    {
      /* A route may swing a little wide of its target. */
      gint64 bottom = MAX (region.top + region.rows, to.row + 3);
      gint64 right = MAX (region.left + region.cols, to.col + 3);

      region.top = MIN (region.top, to.row - 2);
      region.left = MIN (region.left, to.col - 2);
      region.rows = bottom - region.top;
      region.cols = right - region.left;
    }
  return bw_region_intersect (region, all);
}

/* What is worth showing, whatever it costs. */
static BwRegion
natural_region (const BwQuestion *question)
{
  const BwBoard *board = question->board;
  gint64 side = MAX (board->rows, board->cols);
  double radius = radius_of_interest (question);

  if (bw_board_is_finite (board)
      && (side <= LARGEST_PLAIN_SIDE || radius >= side * LEAST_VISIBLE_SHARE))
    return bw_board_region (board);
  return round_the_focus (question, (gint64) MIN (radius, 1e18));
}

BwRegion
bw_request_region (const BwQuestion *question, const char *quantity, const BwRun *run)
{
  BwRegion natural, best;
  double best_cost;

  if (question->has_region)
    return question->region;

  best = natural = natural_region (question);
  if (quantity == NULL || bw_region_area (natural) == 0)
    return natural;

  /* A smaller window must earn its place: some methods cost the same for any. */
  best_cost = region_cost (question, quantity, natural, run);
  for (gint64 radius = BW_MOST_SAMPLES / 2; radius >= 8 && best_cost > BW_FIGURE_SECONDS;
       radius /= 2)
    {
      BwRegion smaller = window (question, radius - 1, natural);
      double cost = region_cost (question, quantity, smaller, run);

      if (cost < best_cost / 2)
        {
          best = smaller;
          best_cost = cost;
        }
    }
  return best;
}

BwAnswer *
bw_request_map (const BwBoardScene *scene, const char *quantity, BwRun *run, GError **error)
{
  g_autoptr (BwQuestion) part = with_region (scene->question, scene->samples.region);

  return bw_request (part, quantity, run, error);
}

BwQuestion *
bw_request_moves_plot (BwFigure *figure, const BwQuestion *question, const char *quantity,
                       const BwRun *run)
{
  BwQuestion *shorter = bw_question_copy (question);

  shorter->moves = MIN (question->moves, MOST_PLOTTED_MOVES);
  while (shorter->moves > 10
         && bw_request_cost (shorter, quantity, run)
                > (shorter->moves == question->moves ? BW_FIGURE_SECONDS : SECONDS_FOR_A_PART))
    shorter->moves = bw_ticks_whole_step (shorter->moves / 5.0);

  figure->plot = bw_plot_scene_new ();
  figure->plot->x_label = _ ("Moves");
  figure->plot->last = shorter->moves;
  figure->plot->has_mark = shorter->moves == question->moves;
  figure->plot->mark = question->moves;

  if (shorter->moves < question->moves)
    bw_figure_add_remark (figure, _ ("The plot stops at move %lld."), (long long) shorter->moves);
  return shorter;
}

gboolean
bw_request_series (BwTrace *trace, const BwQuestion *question, const char *quantity, BwRun *run,
                   GError **error)
{
  g_autoptr (BwAnswer) answer = bw_request (question, quantity, run, error);

  if (answer == NULL)
    return FALSE;

  bw_trace_add_series (trace, &answer->series);
  return TRUE;
}
