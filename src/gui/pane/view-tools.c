#include "gui/pane/view-tools.h"

#include "gui/widgets.h"

struct _BwViewTools
{
  GtkBox parent_instance;

  GtkWidget *log_button;
  GtkWidget *pin_button;
  GtkWidget *unpin_button;
  GtkWidget *replay_button;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *random_button;

  BwDraft *draft;
  BwViewing viewing;
  BwQuestion *stepped; /* whose placements the viewing counts through, or NULL */
};

G_DEFINE_FINAL_TYPE (BwViewTools, bw_view_tools, GTK_TYPE_BOX)

static guint changed_signal, replay_signal;

static void
on_log (BwViewTools *self, GtkToggleButton *button)
{
  self->viewing.logarithmic = gtk_toggle_button_get_active (button);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_pin (BwViewTools *self)
{
  bw_viewing_pin (&self->viewing, bw_draft_get_whole_question (self->draft));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_unpin (BwViewTools *self)
{
  bw_viewing_clear_pins (&self->viewing);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_replay (BwViewTools *self)
{
  g_signal_emit (self, replay_signal, 0);
}

static void
on_step (BwViewTools *self, GtkWidget *button)
{
  g_clear_pointer (&self->stepped, bw_question_unref);
  self->stepped = bw_question_ref (bw_draft_get_whole_question (self->draft));
  self->viewing.placement += button == self->next_button ? 1 : -1;
  self->viewing.random = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_random (BwViewTools *self)
{
  self->viewing.seed = g_random_int ();
  self->viewing.random = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_draft_changed (BwViewTools *self)
{
  const BwQuestion *question = bw_draft_get_whole_question (self->draft);

  if (self->stepped && question && !bw_question_equal (question, self->stepped))
    self->viewing.placement = 0;
}

static void
bw_view_tools_finalize (GObject *object)
{
  bw_viewing_clear_pins (&BW_VIEW_TOOLS (object)->viewing);
  g_clear_pointer (&BW_VIEW_TOOLS (object)->stepped, bw_question_unref);
  G_OBJECT_CLASS (bw_view_tools_parent_class)->finalize (object);
}

static void
bw_view_tools_class_init (BwViewToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bw_view_tools_finalize;
  changed_signal = g_signal_new ("changed", BW_TYPE_VIEW_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  replay_signal = g_signal_new ("replay", BW_TYPE_VIEW_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCE ("pane/view-tools.ui"));
  gtk_widget_class_bind_template_child (widget_class, BwViewTools, log_button);
  gtk_widget_class_bind_template_child (widget_class, BwViewTools, pin_button);
  gtk_widget_class_bind_template_child (widget_class, BwViewTools, unpin_button);
  gtk_widget_class_bind_template_child (widget_class, BwViewTools, replay_button);
  gtk_widget_class_bind_template_child (widget_class, BwViewTools, previous_button);
  gtk_widget_class_bind_template_child (widget_class, BwViewTools, next_button);
  gtk_widget_class_bind_template_child (widget_class, BwViewTools, random_button);
  gtk_widget_class_bind_template_callback (widget_class, on_log);
  gtk_widget_class_bind_template_callback (widget_class, on_pin);
  gtk_widget_class_bind_template_callback (widget_class, on_unpin);
  gtk_widget_class_bind_template_callback (widget_class, on_replay);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, on_random);
}

static void
bw_view_tools_init (BwViewTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
bw_view_tools_bind (BwViewTools *self, BwDraft *draft)
{
  self->draft = draft;
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
}

void
bw_view_tools_show (BwViewTools *self, const BwView *view)
{
  BwViewControls controls = view ? view->controls : 0;
  gboolean pins = (controls & BW_CONTROL_PINS) != 0;

  gtk_widget_set_sensitive (GTK_WIDGET (self), bw_draft_get_question (self->draft) != NULL);
  gtk_widget_set_visible (self->log_button, (controls & BW_CONTROL_LOGARITHMIC) != 0);
  gtk_widget_set_visible (self->pin_button, pins);
  gtk_widget_set_visible (self->unpin_button, pins && bw_viewing_count_pins (&self->viewing) > 0);
  gtk_widget_set_visible (self->replay_button, (controls & BW_CONTROL_FRAME) != 0);
  gtk_widget_set_visible (self->previous_button, (controls & BW_CONTROL_PLACEMENT) != 0);
  gtk_widget_set_visible (self->next_button, (controls & BW_CONTROL_PLACEMENT) != 0);
  gtk_widget_set_visible (self->random_button,
                          (controls & (BW_CONTROL_SEED | BW_CONTROL_PLACEMENT)) != 0);
}

const BwViewing *
bw_view_tools_get_viewing (BwViewTools *self)
{
  return &self->viewing;
}
