/* Where the panels of a plot go, and the axes that carry values to points in them. */
#pragma once

#include "figure/figure.h"
#include "figure/pen.h"
#include "figure/plot-scene.h"
#include "figure/scale.h"

#include <math.h>

/* A panel's header says what its y axis is and names its series, in as many rows as that takes. */
#define BW_HEADER_ROW 18
#define BW_KEY_SWATCH 24
#define BW_KEY_GAP 14

typedef struct
{
  BwBox outer;  /* with its header and labels */
  BwBox box;    /* between the axes */
  guint traces; /* a bit for each that it shows */
  guint key_rows[BW_MOST_TRACES];
  BwScale scale;
  BwTicks ticks;
  gboolean has_x_labels;
  gboolean x_logarithmic;
  gint64 first;    /* the first x, */
  double first_at; /* where it is, */
  double pitch;    /* and the distance to the next, or to ten times it */
} BwPanel;

/* Returns how many there are. A small plot puts all its series in one. */
guint bw_panels_lay_out (const BwPlotScene *scene, const BwLook *look, BwBox area,
                         BwPanel panels[BW_MOST_PANELS]);

static inline double
bw_panel_x (const BwPanel *panel, gint64 x)
{
  double steps = panel->x_logarithmic ? log10 ((double) x / (double) panel->first)
                                      : (double) (x - panel->first);

  return panel->first_at + steps * panel->pitch;
}

static inline double
bw_panel_y (const BwPanel *panel, double units)
{
  return panel->box.y + panel->box.height * (1 - bw_scale_share (&panel->scale, units));
}

/* The x under @point. FALSE outside the panels. */
gboolean bw_panels_x_at (const BwPlotScene *scene, const BwLook *look, BwBox area, BwPoint point,
                         gint64 *x);
