#include "engine/number.h"

#include <math.h>

static void
test_agreement (void)
{
  BwNumber *n = bw_numbers_new (2);

  g_assert_true (bw_number_agrees (&n[0], &n[1]));
  bw_number_set_integer (&n[0], 0);
  g_assert_false (bw_number_agrees (&n[0], &n[1]));
  bw_number_set_bounded (&n[1], 0, 0, 0);
  g_assert_true (bw_number_agrees (&n[0], &n[1]));
  bw_number_set_bounded (&n[1], 1, 1e-9, -1000000);
  g_assert_false (bw_number_agrees (&n[0], &n[1]));

  bw_number_set_bounded (&n[0], 2.000000001, 0, -1000001);
  g_assert_true (bw_number_agrees (&n[0], &n[1]));
  bw_number_set_bounded (&n[0], 2.00000001, 0, -1000001);
  g_assert_false (bw_number_agrees (&n[0], &n[1]));
  g_assert_false (bw_number_agrees (&n[1], &n[0]));

  bw_number_set_integer (&n[0], 1);
  mpq_div_2exp (n[0].exact, n[0].exact, 1000000);
  g_assert_true (bw_number_agrees (&n[0], &n[1]));
  bw_numbers_free (n, 2);
}

static void
test_magnitude_survives_underflow (void)
{
  g_auto (BwNumber) number;

  bw_number_init (&number);
  g_assert_true (isnan (bw_number_log10 (&number)));
  bw_number_set_bounded (&number, 1, 0, -10000);
  g_assert_cmpfloat (bw_number_to_double (&number), ==, 0);
  g_assert_cmpfloat_with_epsilon (bw_number_log10 (&number), -3010.29995664, 1e-8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number/agreement", test_agreement);
  g_test_add_func ("/number/magnitude", test_magnitude_survives_underflow);
  return g_test_run ();
}
