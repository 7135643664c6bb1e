/* The input is a board's size, a bar, and a square, a list of squares or a region. What is accepted
 * lies on the board, and reads back from each of its spellings. */
#include "fuzz.h"
#include "model/notation.h"

#include <string.h>

static void
check_spelling (const char *text, const BwBoard *board, BwSquare square)
{
  BwSquare again;

  g_assert_true (bw_square_parse (text, board, &again, NULL));
  g_assert_true (bw_square_equal (square, again));
}

static void
check_square (const char *text, const BwBoard *board)
{
  GError *error = NULL;
  BwSquare square;

  gboolean parsed = bw_square_parse (text, board, &square, &error);
  fuzz_check_outcome (parsed, &error);
  if (!parsed)
    return;

  g_autofree char *pair = bw_square_to_text (square);
  g_autofree char *algebraic = bw_square_to_algebraic (square, board);
  g_assert_cmpint (bw_board_cell (board, square), ==, BW_CELL_OPEN);
  g_assert_cmpint (algebraic != NULL, ==, bw_board_is_finite (board));
  check_spelling (pair, board, square);
  if (algebraic)
    check_spelling (algebraic, board, square);
}

static void
check_list (const char *text, const BwBoard *board)
{
  GError *error = NULL;
  g_autoptr (GArray) squares = bw_squares_parse (text, board, &error);

  fuzz_check_outcome (squares != NULL, &error);
  if (!squares)
    return;

  g_autofree char *written = bw_squares_to_text (squares);
  g_autoptr (GArray) again = bw_squares_parse (written, board, &error);
  g_assert_no_error (error);
  g_assert_true (bw_squares_equal (squares, again));
}

static void
check_region (const char *text, const BwBoard *board)
{
  GError *error = NULL;
  BwRegion region, again;

  gboolean parsed = bw_region_parse (text, board, &region, &error);
  fuzz_check_outcome (parsed, &error);
  if (!parsed)
    return;

  g_autofree char *written = bw_region_to_text (region);
  BwRegion inside = bw_region_intersect (region, bw_board_region (board));
  g_assert_true (region.rows > 0 && region.cols > 0);
  g_assert_cmpmem (&region, sizeof region, &inside, sizeof inside);
  g_assert_true (bw_region_parse (written, board, &again, NULL));
  g_assert_cmpmem (&region, sizeof region, &again, sizeof again);
}

static BwBoard *
read_board (const char *text, BwWrap wrap)
{
  GError *error = NULL;
  BwBoard *board = bw_board_parse (text, wrap, &error);

  fuzz_check_outcome (board != NULL, &error);
  if (!board)
    return bw_board_new (8, 8, wrap);

  g_autofree char *written = bw_board_size_to_text (board);
  g_autoptr (BwBoard) again = bw_board_parse (written, wrap, &error);
  g_assert_no_error (error);
  g_assert_true (bw_board_equal (board, again));
  return board;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = fuzz_text (data, size);
  char *bar = strchr (text, '|');
  const char *squares = bar ? bar + 1 : text;

  if (bar)
    *bar = 0;

  g_autoptr (BwBoard) board = read_board (text, (BwWrap) (size % (BW_WRAP_TORUS + 1)));
  check_square (squares, board);
  check_list (squares, board);
  check_region (squares, board);
  return 0;
}
