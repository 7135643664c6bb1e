#include "place/methods.h"
#include "place/pieces.h"

#include <glib/gi18n.h>

static gboolean
always (const BwQuestion *question)
{
  return TRUE;
}

static gboolean
has_two_like_pieces (const BwQuestion *question)
{
  return question->groups->len == 1 && bw_question_count (question) == 2
         && question->fixed->len == 0;
}

static BwAnswer *
probability_from_count (const BwTask *task, const BwAnswer *count)
{
  /* Where nothing is safe, the total may be too long to hold. */
  if (mpq_sgn (count->number.exact) == 0)
    return bw_answer_new_integer (0);

  BwAnswer *answer = bw_answer_new_number ();
  mpz_t total;

  mpz_init (total);
  bw_place_total (total, task->question);
  bw_number_set_ratio (&answer->number, mpq_numref (count->number.exact), total);
  mpz_clear (total);
  return answer;
}

static BwAnswer *
complement (const BwTask *task, const BwAnswer *probability)
{
  BwAnswer *answer = bw_answer_new_integer (1);

  mpq_sub (answer->number.exact, answer->number.exact, probability->number.exact);
  return answer;
}

static BwAnswer *
sum_of_counts (const BwTask *task, const BwAnswer *counts)
{
  BwAnswer *answer = bw_answer_new_integer (0);

  for (gsize i = 0; i < counts->series.length; i++)
    mpq_add (answer->number.exact, answer->number.exact, counts->series.values[i].exact);
  return answer;
}

static BwAnswer *
maximum_from_counts (const BwTask *task, const BwAnswer *counts)
{
  gsize last = counts->series.length - 1;

  if (mpq_sgn (counts->series.values[last].exact) == 0)
    return bw_answer_new_number ();
  return bw_answer_new_integer (last);
}

#define ROW(id, ...) [id] = { id, __VA_ARGS__ }

static const BwQuantity quantities[BW_PLACE_N_QUANTITIES] = {
  ROW (BW_PLACE_PROBABILITY, "probability", N_ ("Chance that no piece attacks another"),
       BW_ANSWER_NUMBER, BW_QUANTITY_CHANCE, always, &quantities[BW_PLACE_COUNT],
       probability_from_count),
  ROW (BW_PLACE_ATTACK_PROBABILITY, "attack-probability", N_ ("Chance of an attack"),
       BW_ANSWER_NUMBER, BW_QUANTITY_CHANCE, always, &quantities[BW_PLACE_PROBABILITY], complement),
  ROW (BW_PLACE_COUNT, "count", N_ ("Safe placements"), BW_ANSWER_NUMBER, BW_QUANTITY_COUNT,
       always),
  ROW (BW_PLACE_TOTAL, "total", N_ ("All placements"), BW_ANSWER_NUMBER, BW_QUANTITY_COUNT, always),
  ROW (BW_PLACE_SAFE_MAP, "safe-map", N_ ("Squares safe for a second piece"), BW_ANSWER_MAP, 0,
       has_two_like_pieces),
  ROW (BW_PLACE_ATTACKED_MAP, "attacked-map", N_ ("Squares under attack"), BW_ANSWER_MAP, 0,
       has_two_like_pieces),
  ROW (BW_PLACE_OCCUPANCY_MAP, "occupancy-map", N_ ("Safe placements that use each square"),
       BW_ANSWER_MAP),
  ROW (BW_PLACE_FREE_MAP, "free-map", N_ ("Squares still free for another piece"), BW_ANSWER_MAP),
  ROW (BW_PLACE_EXAMPLE, "example", N_ ("One safe placement"), BW_ANSWER_PLACEMENTS),
  ROW (BW_PLACE_LIST, "list", N_ ("Every safe placement"), BW_ANSWER_PLACEMENTS),
  ROW (BW_PLACE_COUNTS, "counts", N_ ("Safe placements by number of pieces"), BW_ANSWER_SERIES,
       BW_QUANTITY_COUNT),
  ROW (BW_PLACE_ALL, "all", N_ ("Safe placements of any number of pieces"), BW_ANSWER_NUMBER,
       BW_QUANTITY_COUNT, NULL, &quantities[BW_PLACE_COUNTS], sum_of_counts),
  ROW (BW_PLACE_MAXIMUM, "maximum", N_ ("Most pieces that fit"), BW_ANSWER_NUMBER, 0, NULL,
       &quantities[BW_PLACE_COUNTS], maximum_from_counts),
};

static gboolean
check (const BwTask *task, GError **error)
{
  if (bw_place_varies_count (task) && task->question->groups->len > 1)
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("The quantity “%s” varies the number of pieces, so they must all be alike. "
                       "Use --piece in place of --set."),
                    task->quantity->name);
  return TRUE;
}

static const BwMethod *const methods[] = {
  &bw_place_reference,
  &bw_place_binomial,
  &bw_place_pigeonhole,
  &bw_place_pair_formula,
  &bw_place_pair_scan,
  &bw_place_lookup,
  &bw_place_backtrack,
  &bw_place_queens,
  &bw_place_frontier,
  &bw_place_frontier_modular,
  &bw_place_scatter,
  &bw_place_fail_first,
  NULL,
};

const BwTopic bw_place_topic = {
  .name = "place",
  .title = N_ ("Place"),
  .summary = N_ ("How likely are pieces dropped at random to leave each other in peace?"),
  .default_piece = "queen",
  .quantities = quantities,
  .n_quantities = BW_PLACE_N_QUANTITIES,
  .methods = methods,
  .check = check,
};
