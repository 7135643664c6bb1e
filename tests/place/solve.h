/* Solving a place question with a chosen method and kernel. */
#pragma once

#include "support/ask.h"

static inline BwTask
exact_task (const BwQuestion *question, const char *quantity)
{
  return (BwTask){ question, bw_topic_find_quantity (question->topic, quantity, NULL),
                   BW_PRECISION_EXACT };
}

/* With a NULL @method the engine chooses. Fails the test on any error. */
static inline BwAnswer *
solve_with (const BwQuestion *question, const char *quantity, const char *method, BwKernel kernel)
{
  BwTask task = exact_task (question, quantity);
  g_autoptr (BwRun) run = bw_run_new ();
  g_autoptr (GError) error = NULL;

  run->method = g_strdup (method);
  run->kernel = kernel;

  BwAnswer *answer = bw_solve (&task, run, &error);

  g_assert_no_error (error);
  return answer;
}

static inline void
assert_same_by (const BwQuestion *question, const char *quantity, const char *method,
                const char *other_method, BwKernel kernel)
{
  g_autoptr (BwAnswer) answer = solve_with (question, quantity, method, kernel);
  g_autoptr (BwAnswer) other = solve_with (question, quantity, other_method, kernel);

  g_assert_true (bw_answer_agrees (answer, other));
}
