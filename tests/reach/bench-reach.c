/* Distance maps, against the textbook breadth-first search with a queue, and proofs against 4ti2.
 */
#include "bench/bench.h"
#include "groebner.h"
#include "support/ask.h"

#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#define KNIGHT_SIDE 2001
#define QUEEN_SIDE 500
#define N_LEAPS 8
#define MOST_BYTES_PER_SQUARE 4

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
      gint32 distance = distances[square] + 1;

#pragma GCC unroll 8
      for (int i = 0; i < N_LEAPS; i++)
        for (int n = 1; n <= range; n++)
          {
            int row = from_row + n * leaps[i][0];
            int col = from_col + n * leaps[i][1];

            if (row < 0 || row >= side || col < 0 || col >= side)
              break;
            if (distances[row * side + col] == BW_MAP_NO_VALUE)
              {
                distances[row * side + col] = distance;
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

/* The most bytes that have been resident since the last call, or 0 if the system does not say. */
static double
take_peak_memory (void)
{
  g_autofree char *status = NULL;
  const char *line;
  FILE *reset;

  if (!g_file_get_contents ("/proc/self/status", &status, NULL, NULL)
      || (line = strstr (status, "VmHWM:")) == NULL)
    return 0;
#ifdef __GLIBC__
  malloc_trim (0); /* or freed pages would be used again without being counted */
#endif
  reset = fopen ("/proc/self/clear_refs", "w");
  if (reset == NULL)
    return 0;
  fputs ("5", reset);
  return fclose (reset) == 0 ? 1024 * g_ascii_strtod (line + strlen ("VmHWM:"), NULL) : 0;
}

static void
bench_knight_memory (void)
{
  const double theirs = 2 * sizeof (gint32); /* a distance and a place in the queue */
  g_autoptr (BwAnswer) answer = NULL;
  double before, ours;

  take_peak_memory ();
  before = take_peak_memory ();
  answer = test_solve ("reach --board " G_STRINGIFY (KNIGHT_SIDE) " --from 1000,1000",
                                                     "distance-map", 1, NULL);
  ours = (take_peak_memory () - before) / (KNIGHT_SIDE * KNIGHT_SIDE);
  if (ours > 0)
    bench_report ("knight distance map, N = " G_STRINGIFY (KNIGHT_SIDE) ", peak bytes a square", "queue BFS", theirs, ours,
        theirs / MOST_BYTES_PER_SQUARE, answer != NULL);
  else
    fputs ("Skipping the map's memory: this system does not report its peak.\n", stderr);
}

static void
bench_queen_map (void)
{
  compare_maps ("queen", QUEEN_SIDE, search_queen, 10);
}

/* Ours proves all three formulas; 4ti2 finds only the basis from which `ring` follows. */
static void
compare_proofs (const char *piece, double target)
{
  g_autofree char *arguments = g_strconcat ("reach --board inf --piece ", piece, NULL);
  g_autoptr (BwQuestion) question = test_question (arguments);
  g_autofree char *work = g_strconcat ("proved formulas, ", question->piece->title, NULL);
  g_autoptr (Groebner) basis = groebner_new (question);
  double ours;
  g_autoptr (BwAnswer) answer = bench_solve (arguments, "formula", 1, &ours);

  bench_report (work, "4ti2-groebner", basis->seconds, ours, target,
                groebner_confirms (basis, answer->formulas->pdata[0]));
}

static void
bench_proofs (void)
{
  if (!groebner_is_installed ())
    {
      fputs ("Skipping the proofs: 4ti2 is not installed.\n", stderr);
      return;
    }
  compare_proofs ("knight", 1);
  compare_proofs ("zebra", 1);
  compare_proofs ("antelope", 1);
  compare_proofs ("gnu", 1);
  compare_proofs ("7,12", 5);
}

const BenchCase bench_reach_cases[] = {
  { "reach-knight-map", bench_knight_map },
  { "reach-knight-memory", bench_knight_memory },
  { "reach-queen-map", bench_queen_map },
  { "reach-proofs", bench_proofs },
  { NULL },
};
