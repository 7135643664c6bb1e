/* How views ask the engine for what they show, and keep to what it can afford. */
#pragma once

#include "engine/solve.h"
#include "figure/figure-private.h"

/* A view shows less than it was asked to rather than take longer than this, by the estimate. */
#define BW_FIGURE_SECONDS 10

/* The estimated seconds for @quantity; infinite if it would be refused. */
double bw_request_cost (const BwQuestion *question, const char *quantity, const BwRun *run);

/* Exact only where that costs little, since a figure shows few digits. */
BwAnswer *bw_request (const BwQuestion *question, const char *quantity, BwRun *run, GError **error);

/* The part of the board to show for the map @quantity, which may be NULL: the region asked for,
 * else the whole board, else a window round the start. */
BwRegion bw_request_region (const BwQuestion *question, const char *quantity, const BwRun *run);

/* The map @quantity over the region that @scene shows. */
BwAnswer *bw_request_map (const BwBoardScene *scene, const char *quantity, BwRun *run,
                          GError **error);

/* Gives @figure a plot over the moves, and returns the question to fill it from: @question, or one
 * with fewer moves if the series @quantity would be too long. */
BwQuestion *bw_request_moves_plot (BwFigure *figure, const BwQuestion *question,
                                   const char *quantity, const BwRun *run);

/* Adds the series @quantity to @trace. */
gboolean bw_request_series (BwTrace *trace, const BwQuestion *question, const char *quantity,
                            BwRun *run, GError **error);
