#include "compare.h"

BwAnswer *
solve_with (const BwQuestion *question, const char *quantity, const char *method, BwKernel kernel,
            guint threads)
{
  BwTask task = { question, bw_topic_find_quantity (question->topic, quantity, NULL) };
  const BwMethod *found = bw_topic_find_method (question->topic, method, NULL);
  g_autoptr (BwRun) run = bw_run_new ();
  g_autoptr (GError) error = NULL;
  BwCost cost = { 0 };

  run->kernel = kernel;
  run->threads = threads;
  g_assert_true (found->estimate (&task, &cost));

  BwAnswer *answer = found->run (&task, run, &error);
  g_assert_no_error (error);
  return answer;
}

void
assert_pair_agrees (const BwQuestion *question, const char *quantity, const char *first,
                    const char *second)
{
  g_autoptr (BwAnswer) a = solve_with (question, quantity, first, bw_cpu_best_kernel (), 1);
  g_autoptr (BwAnswer) b = solve_with (question, quantity, second, bw_cpu_best_kernel (), 1);

  if (!bw_answer_agrees (a, b))
    g_error ("%s and %s disagree on %s", first, second, quantity);
}
