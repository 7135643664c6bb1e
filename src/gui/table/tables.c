#include "gui/table/tables.h"

void
bw_tables_attach (BwWindow *window)
{
}
