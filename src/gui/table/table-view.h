/* The rows of a tabulation in a GtkColumnView. */
#pragma once

#include "gui/table/tabulation.h"

#include <gtk/gtk.h>

/* Makes @view follow @tabulation, for as long as both last. */
void bw_table_view_bind (GtkColumnView *view, BwTabulation *tabulation);
