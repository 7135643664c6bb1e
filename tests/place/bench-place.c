/* Placements against textbook bitmask backtracking. */
#include "bench/bench.h"

typedef struct
{
  guint side;
  guint64 solutions;
} Queens;

static guint64
complete (guint32 all, guint32 columns, guint32 falling, guint32 rising)
{
  guint64 solutions = 0;

  if (columns == all)
    return 1;
  for (guint32 open = all & ~(columns | falling | rising); open != 0; open &= open - 1)
    {
      guint32 queen = open & -open;

      solutions += complete (all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
  return solutions;
}

/* With the first row halved. */
static void
count_textbook (gpointer data)
{
  Queens *queens = data;

  queens->solutions = 0;
  for (guint col = 0; 2 * col < queens->side; col++)
    {
      guint32 queen = 1u << col;

      queens->solutions += (2 * col + 1 == queens->side ? 1 : 2)
                           * complete ((1u << queens->side) - 1, queen, queen << 1, queen >> 1);
    }
}

static gboolean
is_count (const BwAnswer *answer, guint64 expected)
{
  return mpq_cmp_ui (answer->number.exact, expected, 1) == 0;
}

static void
bench_queens (void)
{
  Queens textbook = { 16 };
  double baseline = bench_time (count_textbook, &textbook), ours;
  g_autoptr (BwAnswer) answer = bench_solve ("place --board 16 --count 16", "count", 1, &ours);

  bench_report ("16 queens", "bitmask backtracking, first row halved", baseline, ours, 12,
                is_count (answer, textbook.solutions));
}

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
  compare_threads ("17 queens, two threads", "place --board 17 --count 17");
  compare_threads ("8 queens on 12x12, two threads", "place --board 12 --count 8");
}

/* The yardstick answers another question, so each side is checked against its known value: OEIS
 * A000170 for the queens, and for the set the count that programs for this exercise agree on. */
static void
bench_mixed_set (void)
{
  Queens textbook = { 15 };
  double baseline = bench_time (count_textbook, &textbook), ours;
  g_autoptr (BwAnswer) answer =
      bench_solve ("place --board 7 --set 'king:2 queen:2 bishop:2 knight:1'", "count", 1, &ours);

  bench_report ("2 kings, 2 queens, 2 bishops and a knight on 7x7", "textbook 15 queens", baseline,
                ours, 1, textbook.solutions == 2279184 && is_count (answer, 3063828));
}

const BenchCase bench_place_cases[] = {
  { "place-queens", bench_queens },
  { "place-threads", bench_threads },
  { "place-mixed-set", bench_mixed_set },
  { NULL },
};
