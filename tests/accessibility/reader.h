/* Runs the real program, and reads it through AT-SPI as a screen reader does. */
#pragma once

#include "gui/input.h"

#include <atspi/atspi.h>

/* Warnings are fatal to the program, and quitting checks that it ends well. */
void reader_launch (const char *arguments);
void reader_quit (void);

/* Waits for a window whose title matches the glob @title. */
AtspiAccessible *reader_window (const char *title);

void reader_expect_closed (const char *title);

/* Waits for an object within @root whose name matches the glob @pattern. */
AtspiAccessible *reader_find (AtspiAccessible *root, AtspiRole role, const char *pattern);

/* Waits until a focus event has come for an object whose name matches @pattern, and returns it. */
AtspiAccessible *reader_expect_focus (const char *pattern);

/* Focus events since the program began. */
guint reader_count_focus_events (void);

char *reader_name (AtspiAccessible *object);

/* Its first action, as a click would. */
void reader_activate (AtspiAccessible *object);

/* Fails, listing them, if controls within @root have no name. Returns how many controls it has. */
guint reader_check_names (AtspiAccessible *root);
