/* Figures as files. */
#pragma once

#include "figure/figure.h"

/* Whether the ending of @path names a format that can be written; else BW_ERROR_INPUT. */
gboolean bw_export_check_path (const char *path, GError **error);

/* Writes @figure, with title, legend and coordinates, in the format that the ending of @path
 * names. A failure leaves the old file as it was. */
gboolean bw_export_figure (const BwFigure *figure, gboolean dark, const char *path, GError **error);
