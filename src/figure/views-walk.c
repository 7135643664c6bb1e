#include "figure/views.h"

#include <glib/gi18n.h>

gboolean
bw_fill_survival (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing,
                  BwRun *run, GError **error)
{
  figure->board->caption = _ ("Chance of survival");
  figure->board->palette = BW_PALETTE_VIRIDIS;
  return bw_board_scene_shade (figure->board, NULL, run, error);
}

gboolean
bw_fill_position (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing,
                  BwRun *run, GError **error)
{
  figure->board->caption = _ ("Chance of being here");
  figure->board->palette = BW_PALETTE_MAGMA;
  return bw_board_scene_shade (figure->board, _ ("No chance"), run, error);
}

gboolean
bw_fill_curve (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
               GError **error)
{
  g_autoptr (BwQuestion) plotted = bw_request_moves_plot (figure, question, "curve", run);
  BwTrace *trace =
      bw_plot_scene_add_trace (figure->plot, _ ("Chance of survival"), BW_TRACE_AREA, 0);

  return bw_request_series (trace, plotted, "curve", run, error);
}
