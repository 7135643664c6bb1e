/* Distance maps, against the textbook breadth-first search with a queue. */
#include "bench/bench.h"

#define KNIGHT_SIDE 2001
#define QUEEN_SIDE 500
#define N_LEAPS 8

/* From the centre. It is inlined, so each piece gets the loop that a program for it would have. */
static inline __attribute__ ((always_inline)) void
search_with_queue (int side, const int leaps[N_LEAPS][2], int range, gint32 **map)
{
  gsize area = (gsize) side * side, head = 0, tail = 0;
  gint32 *distances = g_new (gint32, area);
  g_autofree gint32 *queue = g_new (gint32, area);

  for (gsize i = 0; i < area; i++)
    distances[i] = BW_MAP_NO_VALUE;
  queue[tail++] = side / 2 * side + side / 2;
  distances[queue[0]] = 0;

  while (head < tail)
    {
      int square = queue[head++];
      int from_row = square / side, from_col = square % side;

      for (int i = 0; i < N_LEAPS; i++)
        for (int n = 1; n <= range; n++)
          {
            int row = from_row + n * leaps[i][0];
            int col = from_col + n * leaps[i][1];

            if (row < 0 || row >= side || col < 0 || col >= side)
              break;
            if (distances[row * side + col] == BW_MAP_NO_VALUE)
              {
                distances[row * side + col] = distances[square] + 1;
                queue[tail++] = row * side + col;
              }
          }
    }
  g_free (*map);
  *map = distances;
}

static void
search_knight (gpointer map)
{
  static const int leaps[N_LEAPS][2] = { { -2, -1 }, { -2, 1 }, { -1, -2 }, { -1, 2 },
                                         { 1, -2 },  { 1, 2 },  { 2, -1 },  { 2, 1 } };

  search_with_queue (KNIGHT_SIDE, leaps, 1, map);
}

static void
search_queen (gpointer map)
{
  static const int leaps[N_LEAPS][2] = { { -1, -1 }, { -1, 0 }, { -1, 1 }, { 0, -1 },
                                         { 0, 1 },   { 1, -1 }, { 1, 0 },  { 1, 1 } };

  search_with_queue (QUEEN_SIDE, leaps, QUEEN_SIDE, map);
}

static void
compare_maps (const char *piece, int side, void (*textbook) (gpointer map), double target)
{
  BwRegion board = { 0, 0, side, side };
  g_autofree char *work = g_strdup_printf ("%s distance map, N = %d", piece, side);
  g_autofree char *arguments =
      g_strdup_printf ("reach --piece %s --board %d --from %d,%d", piece, side, side / 2, side / 2);
  gint32 *distances = NULL;
  double theirs = bench_time (textbook, &distances), ours;
  g_autoptr (BwAnswer) expected = bw_answer_new_map (bw_map_new_integers (board, board, distances));
  g_autoptr (BwAnswer) answer = bench_solve (arguments, "distance-map", 1, &ours);

  bench_report (work, "queue BFS", theirs, ours, target, bw_answer_agrees (answer, expected));
}

static void
bench_knight_map (void)
{
  compare_maps ("knight", KNIGHT_SIDE, search_knight, 2);
}

static void
bench_queen_map (void)
{
  compare_maps ("queen", QUEEN_SIDE, search_queen, 10);
}

const BenchCase bench_reach_cases[] = {
  { "reach-knight-map", bench_knight_map },
  { "reach-queen-map", bench_queen_map },
  { NULL },
};
