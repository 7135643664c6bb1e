/* The three readings of "in k moves" share one board, coloured by distance, and differ in the
 * squares that they pick out. */
#include "figure/views.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
describe_distance (const BwBoardScene *scene, BwSquare square)
{
  double distance = round (pow (10, bw_map_get_log10 (scene->values->map, square)));

  if (isnan (distance))
    return g_strdup (_ ("Out of reach"));
  if (distance == 0)
    return g_strdup (_ ("Start"));
  return g_strdup_printf (ngettext ("%.0f move away", "%.0f moves away", (gulong) distance),
                          distance);
}

static gboolean
add_route (BwFigure *figure, const BwQuestion *question, BwRun *run, GError **error)
{
  BwBoardScene *scene = figure->board;
  g_autoptr (BwAnswer) answer = NULL;
  const BwSquare *squares;

  if (!bw_region_contains (scene->samples.region, question->to)
      || bw_request_cost (question, "path", run) > BW_FIGURE_SECONDS)
    {
      bw_figure_add_remark (figure, _ ("The route to the target is not shown."));
      return TRUE;
    }

  answer = bw_request (question, "path", run, error);
  if (answer == NULL)
    return FALSE;

  squares = (const BwSquare *) answer->path->data;
  for (guint i = 1; i < answer->path->len; i++)
    bw_links_add (scene->route, question->piece, question->board, squares[i - 1], squares[i]);
  if (answer->path->len == 0)
    bw_figure_add_remark (figure, _ ("No route leads to the target."));
  if (answer->path->len > 1)
    bw_board_scene_add_key (scene, BW_KEY_ROUTE, _ ("A shortest route"));
  return TRUE;
}

/* Mutes all squares but those where @map has a value from @least to @most. Returns whether there
 * are any. */
static gboolean
pick (BwBoardScene *scene, const BwMap *map, gint64 least, gint64 most)
{
  BwSamples *samples = &scene->samples;
  double low = least > 0 ? log10 (least - 0.5) : -INFINITY;
  double high = log10 (most + 0.5);
  gboolean any = FALSE;

  scene->has_picked = TRUE;
  for (gsize i = 0; i < bw_samples_count (samples); i++)
    if (samples->tones[i] < BW_N_LEVELS)
      {
        double value = bw_map_get_log10 (map, bw_samples_square (samples, i));

        if (value >= low && value <= high)
          {
            scene->picked_tone = MAX (scene->picked_tone, samples->tones[i]);
            any = TRUE;
          }
        else
          samples->tones[i] += BW_TONE_MUTED;
      }
  return any;
}

static gboolean
has_unreachable (const BwSamples *samples)
{
  for (gsize i = 0; i < bw_samples_count (samples); i++)
    if (samples->tones[i] == BW_TONE_BARE)
      return TRUE;
  return FALSE;
}

/* @key names the squares that are picked out. */
static gboolean
fill_board (BwFigure *figure, const char *key, const BwMap *map, gint64 least, gint64 most,
            BwRun *run, GError **error)
{
  BwBoardScene *scene = figure->board;

  scene->caption = _ ("Fewest moves");
  scene->whole = TRUE;
  scene->palette = BW_PALETTE_PLASMA;
  scene->describe = describe_distance;
  if (!bw_board_scene_shade (scene, NULL, run, error))
    return FALSE;

  if (pick (scene, map, least, most))
    bw_board_scene_add_key (scene, BW_KEY_PICKED, key);
  else
    bw_figure_add_remark (figure, _ ("No such square is in view."));
  if (has_unreachable (&scene->samples))
    bw_board_scene_add_key (scene, BW_KEY_BARE, _ ("Out of reach"));
  return !scene->question->has_target || add_route (figure, scene->question, run, error);
}

gboolean
bw_fill_ring (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
              GError **error)
{
  g_autofree char *key = g_strdup_printf (_ ("First at move %lld"), (long long) question->moves);

  return fill_board (figure, key, figure->board->values->map, question->moves, question->moves, run,
                     error);
}

gboolean
bw_fill_landing (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
                 GError **error)
{
  g_autoptr (BwAnswer) landing = bw_request_map (figure->board, "landing-map", run, error);
  g_autofree char *key = g_strdup_printf (_ ("After move %lld"), (long long) question->moves);

  return landing != NULL && fill_board (figure, key, landing->map, 1, 1, run, error);
}

gboolean
bw_fill_within (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
                GError **error)
{
  g_autofree char *key = g_strdup_printf (_ ("By move %lld"), (long long) question->moves);

  return fill_board (figure, key, figure->board->values->map, 0, question->moves, run, error);
}

gboolean
bw_fill_rings (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
               GError **error)
{
  g_autoptr (BwQuestion) plotted = bw_request_moves_plot (figure, question, "rings", run);
  BwPlotScene *plot = figure->plot;
  BwTrace *rings = bw_plot_scene_add_trace (plot, _ ("First reached"), BW_TRACE_BARS, 0);
  BwTrace *within = bw_plot_scene_add_trace (plot, _ ("Within"), BW_TRACE_AREA, 1);

  plot->whole = TRUE;
  if (!bw_request_series (rings, plotted, "rings", run, error)
      || !bw_request_series (within, plotted, "within-curve", run, error))
    return FALSE;

  /* The third reading can cost far more than the other two, and the plot is whole without it. */
  return bw_request_cost (plotted, "landing-curve", run) > BW_FIGURE_SECONDS
         || bw_request_series (
             bw_plot_scene_add_trace (plot, _ ("Can stand on"), BW_TRACE_DASHED, 1), plotted,
             "landing-curve", run, error);
}
