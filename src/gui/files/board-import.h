/* Board files by Open, paste, and drag and drop. A file is read on a worker; then the window says
 * how it was understood, or what is wrong with it, in which case the board stays as it was. */
#pragma once

#include "gui/window.h"

void bw_board_import_open (BwWindow *window);

/* Takes a copied file, or else the clipboard's text. */
void bw_board_import_paste (BwWindow *window);

void bw_board_import_accept_drops (BwWindow *window);
