/* The action that opens a table of answers. */
#pragma once

#include "gui/window.h"

void bw_tables_attach (BwWindow *window);
