#include "textbook.h"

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

double
bench_textbook_queens (guint side, guint64 *solutions)
{
  static Queens queens[32];
  static double seconds[G_N_ELEMENTS (queens)];

  if (queens[side].side != side)
    {
      queens[side].side = side;
      seconds[side] = bench_time (count_textbook, &queens[side]);
    }
  *solutions = queens[side].solutions;
  return seconds[side];
}
