#include "gui/answer-row.h"

#include "engine/solve.h"
#include "gui/widgets.h"
#include "report/number-text.h"
#include "report/restate.h"

#include <glib/gi18n.h>

#define MOST_DIGITS_SHOWN 30
#define LONGEST_LARGE_VALUE 9

/* An answer in words. The worker writes it, as a long number is slow to print. */
typedef struct
{
  char *value;
  char *detail; /* or NULL */
  char *provenance;
} Wording;

struct _BwAnswerRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkWidget *result;
  GtkOrientable *numbers;
  GtkLabel *value;
  GtkLabel *detail;
  GtkLabel *message;
  GtkLabel *provenance;
  GtkSpinner *spinner;

  const BwQuantity *quantity;
  BwJob *job;
};

G_DEFINE_FINAL_TYPE (BwAnswerRow, bw_answer_row, GTK_TYPE_LIST_BOX_ROW)

static void
wording_free (gpointer data)
{
  Wording *wording = data;

  g_free (wording->value);
  g_free (wording->detail);
  g_free (wording->provenance);
  g_free (wording);
}

static gboolean
is_long (const char *value)
{
  return g_utf8_strlen (value, -1) > LONGEST_LARGE_VALUE;
}

/* A fraction comes with its decimal, and the one that can be taken in at a glance leads. */
static void
word_number (Wording *wording, const BwNumber *number)
{
  char *brief = bw_number_to_brief (number, MOST_DIGITS_SHOWN);
  gboolean is_fraction = number->kind == BW_NUMBER_EXACT && !bw_number_is_integer (number);
  char *decimal = is_fraction ? bw_number_to_decimal (number, BW_MOST_DIGITS) : NULL;
  gboolean decimal_leads = is_fraction && is_long (brief) && strlen (decimal) < strlen (brief);

  wording->value = decimal_leads ? decimal : brief;
  wording->detail = decimal_leads ? brief : decimal;
}

static gpointer
compute_wording (gconstpointer quantity, const BwQuestion *question, BwRun *run, GError **error)
{
  BwTask task = { .question = question, .quantity = quantity, .precision = BW_PRECISION_AUTO };
  g_autoptr (BwAnswer) answer = bw_solve (&task, run, error);

  if (!answer)
    return NULL;

  Wording *wording = g_new (Wording, 1);
  g_autofree char *provenance = bw_describe_provenance (answer);

  word_number (wording, &answer->number);
  wording->provenance = bw_capitalize (provenance);
  return wording;
}

static const BwJobKind wording_job = { compute_wording, wording_free };

static void
show_wording (BwAnswerRow *self, const Wording *wording)
{
  gboolean stacked = wording && is_long (wording->value);

  gtk_label_set_text (self->value, wording ? wording->value : "—");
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
  const Wording *wording = bw_job_get_result (self->job);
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

  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCE ("answer-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, title);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, result);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, numbers);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, value);
  gtk_widget_class_bind_template_child (widget_class, BwAnswerRow, detail);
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
bw_answer_row_ask (BwAnswerRow *self, const BwQuestion *question)
{
  bw_job_ask (self->job, self->quantity, question);
}

void
bw_answer_row_show_provenance (BwAnswerRow *self, BwAnswerRow *next)
{
  const char *text = gtk_label_get_text (self->provenance);
  gboolean repeated = next && g_str_equal (text, gtk_label_get_text (next->provenance));

  gtk_widget_set_visible (GTK_WIDGET (self->provenance), *text && !repeated);
}
