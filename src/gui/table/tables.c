#include "gui/table/tables.h"

void
bw_tables_attach (BwWindow *window)
{
}

void
bw_tables_present (BwWindow *window, const BwOptions *sweep_options)
{
}
