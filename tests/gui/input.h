/* Real clicks and keys, sent through the X server by xdotool. Nothing here sleeps: each function
 * runs the main loop until what it waits for has happened, and fails the test if it never does. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  int x, y;
} ScreenPoint;

/* Runs the main loop until @condition holds. */
#define wait_until(condition)                                                                      \
  do                                                                                               \
    {                                                                                              \
      gint64 since_ = g_get_monotonic_time ();                                                     \
      while (!(condition))                                                                         \
        keep_waiting (since_, G_STRLOC ": " #condition);                                           \
    }                                                                                              \
  while (FALSE)

void keep_waiting (gint64 since, const char *what);

/* Runs xdotool with these words, and then handles the events that it sent. */
void xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Waits for a window called @title and gives it the keyboard, as a window manager would. */
void focus_window (const char *title);

/* Gives @window the keyboard if it is on the screen, and else does nothing. */
void offer_focus (GtkWindow *window);

/* Waits until @widget is laid out and drawn as it now is. */
void settle (GtkWidget *widget);

ScreenPoint point_in (GtkWidget *widget, double x, double y);
ScreenPoint centre_of (GtkWidget *widget);

void click_at (ScreenPoint point);
void click (GtkWidget *widget);
void drag_between (ScreenPoint from, ScreenPoint to);

/* @keys as xdotool spells them: "ctrl+z", "Return". */
void press (const char *keys);

void type (const char *text);

/* Types @text over all that the field holds. */
void retype (GtkWidget *field, const char *text);
