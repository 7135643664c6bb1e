#pragma once

#include <gtk/gtk.h>

/* Gives every window the font and the frame that it has on a GNOME desktop. */
void capture_init (void);

/* Saves @window, with @popover over it unless that is NULL, as @name.png in the folder that
 * BOARDWALK_SCREENSHOTS names. */
void capture (const char *name, GtkWindow *window, GtkWidget *popover);
