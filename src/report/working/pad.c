#include "report/working/pad.h"

#include "engine/solve.h"
#include "report/formula-text.h"
#include "report/number-text.h"
#include "report/provenance.h"

/* By its estimate, so that the working of a question is the same on every machine. */
#define MOST_SIDE_SECONDS 0.5
#define SPOKEN_DIGITS 6

static void
step_free (gpointer data)
{
  BwStep *step = data;

  g_free (step->sentence);
  g_ptr_array_unref (step->equations);
  g_free (step);
}

static void
integer_free (gpointer data)
{
  mpz_clear (data);
  g_free (data);
}

void
bw_pad_init (BwPad *pad, const BwTask *task, BwRun *run)
{
  *pad = (BwPad){
    .question = task->question,
    .id = task->quantity->id,
    .run = run,
    .steps = g_ptr_array_new_with_free_func (step_free),
    .texts = g_ptr_array_new_with_free_func (g_free),
    .integers = g_ptr_array_new_with_free_func (integer_free),
    .answers = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_answer_unref),
  };
}

void
bw_pad_clear (BwPad *pad)
{
  g_ptr_array_unref (pad->steps);
  g_ptr_array_unref (pad->texts);
  g_ptr_array_unref (pad->integers);
  g_ptr_array_unref (pad->answers);
}

void
bw_pad_say (BwPad *pad, const char *format, ...)
{
  BwStep *step = g_new (BwStep, 1);
  va_list arguments;

  va_start (arguments, format);
  *step = (BwStep){ g_strdup_vprintf (format, arguments), g_ptr_array_new_with_free_func (g_free) };
  va_end (arguments);
  g_ptr_array_add (pad->steps, step);
}

void
bw_pad_show (BwPad *pad, const char *format, ...)
{
  BwStep *step = pad->steps->pdata[pad->steps->len - 1];
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (step->equations, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
bw_pad_show_result (BwPad *pad)
{
  if (pad->number != NULL && pad->number->kind <= BW_NUMBER_EXACT)
    bw_pad_show (pad, "%s", bw_pad_value (pad, pad->number));
}

static const char *
join_terms (BwPad *pad, const BwSeries *series, const char *separator)
{
  GString *terms = g_string_new (NULL);

  for (gsize i = 0; i < MIN (series->length, BW_MOST_TERMS); i++)
    g_string_append_printf (terms, "%s%s", i > 0 ? separator : "",
                            bw_pad_number (pad, &series->values[i]));
  if (series->length > BW_MOST_TERMS)
    g_string_append_printf (terms, "%s…", separator);
  return bw_pad_keep (pad, g_string_free (terms, FALSE));
}

void
bw_pad_show_terms (BwPad *pad, const BwSeries *series)
{
  if (series != NULL && series->length > 0)
    bw_pad_show (pad, "%s", join_terms (pad, series, ", "));
}

void
bw_pad_show_sum (BwPad *pad, const BwSeries *series, const mpz_t sum)
{
  if (series != NULL && series->length > 1)
    bw_pad_show (pad, "%s = %s", join_terms (pad, series, " + "), bw_pad_integer (pad, sum));
  else
    bw_pad_show (pad, "%s", bw_pad_integer (pad, sum));
}

/* As a second sentence of the last step. */
static void
say_reduction (BwPad *pad, const mpz_t factor)
{
  BwStep *step = pad->steps->pdata[pad->steps->len - 1];
  g_autofree char *first = step->sentence;
  g_autofree char *second = g_strdup_printf (
      _ ("Dividing above and below by %s puts it in lowest terms."), bw_pad_integer (pad, factor));

  step->sentence = g_strjoin (" ", first, second, NULL);
}

void
bw_pad_show_share (BwPad *pad, const mpz_t part, const mpz_t whole)
{
  const char *above = bw_pad_integer (pad, part), *below = bw_pad_integer (pad, whole);
  mpz_ptr factor = bw_pad_new_integer (pad, 0);

  mpz_divexact (factor, whole, mpq_denref (pad->exact));
  if (bw_number_is_integer (pad->number))
    bw_pad_show (pad, "%s/%s = %s", above, below, bw_pad_value (pad, pad->number));
  else if (mpz_cmp_ui (factor, 1) == 0)
    bw_pad_show (pad, "%s", bw_pad_value (pad, pad->number));
  else
    {
      say_reduction (pad, factor);
      bw_pad_show (pad, "%s/%s = %s", above, below, bw_pad_value (pad, pad->number));
    }
}

void
bw_pad_show_formula_at (BwPad *pad, const BwFormula *formula, gint64 at)
{
  guint remainder = at % formula->period;
  const char *place = bw_pad_count (pad, at);
  g_autofree char *general = bw_formula_case_to_text (formula, remainder, BW_TYPE_UNICODE);
  g_autofree char *range = bw_formula_range_to_text (formula, remainder, BW_TYPE_UNICODE);
  g_autofree char *filled = bw_formula_case_filled_in (formula, remainder, place);
  g_auto (BwNumber) value;

  bw_number_init (&value);
  bw_pad_show (pad, "%s", general);
  if (fmpq_poly_degree (&formula->cases[remainder]) < 1)
    return;

  bw_formula_evaluate (&value, formula, at);
  /* Translators: a range such as "k ≥ 5", a variable such as k, and its value. */
  bw_pad_say (pad, _ ("That holds for %s, so put %c = %s."), range, formula->variable, place);
  bw_pad_show (pad, "%s = %s", filled, bw_pad_number (pad, &value));
}

const char *
bw_pad_keep (BwPad *pad, char *text)
{
  g_ptr_array_add (pad->texts, text);
  return text;
}

const char *
bw_pad_count (BwPad *pad, gint64 count)
{
  return bw_pad_integer (pad, bw_pad_new_integer (pad, count));
}

const char *
bw_pad_integer (BwPad *pad, const mpz_t value)
{
  return bw_pad_keep (pad, bw_readable_integer (value, BW_MOST_READABLE_DIGITS));
}

const char *
bw_pad_number (BwPad *pad, const BwNumber *number)
{
  return bw_pad_keep (pad, bw_readable_number (number, BW_MOST_READABLE_DIGITS));
}

const char *
bw_pad_value (BwPad *pad, const BwNumber *number)
{
  const char *text = bw_pad_number (pad, number);

  if (number->kind != BW_NUMBER_EXACT || bw_number_is_integer (number))
    return text;

  gboolean is_whole = bw_number_decimal_is_exact (number);
  g_autofree char *decimal = bw_readable_decimal (
      bw_number_to_decimal (number, is_whole ? BW_MOST_DIGITS : SPOKEN_DIGITS));

  return bw_pad_keep (pad, g_strconcat (text, is_whole ? " = " : " ≈ ", decimal, NULL));
}

mpz_ptr
bw_pad_new_integer (BwPad *pad, gint64 value)
{
  mpz_ptr integer = g_malloc (sizeof (mpz_t));

  mpz_init_set_si (integer, value);
  g_ptr_array_add (pad->integers, integer);
  return integer;
}

mpz_ptr
bw_pad_open_squares (BwPad *pad)
{
  const BwBoard *board = pad->question->board;
  mpz_ptr squares = bw_pad_new_integer (pad, board->rows);

  mpz_mul_si (squares, squares, board->cols);
  mpz_sub_ui (squares, squares, (gulong) board->holes->len + board->walls->len);
  return squares;
}

mpz_ptr
bw_pad_part_of (BwPad *pad, const mpq_t share, const mpz_t whole)
{
  mpz_ptr part = bw_pad_new_integer (pad, 0);

  mpz_divexact (part, whole, mpq_denref (share));
  mpz_mul (part, part, mpq_numref (share));
  return part;
}

void
bw_pad_explain (BwPad *pad, const BwExplainer *explainers, gsize count)
{
  if ((gsize) pad->id < count && explainers[pad->id] != NULL)
    explainers[pad->id](pad);
  else if (pad->answer != NULL)
    {
      bw_pad_say (pad, _ ("Method: %s."), bw_pad_keep (pad, bw_describe_provenance (pad->answer)));
      bw_pad_show_result (pad);
      bw_pad_show_terms (pad, pad->series);
    }
}

const BwAnswer *
bw_pad_ask (BwPad *pad, const BwQuestion *question, int id)
{
  BwTask task = { question, &question->topic->quantities[id], BW_PRECISION_EXACT };
  /* A forced method and a ledger are for the main question alone. */
  char *method = g_steal_pointer (&pad->run->method);
  BwLedger *ledger = g_steal_pointer (&pad->run->ledger);
  BwAnswer *answer = NULL;
  BwPlan plan;

  if (bw_plan (&plan, &task, pad->run, NULL) && plan.cost.seconds <= MOST_SIDE_SECONDS)
    answer = bw_solve (&task, pad->run, NULL);
  pad->run->method = method;
  pad->run->ledger = ledger;
  if (answer == NULL)
    return NULL;
  g_ptr_array_add (pad->answers, answer);
  return answer->status <= BW_STATUS_PUBLISHED ? answer : NULL;
}

mpz_srcptr
bw_pad_ask_integer (BwPad *pad, int id)
{
  const BwAnswer *answer = bw_pad_ask (pad, pad->question, id);

  return answer != NULL && bw_number_is_integer (&answer->number)
             ? mpq_numref (answer->number.exact)
             : NULL;
}
