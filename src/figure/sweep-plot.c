#include "figure/sweep-plot.h"

#include "figure/figure-private.h"
#include "report/restate.h"

#include <glib/gi18n.h>

gboolean
bw_sweep_plot_check (BwRequest request, GError **error)
{
  return request.only == NULL || request.only->type == BW_ANSWER_NUMBER
         || bw_fail (error, BW_ERROR_INPUT,
                     _ ("A sweep is drawn as a plot of one number, and “%s” is not one."),
                     request.only->name);
}

static const char *
name_axis (BwOption option)
{
  if (option == BW_OPTION_BOARD)
    return _ ("Side of the board");
  return option == BW_OPTION_MOVES ? _ ("Moves") : _ ("Pieces");
}

static void
name_ends (BwFigure *figure, const GPtrArray *questions)
{
  g_autofree char *first = figure->subtitle;
  g_autofree char *last = bw_restate_briefly (questions->pdata[questions->len - 1]);

  figure->subtitle = g_strjoin ("  →  ", first, last, NULL);
}

BwFigure *
bw_sweep_plot_new (const BwResults *results, const BwViewing *viewing)
{
  const BwSweep *sweep = results->sweep;
  const BwQuantity *quantity = bw_results_finding (results, 0, 0)->task.quantity;
  BwFigure *figure = bw_figure_new (g_strdup (_ (quantity->title)), sweep->questions->pdata[0]);
  BwPlotScene *plot = figure->plot = bw_plot_scene_new ();
  const BwTrace *trace = bw_plot_scene_add_trace (plot, figure->title, BW_TRACE_AREA, 0);
  gboolean any_fitted = FALSE;

  for (guint row = 0; row < results->rows->len; row++)
    {
      const BwAnswer *answer = bw_results_finding (results, row, 0)->answer;

      bw_plot_scene_add_value (plot, sweep->first + row, &answer->number);
      any_fitted |= answer->status == BW_STATUS_FITTED;
    }
  figure->name = g_strjoin ("-", sweep->options->topic->name, quantity->name, NULL);
  figure->sweep = bw_options_copy (sweep->options);
  figure->request = results->request;
  figure->viewing = bw_viewing_copy (viewing);
  g_clear_pointer (&figure->question, bw_question_unref);
  name_ends (figure, sweep->questions);
  plot->x_label = name_axis (sweep->option);
  plot->whole = (quantity->flags & BW_QUANTITY_COUNT) != 0;
  plot->first = sweep->first;
  plot->last = plot->mark = sweep->first + results->rows->len - 1;
  plot->has_mark = TRUE;

  if (results->request.modulus != 0)
    bw_figure_add_remark (figure, _ ("The counts are modulo %llu."),
                          (unsigned long long) results->request.modulus);
  if (any_fitted)
    bw_figure_add_remark (figure, _ ("Some values are from a formula that is fitted, not proved."));
  if (trace->points->len + (plot->n_traces > 1 ? trace[1].points->len : 0) < results->rows->len)
    bw_figure_add_remark (figure, _ ("Values that are infinite or do not exist are left out."));
  if (viewing->logarithmic)
    bw_figure_make_logarithmic (figure);
  for (guint i = 0; i < plot->n_traces; i++)
    bw_trace_thin (&plot->traces[i]);
  return figure;
}
