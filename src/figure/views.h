/* The functions behind the table of views. */
#pragma once

#include "figure/request.h"

/* Fills in @figure. A board view finds its scene made, with at least one square in view, and with
 * the values of its map if it has one. A plot makes its own scene. */
typedef gboolean BwViewFill (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing,
                             BwRun *run, GError **error);

BwViewFill bw_fill_survival, bw_fill_position, bw_fill_mean_moves, bw_fill_stationary;
BwViewFill bw_fill_walks, bw_fill_curve, bw_fill_estimate;
BwViewFill bw_fill_ring, bw_fill_landing, bw_fill_within, bw_fill_regions, bw_fill_rings;
BwViewFill bw_fill_free, bw_fill_safe, bw_fill_example, bw_fill_occupancy;
BwViewFill bw_fill_sizes, bw_fill_counts;

/* Adds to a board of distances a shortest route to the target, and shades the squares on all. */
gboolean bw_add_routes (BwFigure *figure, BwRun *run, GError **error);
