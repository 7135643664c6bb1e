#include "walk/field.h"

#include <math.h>

gpointer
bw_field_new (gsize size, const BwFieldKind *kind, const BwTask *task)
{
  BwField *field = g_malloc0 (size);

  *field = (BwField){ kind, bw_stage_new (task) };
  return field;
}

void
bw_field_free (BwField *field)
{
  field->kind->clear (field);
  bw_stage_free (field->stage);
  g_free (field);
}

static gboolean
is_open (const BwField *field, BwSquare real)
{
  return bw_board_cell (field->stage->task.question->board, real) == BW_CELL_OPEN;
}

/* A square that was asked about and dropped is one that the piece cannot get to. */
static void
get_real (gconstpointer data, BwSquare real, BwNumber *value)
{
  const BwField *field = data;
  BwSquare square;

  if (!is_open (field, real))
    value->kind = BW_NUMBER_NONE;
  else if (bw_stage_locate (field->stage, real, &square))
    field->kind->get (field, square, value);
  else
    bw_number_set_integer (value, 0);
}

static double
get_real_log10 (gconstpointer data, BwSquare real)
{
  const BwField *field = data;
  BwSquare square;

  if (!is_open (field, real))
    return NAN;
  if (!bw_stage_locate (field->stage, real, &square))
    return -INFINITY;
  return field->kind->get_log10 (field, square);
}

static void
read_number (const BwField *field, BwNumber *value)
{
  const BwQuestion *question = field->stage->task.question;

  if (field->stage->forwards)
    get_real (field, question->to, value);
  else if (question->from_any)
    field->kind->get_total (field, value);
  else
    get_real (field, question->from, value);
}

BwAnswer *
bw_field_into_answer (BwField *field)
{
  static const BwMapStore store = { get_real, get_real_log10, (GDestroyNotify) bw_field_free };
  const BwTask *task = &field->stage->task;

  if (task->quantity->type == BW_ANSWER_MAP)
    return bw_answer_new_map (bw_map_new (bw_question_region (task->question), &store, field));

  BwAnswer *answer = bw_answer_new_number ();
  read_number (field, &answer->number);
  bw_field_free (field);
  return answer;
}

BwAnswer *
bw_field_walk (BwField *field, BwRun *run, GError **error)
{
  g_autoptr (BwField) owned = field;
  gint64 moves = field->stage->task.question->moves;
  gboolean wants_curve = field->stage->task.quantity->type == BW_ANSWER_SERIES;
  g_autoptr (BwAnswer) curve = wants_curve ? bw_answer_new_series (moves + 1) : NULL;

  for (gint64 done = 0; bw_run_advance (run, done, moves + 1, error); done++)
    {
      if (wants_curve)
        read_number (field, &curve->series.values[done]);
      if (done == moves)
        return wants_curve ? g_steal_pointer (&curve)
                           : bw_field_into_answer (g_steal_pointer (&owned));
      field->kind->step (field, run);
    }
  return NULL;
}
