#include "gui/view/canvas.h"

#include <adwaita.h>
#include <math.h>

/* A quick drag reports few points, so the line between them is followed in steps this long. */
#define DRAG_STEP 4.0
#define ZOOM_A_NOTCH 1.25
#define LEAST_ZOOM 1.1
#define PIXELS_A_NOTCH 25.0
#define SECONDS_A_MOVE 0.45
#define LONGEST_PLAY_SECONDS 12.0

typedef enum
{
  DRAG_NONE,
  DRAG_UNDECIDED, /* a click, unless it goes far enough to be a pan */
  DRAG_PAINT,
  DRAG_PAN,
} Drag;

struct _BwCanvas
{
  GtkWidget parent_instance;

  BwFigure *figure;
  BwLook look;
  gboolean paints, movable;

  Drag drag;
  double drag_x, drag_y;
  BwSquare drag_square;
  BwFigure *drag_figure; /* on show when the drag began */

  double pointer_x, pointer_y;
  double notches; /* of the wheel, too few so far to zoom by */

  guint play_tick;
  gint64 play_start;
};

G_DEFINE_FINAL_TYPE (BwCanvas, bw_canvas, GTK_TYPE_WIDGET)

static guint pressed_signal, dragged_signal, released_signal, moved_signal;

static double
width_of (BwCanvas *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self));
}

static double
height_of (BwCanvas *self)
{
  return gtk_widget_get_height (GTK_WIDGET (self));
}

static gboolean
square_at (BwCanvas *self, double x, double y, BwSquare *square)
{
  return self->figure
         && bw_figure_square_at (self->figure, &self->look, width_of (self), height_of (self), x, y,
                                 square);
}

static gboolean
can_move (BwCanvas *self)
{
  BwRegion region;

  return self->movable && self->figure && bw_figure_get_region (self->figure, &region);
}

static void
show_cursor (BwCanvas *self)
{
  const char *resting = self->look.has_hover ? "pointer" : NULL;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   self->drag == DRAG_PAN ? "grabbing" : resting);
}

static void
set_hover (BwCanvas *self, gboolean has_hover, BwSquare square)
{
  if (has_hover == self->look.has_hover && bw_square_equal (square, self->look.hover))
    return;

  self->look.has_hover = has_hover;
  self->look.hover = square;
  show_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (BwCanvas *self, double x, double y)
{
  BwSquare square = { 0 };
  gboolean on_board = square_at (self, x, y, &square);

  self->pointer_x = x;
  self->pointer_y = y;
  set_hover (self, on_board && self->drag != DRAG_PAN, square);
}

static void
on_leave (BwCanvas *self)
{
  set_hover (self, FALSE, (BwSquare){ 0 });
}

static void
on_drag_begin (BwCanvas *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  self->drag_x = x;
  self->drag_y = y;
  if (button == GDK_BUTTON_PRIMARY && square_at (self, x, y, &self->drag_square))
    self->drag = self->paints ? DRAG_PAINT : DRAG_UNDECIDED;
  else
    self->drag = can_move (self) ? DRAG_PAN : DRAG_NONE;

  gtk_gesture_set_state (gesture, self->drag == DRAG_NONE ? GTK_EVENT_SEQUENCE_DENIED
                                                          : GTK_EVENT_SEQUENCE_CLAIMED);
  g_clear_pointer (&self->drag_figure, bw_figure_unref);
  self->drag_figure = can_move (self) ? bw_figure_ref (self->figure) : NULL;
  if (self->drag == DRAG_PAINT)
    g_signal_emit (self, pressed_signal, 0, &self->drag_square);
}

static void
drag_over (BwCanvas *self, double x, double y)
{
  BwSquare square;

  if (!square_at (self, x, y, &square) || bw_square_equal (square, self->drag_square))
    return;

  self->drag_square = square;
  g_signal_emit (self, dragged_signal, 0, &square);
}

static void
paint_to (BwCanvas *self, double x, double y)
{
  double dx = x - self->drag_x, dy = y - self->drag_y;
  int steps = (int) ceil (hypot (dx, dy) / DRAG_STEP);

  for (int step = 1; step <= steps; step++)
    drag_over (self, self->drag_x + dx * step / steps, self->drag_y + dy * step / steps);
  self->drag_x = x;
  self->drag_y = y;
}

static void
pan_by (BwCanvas *self, double dx, double dy)
{
  BwRegion region =
      bw_figure_pan (self->drag_figure, &self->look, width_of (self), height_of (self), dx, dy);

  show_cursor (self);
  g_signal_emit (self, moved_signal, 0, &region);
}

static void
on_drag_update (BwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double start_x, start_y;

  if (self->drag == DRAG_UNDECIDED && self->drag_figure
      && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    self->drag = DRAG_PAN;

  if (self->drag == DRAG_PAN)
    pan_by (self, dx, dy);
  else if (self->drag == DRAG_PAINT
           && gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y))
    paint_to (self, start_x + dx, start_y + dy);
}

static void
end_drag (BwCanvas *self)
{
  self->drag = DRAG_NONE;
  g_clear_pointer (&self->drag_figure, bw_figure_unref);
  show_cursor (self);
  g_signal_emit (self, released_signal, 0);
}

static void
on_drag_end (BwCanvas *self)
{
  if (self->drag == DRAG_UNDECIDED)
    g_signal_emit (self, pressed_signal, 0, &self->drag_square);
  end_drag (self);
}

static void
zoom_about (BwCanvas *self, double x, double y, double factor)
{
  BwRegion region =
      bw_figure_zoom (self->figure, &self->look, width_of (self), height_of (self), x, y, factor);

  g_signal_emit (self, moved_signal, 0, &region);
}

static gboolean
on_scroll (BwCanvas *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_SURFACE;

  if (!can_move (self) || self->drag != DRAG_NONE)
    return GDK_EVENT_PROPAGATE;

  self->notches -= in_pixels ? dy / PIXELS_A_NOTCH : dy;
  if (pow (ZOOM_A_NOTCH, fabs (self->notches)) >= LEAST_ZOOM)
    {
      zoom_about (self, self->pointer_x, self->pointer_y, pow (ZOOM_A_NOTCH, self->notches));
      self->notches = 0;
    }
  return GDK_EVENT_STOP;
}

static void
stop_playing (BwCanvas *self)
{
  if (self->look.has_frame)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->play_tick);
  self->look.has_frame = FALSE;
}

static gboolean
on_play_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BwCanvas *self = BW_CANVAS (widget);
  double moves = (double) bw_figure_count_steps (self->figure);
  double seconds = (double) (g_get_monotonic_time () - self->play_start) / G_USEC_PER_SEC;

  self->look.frame = seconds / MIN (SECONDS_A_MOVE, LONGEST_PLAY_SECONDS / moves);
  self->look.has_frame = self->look.frame < moves;
  gtk_widget_queue_draw (widget);
  return self->look.has_frame ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

static gboolean
bw_canvas_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  BwCanvas *self = BW_CANVAS (widget);

  if (!self->figure || by_keyboard || self->drag == DRAG_PAN)
    return FALSE;

  g_autofree char *text =
      bw_figure_describe_at (self->figure, &self->look, width_of (self), height_of (self), x, y);
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
bw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BwCanvas *self = BW_CANVAS (widget);
  double width = width_of (self), height = height_of (self);

  if (!self->figure || width == 0 || height == 0)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  self->look.dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  bw_figure_draw (self->figure, &self->look, cr, width, height);
  cairo_destroy (cr);
}

static void
bw_canvas_finalize (GObject *object)
{
  g_clear_pointer (&BW_CANVAS (object)->figure, bw_figure_unref);
  g_clear_pointer (&BW_CANVAS (object)->drag_figure, bw_figure_unref);
  G_OBJECT_CLASS (bw_canvas_parent_class)->finalize (object);
}

static void
bw_canvas_class_init (BwCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bw_canvas_finalize;
  widget_class->snapshot = bw_canvas_snapshot;
  widget_class->query_tooltip = bw_canvas_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  pressed_signal = g_signal_new ("square-pressed", BW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  dragged_signal = g_signal_new ("square-dragged", BW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  moved_signal = g_signal_new ("moved", BW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  released_signal = g_signal_new ("released", BW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
bw_canvas_init (BwCanvas *self)
{
  self->look.transparent = TRUE;
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
bw_canvas_set_figure (BwCanvas *self, BwFigure *figure)
{
  g_autoptr (BwFigure) old = self->figure;
  const char *title = figure ? bw_figure_get_title (figure) : NULL;

  if (figure != old)
    stop_playing (self);
  self->figure = figure ? bw_figure_ref (figure) : NULL;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title ? title : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->look.has_hover)
    gtk_widget_trigger_tooltip_query (GTK_WIDGET (self));
}

void
bw_canvas_show_piece (BwCanvas *self, const BwPiece *piece)
{
  g_autoptr (BwFigure) diagram = piece ? bw_figure_new_piece_diagram (piece) : NULL;

  bw_canvas_set_figure (self, diagram);
}

void
bw_canvas_make_interactive (BwCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->look.legend = self->look.coordinates = TRUE;
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (end_drag), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

void
bw_canvas_set_paints (BwCanvas *self, gboolean paints)
{
  self->paints = paints;
}

void
bw_canvas_set_movable (BwCanvas *self, gboolean movable)
{
  self->movable = movable;
}

void
bw_canvas_zoom (BwCanvas *self, double factor)
{
  if (can_move (self))
    zoom_about (self, width_of (self) / 2, height_of (self) / 2, factor);
}

void
bw_canvas_play (BwCanvas *self)
{
  stop_playing (self);
  if (!self->figure || bw_figure_count_steps (self->figure) == 0)
    return;

  self->look.has_frame = TRUE;
  self->look.frame = 0;
  self->play_start = g_get_monotonic_time ();
  self->play_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_play_tick, NULL, NULL);
}

gboolean
bw_canvas_is_playing (BwCanvas *self)
{
  return self->look.has_frame;
}

gboolean
bw_canvas_locate_square (BwCanvas *self, BwSquare square, double *x, double *y)
{
  return self->figure
         && bw_figure_locate_square (self->figure, &self->look, width_of (self), height_of (self),
                                     square, x, y);
}
