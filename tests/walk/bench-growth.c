/* Peak memory, and how it and the time grow with the board and the moves. Each question is solved
 * in a process of its own, since a process's peak never falls. */
#include "bench-walk.h"
#include "support/ask.h"

#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MOST_MEBIBYTES 1024

typedef struct
{
  double seconds, mebibytes;
} Usage;

static double
find_peak (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

static void
read_every_square (const BwMap *map)
{
  BwRegion region = map->region;

  for (BwSquare square = { 0, 0 }; square.row < region.rows; square.row++)
    for (square.col = 0; square.col < region.cols; square.col++)
      if (!isfinite (bw_map_get_log10 (map, square)))
        g_error ("The map has no value on a square");
}

/* The memory is what solving adds to the process, the code that it runs included. */
static Usage
solve_here (const char *arguments, const char *quantity)
{
  double before = find_peak ();
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (BwAnswer) answer = test_solve (arguments, quantity, 1, &error);

  g_assert_no_error (error);
  if (answer->type == BW_ANSWER_MAP)
    read_every_square (answer->map);
  return (Usage){ g_timer_elapsed (timer, NULL), find_peak () - before };
}

static Usage
measure (const char *precision, gint64 side, gint64 moves, const char *quantity)
{
  g_autofree char *arguments = g_strdup_printf ("walk %s --board %lld --moves %lld", precision,
                                                (long long) side, (long long) moves);
  Usage usage = { 0, 0 };
  int ends[2];

  g_assert_no_errno (pipe (ends));
  pid_t child = fork ();
  if (child == 0)
    {
      usage = solve_here (arguments, quantity);
      _exit (write (ends[1], &usage, sizeof usage) != sizeof usage);
    }
  close (ends[1]);
  if (read (ends[0], &usage, sizeof usage) != sizeof usage)
    g_error ("%s gave no answer", arguments);
  close (ends[0]);
  waitpid (child, NULL, 0);
  return usage;
}

void
bench_walk_memory (void)
{
  Usage usage = measure ("--approx", 10000, 100, "survival-map");

  printf ("| survival map, N = 10,000, K = 100, every square read | | | %.3g, %.0f MiB | | under 1 "
          "GiB%s |\n",
          usage.seconds, usage.mebibytes, usage.mebibytes < MOST_MEBIBYTES ? "" : ", missed");
  fflush (stdout);
}

static void
report_growth (const char *work, const char *change, Usage before, Usage after)
{
  printf ("| %s | %s | %.3g, %.1f MiB | %.3g, %.1f MiB | %.1f times as long | |\n", work, change,
          before.seconds, before.mebibytes, after.seconds, after.mebibytes,
          after.seconds / before.seconds);
  fflush (stdout);
}

void
bench_walk_growth (void)
{
  static const struct
  {
    const char *name, *precision, *quantity;
    gint64 side, moves;
  } bases[] = {
    { "survival", "--approx", "survival", 100, 10000 },
    { "survival", "--approx", "survival", 1000, 100 },
    { "survival", "--approx", "survival", 8, G_GINT64_CONSTANT (100000000000000000) },
    { "exact survival", "", "survival", 8, 1000 },
    { "sequences modulo a prime", "--mod 1000000007", "sequences", 8, 1000000000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bases); i++)
    {
      const char *precision = bases[i].precision, *quantity = bases[i].quantity;
      gint64 side = bases[i].side, moves = bases[i].moves;
      g_autofree char *work = g_strdup_printf ("%s, N = %lld, K = 10^%.0f", bases[i].name,
                                               (long long) side, log10 ((double) moves));
      Usage base = measure (precision, side, moves, quantity);

      report_growth (work, "then N tenfold", base, measure (precision, 10 * side, moves, quantity));
      report_growth (work, "then K tenfold", base, measure (precision, side, 10 * moves, quantity));
    }
}
