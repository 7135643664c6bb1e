#include "gui/figure-pane.h"

#include "gui/widgets.h"

#include <glib/gi18n.h>

struct _BwFigurePane
{
  GtkBox parent_instance;

  GtkWidget *switcher;
  GtkLabel *title;
  GtkLabel *remark;
  BwCanvas *canvas;
  GtkLabel *message;
  GtkSpinner *spinner;

  BwViewKind kind;
  BwDraft *draft;
  BwJob *job;
  GHashTable *buttons;   /* from each BwView met so far to its button */
  const char *preferred; /* interned */
  const BwView *view;
};

G_DEFINE_FINAL_TYPE (BwFigurePane, bw_figure_pane, GTK_TYPE_BOX)

static gpointer
compute_figure (gconstpointer view, const BwQuestion *question, BwRun *run, GError **error)
{
  return bw_figure_compute (view, question, run, error);
}

static const BwJobKind figure_job = { compute_figure, (GDestroyNotify) bw_figure_unref };

/* Without a figure they keep their room, so that the board does not move under the pointer. */
static void
show_captions (BwFigurePane *self, const BwFigure *figure)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->title), figure != NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->remark), figure != NULL);
  if (figure)
    {
      gtk_label_set_text (self->title, bw_figure_get_title (figure));
      bw_label_show (self->remark, bw_figure_get_remark (figure));
    }
}

static void
show_job (BwFigurePane *self)
{
  BwJobState state = bw_job_get_state (self->job);
  BwFigure *figure = bw_job_get_result (self->job);
  g_autoptr (BwFigure) bare = NULL;
  const char *message = bw_job_get_message (self->job);

  if (!self->view && self->kind == BW_VIEW_PLOT)
    message = _ ("This question has no plot.");
  bw_label_show (self->message, message);
  gtk_spinner_set_spinning (self->spinner, state == BW_JOB_RUNNING);
  bw_widget_set_stale (self->canvas, state == BW_JOB_STARTING || state == BW_JOB_IDLE);
  if (state == BW_JOB_STARTING)
    return;

  if (!figure && self->kind == BW_VIEW_BOARD)
    bare = bw_figure_new_bare_board (bw_draft_get_last_question (self->draft));
  bw_canvas_set_figure (self->canvas, figure ? figure : bare);
  show_captions (self, figure);
}

static void
on_button_clicked (BwFigurePane *self, GtkWidget *button)
{
  bw_figure_pane_prefer_view (self, gtk_widget_get_name (button));
}

/* Buttons are kept rather than made anew, so that the keyboard focus stays on one. */
static GtkWidget *
button_for (BwFigurePane *self, const BwView *view)
{
  GtkWidget *button = g_hash_table_lookup (self->buttons, view);

  if (button)
    return button;

  button = gtk_toggle_button_new_with_label (_ (view->label));
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_set_name (button, view->name);
  gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (button),
                               GTK_TOGGLE_BUTTON (gtk_widget_get_first_child (self->switcher)));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_button_clicked), self);
  gtk_box_append (GTK_BOX (self->switcher), button);
  g_hash_table_insert (self->buttons, (gpointer) view, button);
  return button;
}

static void
show_switcher (BwFigurePane *self, GPtrArray *views)
{
  GHashTableIter iter;
  gpointer view, button;

  for (guint i = 0; i < views->len; i++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button_for (self, views->pdata[i])),
                                  views->pdata[i] == self->view);

  g_hash_table_iter_init (&iter, self->buttons);
  while (g_hash_table_iter_next (&iter, &view, &button))
    gtk_widget_set_visible (button, g_ptr_array_find (views, view, NULL));
  gtk_widget_set_visible (self->switcher, views->len > 1);
}

static void
refresh (BwFigurePane *self)
{
  g_autoptr (GPtrArray) all = bw_views_list (bw_draft_get_last_question (self->draft));
  g_autoptr (GPtrArray) views = g_ptr_array_new ();

  self->view = NULL;
  for (guint i = 0; i < all->len; i++)
    {
      const BwView *view = all->pdata[i];

      if (view->kind != self->kind)
        continue;
      g_ptr_array_add (views, (gpointer) view);
      if (!self->view || g_strcmp0 (view->name, self->preferred) == 0)
        self->view = view;
    }

  show_switcher (self, views);
  bw_job_ask (self->job, self->view, bw_draft_get_question (self->draft));
}

static void
bw_figure_pane_finalize (GObject *object)
{
  g_hash_table_unref (BW_FIGURE_PANE (object)->buttons);
  G_OBJECT_CLASS (bw_figure_pane_parent_class)->finalize (object);
}

static void
bw_figure_pane_class_init (BwFigurePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bw_figure_pane_finalize;
  g_type_ensure (BW_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCE ("figure-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, BwFigurePane, switcher);
  gtk_widget_class_bind_template_child (widget_class, BwFigurePane, title);
  gtk_widget_class_bind_template_child (widget_class, BwFigurePane, remark);
  gtk_widget_class_bind_template_child (widget_class, BwFigurePane, canvas);
  gtk_widget_class_bind_template_child (widget_class, BwFigurePane, message);
  gtk_widget_class_bind_template_child (widget_class, BwFigurePane, spinner);
}

static void
bw_figure_pane_init (BwFigurePane *self)
{
  self->buttons = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  bw_canvas_make_interactive (self->canvas);
}

void
bw_figure_pane_bind (BwFigurePane *self, BwViewKind kind, BwDraft *draft, BwWorkload *workload)
{
  self->kind = kind;
  self->draft = draft;
  self->job = bw_workload_add (workload, &figure_job);
  g_signal_connect_object (self->job, "changed", G_CALLBACK (show_job), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}

void
bw_figure_pane_prefer_view (BwFigurePane *self, const char *name)
{
  self->preferred = g_intern_string (name);
  refresh (self);
}

const BwView *
bw_figure_pane_get_view (BwFigurePane *self)
{
  return self->view;
}

BwFigure *
bw_figure_pane_get_figure (BwFigurePane *self)
{
  return bw_job_get_result (self->job);
}

BwCanvas *
bw_figure_pane_get_canvas (BwFigurePane *self)
{
  return self->canvas;
}
