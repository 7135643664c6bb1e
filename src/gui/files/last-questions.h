/* The last question of each page and the page on show, kept in the user's state folder. */
#pragma once

#include "gui/window.h"

/* Opens a window on them, or on the worked examples where they are missing or damaged, and keeps
 * them up to date from then on. @question, if given, takes the place of its page's. Work that had
 * lasted and not ended starts out stopped, so that it cannot bring the window down again. */
BwWindow *bw_last_questions_open (GtkApplication *application, const BwQuestion *question);
