/* The dialog that saves a figure as a PNG, SVG or PDF file, with a preview. */
#pragma once

#include "figure/figure.h"

#include <adwaita.h>

#define BW_TYPE_EXPORT_DIALOG (bw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BwExportDialog, bw_export_dialog, BW, EXPORT_DIALOG, AdwWindow)

/* Shows in @parent how an export went, once the dialog has gone. */
typedef void (*BwExportTell) (GtkWindow *parent, const char *text, gboolean is_complaint);

void bw_export_dialog_present (GtkWindow *parent, BwFigure *figure, BwExportTell tell);
