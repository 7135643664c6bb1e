#include "support/property.h"

#include "engine/solve.h"

/* Anything that is estimated to take longer is left out, to keep the test quick. */
#define QUICK_SECONDS 0.05
#define SMALL_MODULUS 1009

static gboolean
is_quick (const BwTask *task, const BwMethod *method)
{
  BwPlan plan;

  return bw_task_admits (task, method) && bw_plan_with (&plan, task, method)
         && plan.cost.seconds < QUICK_SECONDS;
}

static void G_GNUC_NORETURN
fail_on (const BwTask *task, const BwRun *run, const char *fault)
{
  g_autoptr (BwOptions) options = bw_options_from_question (task->question);
  g_autofree char *arguments = bw_options_to_arguments (options);

  g_error ("%s --only %s --method %s --kernel %s --threads %u, modulo %" G_GUINT64_FORMAT ": %s",
           arguments, task->quantity->name, run->method, bw_kernel_names[run->kernel], run->threads,
           task->modulus, fault);
  abort ();
}

/* NULL if the task has no meaning, or the method gives up on it. Fails the test if the answer
 * differs from @expected. */
static BwAnswer *
solve_and_compare (const BwTask *task, const BwMethod *method, BwKernel kernel, guint threads,
                   const BwAnswer *expected)
{
  g_autoptr (BwRun) run = bw_run_new ();
  g_autoptr (GError) error = NULL;
  BwAnswer *answer;

  run->method = g_strdup (method->name);
  run->kernel = kernel;
  run->threads = threads;
  answer = bw_solve (task, run, &error);
  if (error != NULL && error->code != BW_ERROR_LIMIT
      && (expected != NULL || error->code != BW_ERROR_INPUT))
    fail_on (task, run, error->message);
  if (answer != NULL && expected != NULL && !bw_answer_agrees (answer, expected))
    fail_on (task, run, "differs from the reference");
  return answer;
}

static gboolean
compare_method (const BwTask *task, const BwMethod *method, const BwAnswer *expected)
{
  BwKernel best = bw_cpu_best_kernel ();
  g_autoptr (BwAnswer) threaded = solve_and_compare (task, method, best, 3, expected);

  /* On one thread, the kernels that are left. */
  for (BwKernel kernel = BW_KERNEL_PORTABLE; kernel == BW_KERNEL_PORTABLE || kernel < best;
       kernel++)
    {
      g_autoptr (BwAnswer) answer = solve_and_compare (task, method, kernel, 1, expected);
    }
  return threaded != NULL;
}

/* A confidence interval misses now and then, so estimates have tests of their own. */
static gboolean
is_comparable (const BwMethod *method)
{
  return method->status != BW_STATUS_ESTIMATED;
}

static void
compare_task (const BwTask *task, GHashTable *compared)
{
  const BwMethod *const *methods = task->question->topic->methods;
  g_autoptr (BwAnswer) expected = NULL;
  BwPlan plan;
  g_autoptr (BwRun) run = bw_run_new ();

  if (bw_plan (&plan, task, run, NULL) && is_quick (task, methods[0]))
    expected = solve_and_compare (task, methods[0], BW_KERNEL_PORTABLE, 1, NULL);
  for (guint i = 1; expected != NULL && methods[i] != NULL; i++)
    if (is_comparable (methods[i]) && is_quick (task, methods[i])
        && compare_method (task, methods[i], expected) && compared != NULL)
      g_hash_table_add (compared, (gpointer) methods[i]);
}

void
assert_methods_agree (const BwQuestion *question, GHashTable *compared)
{
  for (guint i = 0; i < question->topic->n_quantities; i++)
    {
      const BwQuantity *quantity = &question->topic->quantities[i];

      compare_task (&(BwTask){ question, quantity, BW_PRECISION_APPROX, 0 }, compared);
      if (quantity->flags & BW_QUANTITY_COUNT)
        compare_task (&(BwTask){ question, quantity, BW_PRECISION_EXACT, SMALL_MODULUS }, compared);
    }
}

void
assert_topic_agrees (const BwTopic *topic, guint32 seed, guint n_questions)
{
  g_autoptr (GHashTable) compared = g_hash_table_new (NULL, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (guint i = 0; i < n_questions; i++)
    {
      g_autoptr (BwQuestion) question = test_random_question (topic, rand);

      assert_methods_agree (question, compared);
    }
  for (const BwMethod *const *method = topic->methods + 1; *method != NULL; method++)
    if (is_comparable (*method) && !g_hash_table_contains (compared, *method))
      g_error ("No question compared the method “%s” with the reference", (*method)->name);
}
