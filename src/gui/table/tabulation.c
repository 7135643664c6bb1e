#include "gui/table/tabulation.h"

#include "gui/background.h"

#define COLLECT_MS 150

struct _BwTabulation
{
  GObject parent_instance;

  BwQuestion *question;
  BwTableOrder order;
  BwCache *cache;

  BwJobState state;
  BwSweeper *sweeper; /* the only one whose rows are wanted; NULL unless busy or done */
  guint timer;
  GError *error;

  GStrv headings;
  char *caption;
  GListStore *rows;
  BwMarks marks;
  BwFigure *plots[2];
};

G_DEFINE_FINAL_TYPE (BwTabulation, bw_tabulation, G_TYPE_OBJECT)

static guint changed_signal, headings_signal;

static gboolean
is_busy (BwTabulation *self)
{
  return self->state == BW_JOB_STARTING || self->state == BW_JOB_RUNNING;
}

static void
set_state (BwTabulation *self, BwJobState state)
{
  self->state = state;
  if (!is_busy (self))
    g_clear_handle_id (&self->timer, g_source_remove);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes the headings and the caption of @harvest, if it has them. */
static void
begin_table (BwTabulation *self, BwHarvest *harvest)
{
  g_list_store_remove_all (self->rows);
  g_clear_pointer (&self->plots[0], bw_figure_unref);
  g_clear_pointer (&self->plots[1], bw_figure_unref);
  self->marks = 0;
  g_strfreev (self->headings);
  self->headings = g_steal_pointer (&harvest->headings);
  g_free (self->caption);
  self->caption = g_steal_pointer (&harvest->caption);
  g_signal_emit (self, headings_signal, 0);
}

static void
collect (BwTabulation *self)
{
  g_auto (BwHarvest) harvest = bw_sweeper_collect (self->sweeper);

  if (self->state == BW_JOB_STARTING || harvest.headings)
    begin_table (self, &harvest);

  for (guint i = 0; i < harvest.rows->len; i++)
    self->marks |= bw_table_row_get_marks (harvest.rows->pdata[i]);
  if (harvest.rows->len > 0)
    g_list_store_splice (self->rows, g_list_model_get_n_items (G_LIST_MODEL (self->rows)), 0,
                         harvest.rows->pdata, harvest.rows->len);

  for (int i = 0; i < 2; i++)
    if (harvest.plots[i])
      {
        g_clear_pointer (&self->plots[i], bw_figure_unref);
        self->plots[i] = g_steal_pointer (&harvest.plots[i]);
      }
}

static gboolean
on_timer (gpointer data)
{
  collect (data);
  set_state (data, BW_JOB_RUNNING);
  return G_SOURCE_CONTINUE;
}

static void
sweep_in_thread (GTask *task, gpointer source, gpointer sweeper, GCancellable *cancellable)
{
  GError *error = NULL;

  if (bw_sweeper_run (sweeper, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
release_in_thread (GTask *task, gpointer source, gpointer sweeper, GCancellable *cancellable)
{
  bw_sweeper_unref (sweeper);
  g_task_return_boolean (task, TRUE);
}

/* A long table is slow even to free. */
static void
discard (BwTabulation *self)
{
  if (!self->sweeper)
    return;

  bw_sweeper_stop (self->sweeper);
  bw_run_in_background (NULL, release_in_thread, g_steal_pointer (&self->sweeper), NULL, NULL);
}

static void
on_swept (GObject *source, GAsyncResult *result, gpointer unused)
{
  BwTabulation *self = BW_TABULATION (source);

  if (g_task_get_task_data (G_TASK (result)) != self->sweeper)
    return;

  collect (self);
  if (!g_task_propagate_boolean (G_TASK (result), &self->error))
    discard (self);
  set_state (self, self->error ? BW_JOB_FAILED : BW_JOB_DONE);
}

static void
start (BwTabulation *self)
{
  self->sweeper = bw_sweeper_new (bw_table_order_to_options (&self->order, self->question),
                                  bw_table_order_to_request (&self->order), self->cache);
  bw_run_in_background (self, sweep_in_thread, bw_sweeper_ref (self->sweeper),
                        (GDestroyNotify) bw_sweeper_unref, on_swept);

  /* The moment is not prolonged, or a stream of changes would keep an old table on view. */
  if (!self->timer)
    self->timer = g_timeout_add (COLLECT_MS, on_timer, self);
  set_state (self, BW_JOB_STARTING);
}

static void
bw_tabulation_finalize (GObject *object)
{
  BwTabulation *self = BW_TABULATION (object);

  discard (self);
  g_clear_pointer (&self->plots[0], bw_figure_unref);
  g_clear_pointer (&self->plots[1], bw_figure_unref);
  g_object_unref (self->rows);
  g_strfreev (self->headings);
  g_free (self->caption);
  g_clear_error (&self->error);
  bw_cache_unref (self->cache);
  bw_question_unref (self->question);
  G_OBJECT_CLASS (bw_tabulation_parent_class)->finalize (object);
}

static void
bw_tabulation_class_init (BwTabulationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bw_tabulation_finalize;
  changed_signal = g_signal_new ("changed", BW_TYPE_TABULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  headings_signal = g_signal_new ("headings", BW_TYPE_TABULATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
bw_tabulation_init (BwTabulation *self)
{
  self->rows = g_list_store_new (BW_TYPE_TABLE_ROW);
  self->cache = bw_cache_new ();
}

BwTabulation *
bw_tabulation_new (const BwQuestion *question)
{
  BwTabulation *self = g_object_new (BW_TYPE_TABULATION, NULL);

  self->question = bw_question_ref (question);
  return self;
}

static gboolean
begin_alike (const BwTableOrder *a, const BwTableOrder *b)
{
  return a->axis == b->axis && a->first == b->first && a->only == b->only
         && a->precision == b->precision;
}

void
bw_tabulation_ask (BwTabulation *self, const BwTableOrder *order)
{
  discard (self);
  g_clear_error (&self->error);
  if (!order)
    {
      begin_table (self, &(BwHarvest){ NULL });
      set_state (self, BW_JOB_IDLE);
      return;
    }

  /* A method may go on from an earlier answer, which can change how many digits are certain. So
   * the cache holds only what the command line's would. */
  if (!begin_alike (order, &self->order))
    {
      bw_cache_unref (self->cache);
      self->cache = bw_cache_new ();
    }
  self->order = *order;
  start (self);
}

void
bw_tabulation_stop (BwTabulation *self)
{
  if (!is_busy (self))
    return;

  collect (self);
  discard (self);
  set_state (self, BW_JOB_STOPPED);
}

void
bw_tabulation_resume (BwTabulation *self)
{
  if (self->state == BW_JOB_STOPPED)
    start (self);
}

BwJobState
bw_tabulation_get_state (BwTabulation *self)
{
  return self->state;
}

const BwQuestion *
bw_tabulation_get_question (BwTabulation *self)
{
  return self->question;
}

const BwTableOrder *
bw_tabulation_get_order (BwTabulation *self)
{
  return &self->order;
}

GListModel *
bw_tabulation_get_rows (BwTabulation *self)
{
  return G_LIST_MODEL (self->rows);
}

const char *const *
bw_tabulation_get_headings (BwTabulation *self)
{
  return (const char *const *) self->headings;
}

const char *
bw_tabulation_get_caption (BwTabulation *self)
{
  return self->caption ? self->caption : "";
}

BwMarks
bw_tabulation_get_marks (BwTabulation *self)
{
  return self->marks;
}

BwFigure *
bw_tabulation_get_plot (BwTabulation *self, gboolean logarithmic)
{
  return self->plots[logarithmic ? 1 : 0];
}

double
bw_tabulation_get_progress (BwTabulation *self)
{
  double rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));

  return MIN (1, (rows + bw_sweeper_get_row_progress (self->sweeper))
                     / (double) (self->order.last - self->order.first + 1));
}

const GError *
bw_tabulation_get_error (BwTabulation *self)
{
  return self->error;
}

BwSweeper *
bw_tabulation_get_finished (BwTabulation *self)
{
  return self->state == BW_JOB_DONE ? self->sweeper : NULL;
}
