/* Saving the board or the plot as an image. */
#pragma once

#include "gui/window.h"

/* Asks where to put the finished figure on view, suggesting a name that ends in .@ending, and
 * writes it on a worker. */
void bw_figure_export (BwWindow *window, BwViewKind kind, const char *ending);
