/* The "table." actions of a table's window. */
#pragma once

#include "gui/table/table-window.h"

void bw_table_actions_add (BwTableWindow *window);
