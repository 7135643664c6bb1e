/* What a plot shows: series over whole numbers, in one or two panels that share their x axis. */
#pragma once

#include "engine/answer.h"
#include "figure/colour.h"

#define BW_MOST_PANELS 2

typedef enum
{
  BW_TRACE_AREA, /* a line, shaded down to the axis */
  BW_TRACE_DASHED,
  BW_TRACE_BARS,
} BwTraceStyle;

typedef struct
{
  gint64 x;
  BwNumber value;
  double value_log10;
} BwPlotPoint;

typedef struct
{
  const char *label; /* translated */
  BwTraceStyle style;
  guint panel;
  GArray *points; /* BwPlotPoint, with rising x */
} BwTrace;

typedef struct
{
  const char *x_label; /* translated */
  gint64 first, last;  /* of the x axis */
  gboolean whole;      /* the values are counts */
  BwTrace traces[BW_MOST_SERIES];
  guint n_traces;
  gboolean has_mark;
  gint64 mark; /* the x of the question itself */
} BwPlotScene;

BwPlotScene *bw_plot_scene_new (void);
void bw_plot_scene_free (BwPlotScene *scene);

BwTrace *bw_plot_scene_add_trace (BwPlotScene *scene, const char *label, BwTraceStyle style,
                                  guint panel);

/* Copies @value. A value that is not finite makes no point. */
void bw_trace_add_point (BwTrace *trace, gint64 x, const BwNumber *value);

/* A long series is thinned evenly; its two ends stay. */
void bw_trace_add_series (BwTrace *trace, const BwSeries *series);

/* The point nearest to @x, or NULL if there is none. */
const BwPlotPoint *bw_trace_nearest (const BwTrace *trace, gint64 x);

/* The values at the plotted x that is nearest to @x, or NULL. */
char *bw_plot_scene_describe (const BwPlotScene *scene, gint64 x);
