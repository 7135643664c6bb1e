#include "model/notation.h"
#include "model/text.h"

static void
assert_integer (const char *text, gint64 expected)
{
  gint64 value = 0;

  g_assert_true (bw_parse_integer (text, -BW_MAX_INTEGER, BW_MAX_INTEGER, &value, NULL));
  g_assert_cmpint (value, ==, expected);
}

static void
assert_not_integer (const char *text, BwErrorCode code)
{
  g_autoptr (GError) error = NULL;
  gint64 value;

  g_assert_false (bw_parse_integer (text, 0, BW_MAX_INTEGER, &value, &error));
  g_assert_error (error, BW_ERROR, (int) code);
}

static void
test_integers (void)
{
  assert_integer (" 42 ", 42);
  assert_integer ("-7", -7);
  assert_integer ("010", 10);
  assert_integer ("3e9", 3000000000);
  assert_integer ("10^18", BW_MAX_INTEGER);
  assert_integer ("1^99999999999999999999999", 1);

  assert_not_integer ("", BW_ERROR_INPUT);
  assert_not_integer ("3.5", BW_ERROR_INPUT);
  assert_not_integer ("-1", BW_ERROR_INPUT);
  assert_not_integer ("0x10", BW_ERROR_INPUT);
  assert_not_integer ("1e", BW_ERROR_INPUT);
  assert_not_integer ("-99999999999999999999999", BW_ERROR_INPUT);
  assert_not_integer ("1000000000000000001", BW_ERROR_LIMIT);
  assert_not_integer ("18446744073709551617", BW_ERROR_LIMIT);
  assert_not_integer ("2^64", BW_ERROR_LIMIT);
}

static void
assert_squares (const char *size, const char *list, const char *expected)
{
  g_autoptr (BwBoard) board = bw_board_parse (size, BW_WRAP_NONE, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) squares = bw_squares_parse (list, board, &error);
  g_autofree char *text = squares != NULL ? bw_squares_to_text (squares) : NULL;

  if (squares != NULL)
    g_assert_cmpstr (text, ==, expected);
  else if (strstr (error->message, expected) == NULL)
    g_error ("“%s” gave: %s", list, error->message);
}

static void
test_squares (void)
{
  assert_squares ("8", "a1 H8;b3 ; 2, 5 (1,2)", "7,0 0,7 5,1 2,5 1,2");
  assert_squares ("8", "a1,b2, c3 (1,2), (2,1)", "7,0 6,1 5,2 1,2 2,1");
  assert_squares ("inf", "−2,−1", "-2,-1");
  assert_squares ("8", "1,b", "two whole numbers");
  assert_squares ("6×9", "i6", "0,8");
  assert_squares ("30", "z1 aa1 ad30", "29,25 29,26 0,29");
  assert_squares ("inf", "-2,1", "-2,1");
  assert_squares ("half", "0,-4", "0,-4");

  assert_squares ("8", "i9", "“i9” is off the board. Use a1 to h8");
  assert_squares ("8", "a0", "off the board");
  assert_squares ("8", "zzzzzzzzzzzzzzzzzzzzzzz99999999999999999999999", "off the board");
  assert_squares ("8", "3", "not a square");
  assert_squares ("half", "-1,0", "rows start at 0");
  assert_squares ("quarter", "0,-1", "columns start at 0");
  assert_squares ("inf", "b3", "no bottom row");
}

static void
test_algebraic_round_trip (void)
{
  g_autoptr (BwBoard) board = bw_board_new (BW_MAX_INTEGER, BW_MAX_INTEGER, BW_WRAP_NONE);
  static const gint64 cols[] = { 0, 25, 26, 51, 52, 701, 702, BW_MAX_INTEGER - 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (cols); i++)
    {
      BwSquare square = { cols[i], cols[i] }, read = { -1, -1 };
      g_autofree char *name = bw_square_to_algebraic (square, board);

      g_assert_true (bw_square_parse (name, board, &read, NULL));
      g_assert_true (bw_square_equal (read, square));
    }
}

static void
test_region (void)
{
  g_autoptr (BwBoard) board = bw_board_new (8, 8, BW_WRAP_NONE);
  g_autofree char *text = NULL;
  BwRegion region;

  g_assert_true (bw_region_parse ("b2:d5", board, &region, NULL));
  text = bw_region_to_text (region);
  g_assert_cmpstr (text, ==, "3,1:6,3");
  g_assert_false (bw_region_parse ("0,0:8,8", board, &region, NULL));
  g_assert_false (bw_region_parse ("0,0", board, &region, NULL));
}

static void
test_excerpt (void)
{
  g_autofree char *long_text = g_strnfill (1000, 'x');
  g_autofree char *cut = bw_excerpt (long_text);
  g_autofree char *cleaned = bw_excerpt ("a\033[2J\xff");

  g_assert_cmpint (g_utf8_strlen (cut, -1), ==, 41);
  g_assert_cmpstr (cleaned, ==, "a [2J\xef\xbf\xbd");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/integers", test_integers);
  g_test_add_func ("/notation/squares", test_squares);
  g_test_add_func ("/notation/algebraic-round-trip", test_algebraic_round_trip);
  g_test_add_func ("/notation/region", test_region);
  g_test_add_func ("/notation/excerpt", test_excerpt);
  return g_test_run ();
}
