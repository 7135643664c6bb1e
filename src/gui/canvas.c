#include "gui/canvas.h"

#include <adwaita.h>
#include <math.h>

/* A quick drag reports few points, so the line between them is followed in steps this long. */
#define DRAG_STEP 4.0

struct _BwCanvas
{
  GtkWidget parent_instance;

  BwFigure *figure;
  BwLook look;

  double drag_x, drag_y;
  gboolean has_drag_square;
  BwSquare drag_square;
};

G_DEFINE_FINAL_TYPE (BwCanvas, bw_canvas, GTK_TYPE_WIDGET)

static guint pressed_signal, dragged_signal, released_signal;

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

static void
set_hover (BwCanvas *self, gboolean has_hover, BwSquare square)
{
  if (has_hover == self->look.has_hover && bw_square_equal (square, self->look.hover))
    return;

  self->look.has_hover = has_hover;
  self->look.hover = square;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), has_hover ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (BwCanvas *self, double x, double y)
{
  BwSquare square = { 0 };
  gboolean on_board = square_at (self, x, y, &square);

  set_hover (self, on_board, square);
}

static void
on_leave (BwCanvas *self)
{
  set_hover (self, FALSE, (BwSquare){ 0 });
}

static void
on_drag_begin (BwCanvas *self, double x, double y, GtkGesture *gesture)
{
  self->drag_x = x;
  self->drag_y = y;
  self->has_drag_square = square_at (self, x, y, &self->drag_square);
  gtk_gesture_set_state (gesture, self->has_drag_square ? GTK_EVENT_SEQUENCE_CLAIMED
                                                        : GTK_EVENT_SEQUENCE_DENIED);
  if (self->has_drag_square)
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
on_drag_update (BwCanvas *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double start_x, start_y;

  if (!self->has_drag_square || !gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y))
    return;

  double dx = start_x + offset_x - self->drag_x, dy = start_y + offset_y - self->drag_y;
  int steps = (int) ceil (hypot (dx, dy) / DRAG_STEP);

  for (int step = 1; step <= steps; step++)
    drag_over (self, self->drag_x + dx * step / steps, self->drag_y + dy * step / steps);
  self->drag_x += dx;
  self->drag_y += dy;
}

static void
on_drag_end (BwCanvas *self)
{
  g_signal_emit (self, released_signal, 0);
}

static gboolean
bw_canvas_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  BwCanvas *self = BW_CANVAS (widget);

  if (!self->figure || by_keyboard)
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
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->look.legend = self->look.coordinates = TRUE;
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

gboolean
bw_canvas_locate_square (BwCanvas *self, BwSquare square, double *x, double *y)
{
  return self->figure
         && bw_figure_locate_square (self->figure, &self->look, width_of (self), height_of (self),
                                     square, x, y);
}
