#include "bench/bench.h"

#include "support/ask.h"

#include <math.h>

#define MOST_CALLS 20
#define PATIENCE_SECONDS 2.0

static gboolean all_agreed = TRUE;

double
bench_time (void (*func) (gpointer data), gpointer data)
{
  g_autoptr (GTimer) total = g_timer_new ();
  double least = INFINITY;

  for (int call = 0; call < MOST_CALLS && g_timer_elapsed (total, NULL) < PATIENCE_SECONDS; call++)
    {
      double start = g_timer_elapsed (total, NULL);

      func (data);
      least = fmin (least, g_timer_elapsed (total, NULL) - start);
    }
  return least;
}

typedef struct
{
  const char *arguments, *quantity;
  guint threads;
  BwAnswer *answer;
} Solving;

static void
solve (gpointer data)
{
  Solving *solving = data;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&solving->answer, bw_answer_unref);
  solving->answer = test_solve (solving->arguments, solving->quantity, solving->threads, &error);
  g_assert_no_error (error);
}

BwAnswer *
bench_solve (const char *arguments, const char *quantity, guint threads, double *seconds)
{
  Solving solving = { arguments, quantity, threads, NULL };

  *seconds = bench_time (solve, &solving);
  return solving.answer;
}

void
bench_report (const char *work, const char *baseline, double baseline_seconds, double our_seconds,
              double target, gboolean agreed)
{
  double ratio = baseline_seconds / our_seconds;

  printf ("| %s | %s | %.3g | %.3g | %.*fx | %gx%s |%s\n", work, baseline, baseline_seconds,
          our_seconds, ratio < 10 ? 2 : 0, ratio, target, ratio < target ? ", missed" : "",
          agreed ? "" : " THE ANSWERS DIFFER");
  fflush (stdout);
  all_agreed = all_agreed && agreed;
}

int
main (int argc, char **argv)
{
  const BenchCase *const lists[] = { bench_walk_cases, bench_reach_cases, bench_place_cases };
  gboolean ran = FALSE;

  printf ("Kernel: %s. Times are in seconds.\n\n", bw_kernel_names[bw_cpu_best_kernel ()]);
  printf ("| work | against | theirs | ours | ratio | target |\n|---|---|---|---|---|---|\n");
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const BenchCase *each = lists[i]; each->name != NULL; each++)
      if (argc < 2 || g_str_has_prefix (each->name, argv[1]))
        {
          each->run ();
          ran = TRUE;
        }

  if (!ran)
    fprintf (stderr, "No case has a name that begins with “%s”.\n", argv[1]);
  return ran && all_agreed ? 0 : 1;
}
