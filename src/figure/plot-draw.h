/* Drawing a plot. */
#pragma once

#include "figure/panels.h"

typedef struct
{
  BwPen *pen;
  const BwPlotScene *scene;
  const BwPanel *panel;
} BwPlotCanvas;

void bw_draw_plot (BwPen *pen, const BwPlotScene *scene, const BwLook *look, BwBox area);

void bw_draw_trace (const BwPlotCanvas *canvas, const BwTrace *trace);

/* A sample of @trace for its key, from @at to the right. */
void bw_draw_trace_swatch (BwPen *pen, const BwTrace *trace, BwPoint at);

/* Writes the value at @point on a tag, which keeps inside the panel. Returns its box. */
BwBox bw_draw_trace_tag (const BwPlotCanvas *canvas, const BwTrace *trace,
                         const BwPlotPoint *point);

static inline double
bw_plot_baseline (const BwPlotCanvas *canvas)
{
  return canvas->panel->box.y + canvas->panel->box.height;
}
