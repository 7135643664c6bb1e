/* Exact counts and the decay rate, against the scripts in baselines.py. */
#include "bench-walk.h"
#include "walk/baselines-path.h"

#include <gio/gio.h>

#define PYTHON "/usr/bin/python3"

/* The answer that the script printed, or NULL, with a message, if it cannot be run. */
static char *
run_baseline (const char *name, const char *side, const char *moves, double *seconds)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *printed = NULL;
  char *answer;

  /* OpenBLAS is to choose its own kernel, and to use one thread. */
  g_subprocess_launcher_unsetenv (launcher, "OPENBLAS_CORETYPE");
  g_subprocess_launcher_unsetenv (launcher, "OPENBLAS_L2_SIZE");
  g_subprocess_launcher_setenv (launcher, "OPENBLAS_NUM_THREADS", "1", TRUE);
  g_subprocess_launcher_setenv (launcher, "OMP_NUM_THREADS", "1", TRUE);

  g_autoptr (GSubprocess) python =
      g_subprocess_launcher_spawn (launcher, NULL, PYTHON, WALK_BASELINES, name, side, moves, NULL);
  if (python == NULL || !g_subprocess_communicate_utf8 (python, NULL, NULL, &printed, NULL, NULL)
      || !g_subprocess_get_successful (python))
    {
      g_printerr ("The baseline “%s” is skipped: it needs " PYTHON ", and eigsh SciPy.\n", name);
      return NULL;
    }
  *seconds = g_ascii_strtod (printed, &answer);
  return g_strdup (g_strstrip (answer));
}

void
bench_walk_integers (void)
{
  double theirs, ours;
  g_autofree char *count = run_baseline ("integers", "50", "1000", &theirs);

  if (count == NULL)
    return;

  g_autoptr (BwAnswer) answer = bench_solve ("walk --board 50 --moves 1000", "sequences", 1, &ours);
  g_autoptr (BwAnswer) expected = bw_answer_new_integer (0);

  mpq_set_str (expected->number.exact, count, 10);
  bench_report ("sequences, N = 50, K = 1,000, exact", "Python integers", theirs, ours, 50,
                bw_answer_agrees (answer, expected));
}

void
bench_walk_decay (void)
{
  double theirs, ours;
  g_autofree char *rate = run_baseline ("eigsh", "200", NULL, &theirs);

  if (rate == NULL)
    return;

  g_autoptr (BwAnswer) answer = bench_solve ("walk --board 200", "decay-rate", 1, &ours);
  bench_report ("decay rate, N = 200", "SciPy eigsh", theirs, ours, 50,
                bench_walk_agrees (answer, g_ascii_strtod (rate, NULL)));
}
