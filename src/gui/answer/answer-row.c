#include "gui/answer/answer-row.h"

#include "engine/solve.h"
#include "gui/answer/wording.h"
#include "gui/widgets.h"

#include <glib/gi18n.h>

struct _BwAnswerRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkWidget *result;
  GtkOrientable *line;
  GtkOrientable *numbers;
  GtkLabel *value;
  GtkLabel *detail;
  GtkLabel *typeset;
  GtkLabel *message;
  GtkLabel *provenance;
  GtkSpinner *spinner;

  const BwQuantity *quantity;
  BwJob *job;
};

G_DEFINE_FINAL_TYPE (BwAnswerRow, bw_answer_row, GTK_TYPE_LIST_BOX_ROW)

static gpointer
compute_wording (const BwOrder *order, BwRun *run, GError **error)
{
  BwTask task = { order->question, order->subject, order->precision };
  g_autoptr (BwAnswer) answer = bw_solve (&task, run, error);

  return answer ? bw_wording_new (answer) : NULL;
}

static const BwJobKind wording_job = { compute_wording, (GDestroyNotify) bw_wording_free };

static void
show_wording (BwAnswerRow *self, const BwWording *wording)
{
  const char *value = wording ? wording->value : "—";
  const char *markup = wording ? wording->markup : NULL;
  gboolean stacked = wording && value && (wording->is_estimate || bw_wording_is_long (value));
  gboolean beside_title = self->quantity->id != 0 && !stacked && !(wording && wording->detail);

  gtk_orientable_set_orientation (self->line, beside_title ? GTK_ORIENTATION_HORIZONTAL
                                                           : GTK_ORIENTATION_VERTICAL);
  bw_label_show (self->value, value);
  gtk_label_set_markup (self->typeset, markup ? markup : "");
  gtk_widget_set_visible (GTK_WIDGET (self->typeset), markup != NULL);
  bw_widget_set_css_class (self->value, "dim-label", !wording);
  gtk_label_set_wrap (self->value, stacked);
  bw_label_show (self->detail, wording ? wording->detail : NULL);
  gtk_label_set_text (self->provenance, wording ? wording->provenance : "");
  bw_widget_set_css_class (self->numbers, "long", stacked);
  gtk_orientable_set_orientation (self->numbers,
                                  stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
show_job (BwAnswerRow *self)
{
  BwJobState state = bw_job_get_state (self->job);
  const BwWording *wording = bw_job_get_result (self->job);
  const char *message = state == BW_JOB_RUNNING ? _ ("Working…") : bw_job_get_message (self->job);

  gtk_spinner_set_spinning (self->spinner, state == BW_JOB_RUNNING);
  bw_widget_set_stale (self->result, state == BW_JOB_STARTING);
  if (state == BW_JOB_STARTING)
    return;

  show_wording (self, wording);
  bw_label_show (self->message, message);
  bw_widget_set_css_class (self->message, "warning", state == BW_JOB_FAILED);
}

static void
bw_answer_row_class_init (BwAnswerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCE ("answer/answer-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, title);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, result);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, line);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, numbers);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, value);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, detail);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, typeset);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, message);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, provenance);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, spinner);
}

static void
bw_answer_row_init (BwAnswerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

BwAnswerRow *
bw_answer_row_new (const BwQuantity *quantity, BwWorkload *workload)
{
  BwAnswerRow *self = g_object_new (BW_TYPE_ANSWER_ROW, "name", quantity->name, NULL);
  g_autofree char *title = bw_capitalize (_ (quantity->title));

  self->quantity = quantity;
  self->job = bw_workload_add (workload, &wording_job);
  gtk_label_set_text (self->title, title);
  g_signal_connect_object (self->job, "changed", G_CALLBACK (show_job), self, G_CONNECT_SWAPPED);
  return self;
}

const BwQuantity *
bw_answer_row_get_quantity (BwAnswerRow *self)
{
  return self->quantity;
}

void
bw_answer_row_ask (BwAnswerRow *self, const BwQuestion *question, BwPrecision precision)
{
  bw_job_ask (self->job, &(BwOrder){ self->quantity, self->quantity->name, question, precision });
}

gboolean
bw_answer_row_is_estimate (BwAnswerRow *self)
{
  const BwWording *wording = bw_job_get_result (self->job);

  return wording && wording->is_estimate;
}

void
bw_answer_row_show_provenance (BwAnswerRow *self, BwAnswerRow *next)
{
  const char *text = gtk_label_get_text (self->provenance);
  gboolean repeated = next && g_str_equal (text, gtk_label_get_text (next->provenance));

  gtk_widget_set_visible (GTK_WIDGET (self->provenance), *text && !repeated);
}
