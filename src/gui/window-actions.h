/* The window's actions and their shortcuts. */
#pragma once

#include "gui/window.h"

void bw_window_actions_add (BwWindow *window);

/* Enables those that have a meaning for the page on view. */
void bw_window_actions_update (BwWindow *window);
