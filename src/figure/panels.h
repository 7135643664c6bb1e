/* Where the panels of a plot go, and the axes that carry values to points in them. */
#pragma once

#include "figure/figure.h"
#include "figure/pen.h"
#include "figure/plot-scene.h"
#include "figure/scale.h"

#define BW_PANEL_HEADER 28 /* above a panel, for the names of its series */

typedef struct
{
  BwBox outer;  /* with its header and labels */
  BwBox box;    /* between the axes */
  guint traces; /* a bit for each that it shows */
  BwScale scale;
  BwTicks ticks;
  gboolean has_x_labels;
  gint64 first;    /* the first x, */
  double first_at; /* where it is, */
  double pitch;    /* and the distance to the next */
} BwPanel;

/* Returns how many there are. A small plot puts all its series in one. */
guint bw_panels_lay_out (const BwPlotScene *scene, const BwLook *look, BwBox area,
                         BwPanel panels[BW_MOST_PANELS]);

static inline double
bw_panel_x (const BwPanel *panel, gint64 x)
{
  return panel->first_at + (double) (x - panel->first) * panel->pitch;
}

static inline double
bw_panel_y (const BwPanel *panel, double units)
{
  return panel->box.y + panel->box.height * (1 - bw_scale_share (&panel->scale, units));
}

/* The x under @point. FALSE outside the panels. */
gboolean bw_panels_x_at (const BwPlotScene *scene, const BwLook *look, BwBox area, BwPoint point,
                         gint64 *x);

void bw_draw_plot (BwPen *pen, const BwPlotScene *scene, const BwLook *look, BwBox area);
