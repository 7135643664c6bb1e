/* The worked examples, as actions of the window. */
#pragma once

#include "gui/window.h"

void bw_gallery_attach (BwWindow *window);
