#include "gui/columns.h"

#include "gui/answer/answer-panel.h"

#define CONTROLS_WIDTH 290
#define ANSWER_WIDTH 330
#define MOST_CONTROLS_GROWTH 110 /* beyond these, spare width is all the board's */
#define MOST_ANSWER_GROWTH 470
#define BOARD_WIDTH 380
#define MOST_BOARD_HEIGHT 740 /* on a page that scrolls */
#define BOARD_BARS_HEIGHT 240 /* the switch, the title, the legend, the slider and the tools */
#define BOARD_SLACK 240       /* over its least height, which grows with the text */
#define PLOT_HEIGHT 340

typedef enum
{
  CONTROLS,
  BOARD,
  ANSWER,
  PLOT,
  N_PARTS,
} Part;

typedef struct
{
  GtkWidget *parts[N_PARTS];
  GtkAllocation places[N_PARTS];
  gboolean sides_scroll;
  gboolean hides_plot;
} Layout;

struct _BwColumns
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (BwColumns, bw_columns, GTK_TYPE_WIDGET)

static int
least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
width_for (const Layout *layout, Part part, int wanted)
{
  return MAX (wanted, least (layout->parts[part], GTK_ORIENTATION_HORIZONTAL, -1));
}

static int
height_for (const Layout *layout, Part part, int width, int wanted)
{
  return MAX (wanted, least (layout->parts[part], GTK_ORIENTATION_VERTICAL, width));
}

/* The height of @part on a page that scrolls. */
static int
full_height (const Layout *layout, Part part, int width)
{
  int wanted = PLOT_HEIGHT;

  if (part == BOARD)
    wanted = MAX (MIN (width + BOARD_BARS_HEIGHT, MOST_BOARD_HEIGHT),
                  height_for (layout, BOARD, width, 0) + BOARD_SLACK);
  else if (part != PLOT)
    gtk_widget_measure (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (layout->parts[part])),
                        GTK_ORIENTATION_VERTICAL, width, NULL, &wanted, NULL, NULL);
  return height_for (layout, part, width, wanted);
}

/* Puts @part at its full height at @x, @y, and returns where it ends. */
static int
stack (Layout *layout, Part part, int x, int y, int width)
{
  layout->places[part] = (GtkAllocation){ x, y, width, full_height (layout, part, width) };
  return y + layout->places[part].height;
}

static int
lay_out_one (Layout *layout, int width)
{
  int y = 0;

  for (Part part = 0; part < N_PARTS; part++)
    y = stack (layout, part, 0, y, width);
  return y;
}

static int
lay_out_two (Layout *layout, int width, int side)
{
  int left = stack (layout, ANSWER, 0, stack (layout, CONTROLS, 0, 0, side), side);
  int right =
      stack (layout, PLOT, side, stack (layout, BOARD, side, 0, width - side), width - side);

  return MAX (left, right);
}

static gboolean
is_explaining (const Layout *layout)
{
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (layout->parts[ANSWER]));

  return bw_answer_panel_is_explaining (
      BW_ANSWER_PANEL (gtk_viewport_get_child (GTK_VIEWPORT (viewport))));
}

static int
lay_out_three (Layout *layout, int width, int height, int left, int right)
{
  int middle = width - left - right;
  int unused = height - full_height (layout, ANSWER, right);
  /* Up to half, so that the plot keeps its size while a short answer grows and shrinks. */
  int most = MIN (height / 2, right);
  int plot = height_for (layout, PLOT, right, MAX (PLOT_HEIGHT, MIN (unused, most)));

  height = MAX (height, plot + height_for (layout, ANSWER, right, PLOT_HEIGHT / 2));
  height = height_for (layout, BOARD, middle, height);
  layout->sides_scroll = TRUE;
  /* The working is to be read whole, so the plot gives way while there is no room for both. */
  layout->hides_plot = is_explaining (layout) && unused < plot;
  layout->places[CONTROLS] = (GtkAllocation){ 0, 0, left, height };
  layout->places[BOARD] = (GtkAllocation){ left, 0, middle, height };
  layout->places[ANSWER] =
      (GtkAllocation){ left + middle, 0, right, layout->hides_plot ? height : height - plot };
  layout->places[PLOT] = (GtkAllocation){ left + middle, height - plot, right, plot };
  return height;
}

/* Returns the height that it takes. */
static int
lay_out (Layout *layout, int width, int height)
{
  int left = width_for (layout, CONTROLS, CONTROLS_WIDTH);
  int middle = width_for (layout, BOARD, BOARD_WIDTH);
  int right = width_for (layout, ANSWER, width_for (layout, PLOT, ANSWER_WIDTH));
  int spare = width - left - middle - right;

  if (spare >= 0)
    return lay_out_three (layout, width, height, left + MIN (spare / 16, MOST_CONTROLS_GROWTH),
                          right + MIN (spare / 3, MOST_ANSWER_GROWTH));
  if (width >= MAX (left, right) + width_for (layout, PLOT, middle))
    return lay_out_two (layout, width, MAX (left, right));
  return lay_out_one (layout, width);
}

static Layout
layout_of (GtkWidget *widget)
{
  Layout layout = { .parts = { gtk_widget_get_first_child (widget) } };

  for (Part part = 1; part < N_PARTS; part++)
    layout.parts[part] = gtk_widget_get_next_sibling (layout.parts[part - 1]);
  return layout;
}

static void
bw_columns_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  Layout layout = layout_of (widget);

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for (Part part = 0; part < N_PARTS; part++)
      *minimum = width_for (&layout, part, *minimum);
  else if (for_size >= 0)
    *minimum = lay_out (&layout, for_size, 0);
  *natural = *minimum;
}

/* A scrolled window keeps the wheel from the page round it even when it has nothing to scroll. */
static void
set_takes_wheel (GtkWidget *scrolled, gboolean takes)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scrolled);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller)
          && gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_CAPTURE)
        gtk_event_controller_set_propagation_phase (controller,
                                                    takes ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
    }
}

static void
bw_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Layout layout = layout_of (widget);

  lay_out (&layout, width, height);
  set_takes_wheel (layout.parts[CONTROLS], layout.sides_scroll);
  set_takes_wheel (layout.parts[ANSWER], layout.sides_scroll);
  gtk_widget_set_child_visible (layout.parts[PLOT], !layout.hides_plot);
  for (Part part = 0; part < N_PARTS; part++)
    {
      GtkAllocation *place = &layout.places[part];

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        place->x = width - place->x - place->width;
      gtk_widget_size_allocate (layout.parts[part], place, -1);
    }
}

/* Tab takes the parts in their order, wherever they lie. */
static gboolean
bw_columns_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *part = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (bw_columns_parent_class)->focus (widget, direction);
  if (!part)
    part = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (part && !gtk_widget_child_focus (part, direction))
    part = forward ? gtk_widget_get_next_sibling (part) : gtk_widget_get_prev_sibling (part);
  return part != NULL;
}

static GtkSizeRequestMode
bw_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
bw_columns_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))))
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (bw_columns_parent_class)->dispose (object);
}

static void
bw_columns_class_init (BwColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bw_columns_dispose;
  widget_class->focus = bw_columns_focus;
  widget_class->get_request_mode = bw_columns_get_request_mode;
  widget_class->measure = bw_columns_measure;
  widget_class->size_allocate = bw_columns_size_allocate;
}

static void
bw_columns_init (BwColumns *self)
{
}
