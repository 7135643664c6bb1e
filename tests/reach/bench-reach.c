/* Distance maps, against the textbook breadth-first search with a queue. */
#include "bench/bench.h"

typedef struct
{
  int side;
  int start; /* its row and its column */
  int range;
  int leaps[8][2];
  gint32 *distances;
} Textbook;

static inline void
search_with_queue (Textbook *book, int range)
{
  int side = book->side;
  gsize area = (gsize) side * side, head = 0, tail = 0;
  gint32 *distances = g_new (gint32, area);
  g_autofree gint32 *queue = g_new (gint32, area);

  for (gsize i = 0; i < area; i++)
    distances[i] = BW_MAP_NO_VALUE;
  queue[tail++] = book->start * side + book->start;
  distances[queue[0]] = 0;

  while (head < tail)
    {
      int square = queue[head++];

      for (int i = 0; i < 8; i++)
        for (int n = 1; n <= range; n++)
          {
            int row = square / side + n * book->leaps[i][0];
            int col = square % side + n * book->leaps[i][1];

            if (row < 0 || row >= side || col < 0 || col >= side)
              break;
            if (distances[row * side + col] == BW_MAP_NO_VALUE)
              {
                distances[row * side + col] = distances[square] + 1;
                queue[tail++] = row * side + col;
              }
          }
    }
  g_free (book->distances);
  book->distances = distances;
}

/* A leaper gets its own copy of the loop, as it would in a program written for it. */
static void
run_textbook (gpointer data)
{
  Textbook *book = data;

  if (book->range == 1)
    search_with_queue (book, 1);
  else
    search_with_queue (book, book->range);
}

static void
compare_maps (const char *piece, Textbook book, double target)
{
  BwRegion board = { 0, 0, book.side, book.side };
  g_autofree char *work = g_strdup_printf ("%s distance map, N = %d", piece, book.side);
  g_autofree char *arguments = g_strdup_printf ("reach --piece %s --board %d --from %d,%d", piece,
                                                book.side, book.start, book.start);
  double theirs = bench_time (run_textbook, &book), ours;
  g_autoptr (BwAnswer) expected =
      bw_answer_new_map (bw_map_new_integers (board, board, book.distances));
  g_autoptr (BwAnswer) answer = bench_solve (arguments, "distance-map", 1, &ours);

  bench_report (work, "queue BFS", theirs, ours, target, bw_answer_agrees (answer, expected));
}

static void
bench_knight_map (void)
{
  Textbook book = {
    .side = 2001,
    .start = 1000,
    .range = 1,
    .leaps = { { -2, -1 },
               { -2, 1 },
               { -1, -2 },
               { -1, 2 },
               { 1, -2 },
               { 1, 2 },
               { 2, -1 },
               { 2, 1 } },
  };

  compare_maps ("knight", book, 2);
}

static void
bench_queen_map (void)
{
  Textbook book = {
    .side = 500,
    .range = 499,
    .leaps = { { -1, -1 },
               { -1, 0 },
               { -1, 1 },
               { 0, -1 },
               { 0, 1 },
               { 1, -1 },
               { 1, 0 },
               { 1, 1 } },
  };

  compare_maps ("queen", book, 10);
}

const BenchCase bench_reach_cases[] = {
  { "reach-knight-map", bench_knight_map },
  { "reach-queen-map", bench_queen_map },
  { NULL },
};
