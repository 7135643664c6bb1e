/* Placements against a yardstick, and on two threads against one. */
#include "bench/bench.h"
#include "queens/textbook.h"

static void
compare_threads (const char *work, const char *arguments)
{
  double one, two;
  g_autoptr (BwAnswer) alone = bench_solve (arguments, "count", 1, &one);
  g_autoptr (BwAnswer) shared = bench_solve (arguments, "count", 2, &two);

  bench_report (work, "one thread", one, two, 1.8, bw_answer_agrees (alone, shared));
}

static void
bench_threads (void)
{
  compare_threads ("18 queens, two threads", "place --board 18 --count 18");
  compare_threads ("17 queens by backtracking, two threads",
                   "place --board 17 --count 17 --method queens");
  compare_threads ("8 queens on 12x12, two threads", "place --board 12 --count 8");
}

/* The yardstick answers another question, so each side is checked against its known value: OEIS
 * A000170 for the queens, and for the set the count that programs for this exercise agree on. */
static void
bench_mixed_set (void)
{
  guint64 solutions;
  double baseline = bench_textbook_queens (15, &solutions), ours;
  g_autoptr (BwAnswer) answer =
      bench_solve ("place --board 7 --set 'king:2 queen:2 bishop:2 knight:1'", "count", 1, &ours);

  bench_report ("2 kings, 2 queens, 2 bishops and a knight on 7x7", "textbook 15 queens", baseline,
                ours, 1, solutions == 2279184 && bench_is_count (answer, 3063828));
}

static gboolean
has_sum (const BwSeries *series, const char *expected)
{
  mpq_t rest;

  mpq_init (rest);
  mpq_set_str (rest, expected, 10);
  for (gsize i = 0; i < series->length; i++)
    mpq_sub (rest, rest, series->values[i].exact);

  gboolean is_equal = mpq_sgn (rest) == 0;

  mpq_clear (rest);
  return is_equal;
}

/* Checked against OEIS A000170 and A141243. */
static void
bench_knights (void)
{
  guint64 solutions;
  double baseline = bench_textbook_queens (16, &solutions), ours;
  g_autoptr (BwAnswer) answer = bench_solve ("place --piece knight --board 12", "counts", 1, &ours);

  bench_report ("all k knights on 12x12", "textbook 16 queens", baseline, ours, 1,
                solutions == 14772512 && has_sum (&answer->series, "375615195988659173454092"));
}

const BenchCase bench_place_cases[] = {
  { "place-threads", bench_threads },
  { "place-mixed-set", bench_mixed_set },
  { "place-knights", bench_knights },
  { NULL },
};
