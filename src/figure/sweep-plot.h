/* The figure of a sweep: its first quantity against what varies. */
#pragma once

#include "document/results.h"
#include "figure/figure.h"

/* Whether what @request asks of a sweep can be plotted; else BW_ERROR_INPUT. */
gboolean bw_sweep_plot_check (BwRequest request, GError **error);

/* At once, from @results that passed the check. */
BwFigure *bw_sweep_plot_new (const BwResults *results, const BwViewing *viewing, const BwRun *run);

/* The first question and the last, in brief. It needs no answers yet. */
char *bw_sweep_name_ends (const BwResults *results);
