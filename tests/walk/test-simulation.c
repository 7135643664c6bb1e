/* Estimates: their intervals, their seeds and their walks. */
#include "support/ask.h"

#define N_SEEDS 300

static BwAnswer *
simulate (const char *arguments, const char *quantity, guint64 seed, guint64 samples, guint threads)
{
  g_autoptr (BwQuestion) question = test_question (arguments);
  g_autoptr (BwRun) run = bw_run_new ();
  BwTask task = { question, bw_topic_find_quantity (question->topic, quantity, NULL) };

  run->method = g_strdup ("simulation");
  run->seed = seed;
  run->samples = samples;
  run->threads = threads;
  return bw_solve (&task, run, NULL);
}

/* Of 300 intervals at 95%, 285 should cover, give or take 4. Too many is a fault as well. */
static void
assert_covers (const char *arguments, const char *quantity, guint most)
{
  g_autoptr (BwAnswer) exact = test_solve (arguments, quantity, 1, NULL);
  guint covered = 0;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (BwAnswer) estimate = simulate (arguments, quantity, seed, 400, 1);

      g_assert_cmpint (estimate->number.kind, ==, BW_NUMBER_ESTIMATED);
      covered += bw_answer_agrees (estimate, exact);
    }
  g_assert_cmpuint (covered, >=, 272);
  g_assert_cmpuint (covered, <=, most);
}

static void
test_coverage (void)
{
  assert_covers ("walk", "survival", 297);
  assert_covers ("walk --from any --holes 'b2 c3' --moves 4", "survival", 297);
  assert_covers ("walk --piece R3 --board 2x3 --wrap torus --walls 1,1 --moves 2", "survival", 297);
  assert_covers ("walk --rule legal --board 4 --to 0,0 --moves 4", "at-target", 297);
  assert_covers ("walk --from d4", "exit-time", 298);
  /* The allowance for rare scores is much of the width here. */
  assert_covers ("walk --board inf --moves 6", "visited", N_SEEDS);
}

static void
test_seeds_and_threads (void)
{
  g_autoptr (BwAnswer) one = simulate ("walk --moves 20 --from d4", "visited", 7, 5000, 1);
  g_autoptr (BwAnswer) five = simulate ("walk --moves 20 --from d4", "visited", 7, 5000, 5);
  g_autoptr (BwAnswer) other = simulate ("walk --moves 20 --from d4", "visited", 8, 5000, 1);

  g_assert_cmpfloat (one->number.value, ==, five->number.value);
  g_assert_cmpfloat (one->number.high, ==, five->number.high);
  g_assert_cmpfloat (one->number.value, !=, other->number.value);
  g_assert_cmpstr (one->note, ==, "a 95% confidence interval from 5000 walks, with seed 7");
}

static void
test_estimate_curve (void)
{
  g_autoptr (BwAnswer) curve = simulate ("walk", "estimate-curve", 3, 12345, 2);
  g_autoptr (BwAnswer) whole = simulate ("walk", "survival", 3, 12345, 1);
  const BwSeries *series = &curve->series;

  for (gsize i = 1; i < series->length; i++)
    g_assert_cmpint (series->positions[i - 1], <, series->positions[i]);
  g_assert_cmpint (series->positions[series->length - 1], ==, 12345);
  g_assert_cmpfloat (series->values[series->length - 1].value, ==, whole->number.value);
}

static void
test_sample_walk (void)
{
  const char *arguments = "walk --piece rook --board 5 --from c3 --walls 'c4 b2' --moves 3";
  g_autoptr (BwQuestion) question = test_question (arguments);
  g_autoptr (BwAnswer) cut = simulate ("walk --rule legal --moves 1000000", "sample-walk", 1, 0, 1);

  g_assert_cmpuint (cut->path->len, ==, 10001);
  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (BwAnswer) walk = simulate (arguments, "sample-walk", seed, 0, 1);
      const BwSquare *squares = (const BwSquare *) walk->path->data;
      guint last = walk->path->len - 1;
      gboolean fell = bw_board_cell (question->board, squares[last]) != BW_CELL_OPEN;

      g_assert_true (fell || last == 3);
      for (guint i = 1; i <= last - fell; i++)
        g_assert_true (
            bw_moves_attacks (question->piece, question->board, squares[i - 1], squares[i]));
    }
}

/* Every ride from the middle meets a wall first, wherever it was going. */
static void
test_ride_into_wall (void)
{
  const char *arguments = "walk --piece rook --board 5 --from c3 --walls 'c4 c2 b3 d3' --holes a3";

  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (BwAnswer) walk = simulate (arguments, "sample-walk", seed, 0, 1);
      BwSquare end = g_array_index (walk->path, BwSquare, walk->path->len - 1);

      g_assert_cmpint (ABS (end.row - 2) + ABS (end.col - 2), ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walk/simulation/coverage", test_coverage);
  g_test_add_func ("/walk/simulation/seeds-and-threads", test_seeds_and_threads);
  g_test_add_func ("/walk/simulation/estimate-curve", test_estimate_curve);
  g_test_add_func ("/walk/simulation/sample-walk", test_sample_walk);
  g_test_add_func ("/walk/simulation/ride-into-wall", test_ride_into_wall);
  return g_test_run ();
}
