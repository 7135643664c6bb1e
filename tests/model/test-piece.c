#include "model/moves.h"
#include "model/notation.h"
#include "model/symmetry.h"

static BwPiece *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  BwPiece *piece = bw_piece_parse (text, &error);

  g_assert_no_error (error);
  return piece;
}

static void
assert_displacements (const char *notation, const char *expected)
{
  g_autoptr (BwPiece) piece = parse (notation);
  g_autoptr (BwBoard) board = bw_board_new (3, 3, BW_WRAP_NONE);
  g_autoptr (GArray) displacements = bw_moves_displacements (piece, board);
  g_autofree char *text = bw_squares_to_text (displacements);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_piece_refused (const char *text, BwErrorCode code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (bw_piece_parse (text, &error));
  g_assert_error (error, BW_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_spellings (void)
{
  static const char *const alike[][2] = {
    { "Knight", "N" }, { "knight", "2,1" }, { "KING", "WF" },    { "queen", "RB" },
    { "rook", "WW" },  { "rook", "W0" },    { "R1", "wazir" },   { "nightrider", "N0" },
    { "gnu", "CN" },   { "amazon", "NRB" }, { "RW", "rook" },    { "K2", "Q2" },
    { "nW", "W" },     { "nN2N3", "N3" },   { "vsN", "knight" }, { " -2, 3 ", "zebra" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (alike); i++)
    {
      g_autoptr (BwPiece) first = parse (alike[i][0]);
      g_autoptr (BwPiece) second = parse (alike[i][1]);

      g_test_message ("%s and %s", alike[i][0], alike[i][1]);
      g_assert_true (bw_piece_equal (first, second));
    }
}

static void
test_named (void)
{
  for (const BwNamedPiece *named = bw_named_pieces; named->name != NULL; named++)
    {
      g_autoptr (BwPiece) piece = parse (named->name);

      g_assert_cmpstr (piece->notation, ==, named->name);
      for (const BwNamedPiece *other = bw_named_pieces; other->name != NULL; other++)
        g_assert_cmpint (bw_piece_is (piece, other->name), ==, other == named);
    }
}

static void
test_displacements_are_distinct (void)
{
  assert_displacements ("2,2", "-2,-2 -2,2 2,-2 2,2");
  assert_displacements ("0,3", "-3,0 0,-3 0,3 3,0");
  assert_displacements ("fRfD", "-2,0 -1,0");
  assert_displacements ("DD", "-4,0 -2,0 0,-4 0,-2 0,2 0,4 2,0 4,0");
}

static void
test_directions (void)
{
  assert_displacements ("ffN", "-2,-1 -2,1");
  assert_displacements ("fN", "-2,-1 -2,1");
  assert_displacements ("fsN", "-1,-2 -1,2");
  assert_displacements ("fhN", "-2,-1 -2,1 -1,-2 -1,2");
  assert_displacements ("vN", "-2,-1 -2,1 2,-1 2,1");
  assert_displacements ("fbN", "-2,-1 -2,1 2,-1 2,1");
  assert_displacements ("frN", "-1,2");
  assert_displacements ("rfN", "-2,1");
  assert_displacements ("lvN", "-2,-1 2,-1");
  assert_displacements ("hrN", "-2,1 -1,-2 1,2 2,-1");
  assert_displacements ("fsW", "-1,0 0,-1 0,1");
  assert_displacements ("brW", "0,1 1,0");
  assert_displacements ("fF", "-1,-1 -1,1");
  assert_displacements ("blF", "1,-1");
  assert_displacements ("flbrF", "-1,-1 1,1");
  assert_displacements ("fK", "-1,-1 -1,0 -1,1");
}

static void
test_refusals (void)
{
  assert_piece_refused ("knigth", BW_ERROR_INPUT, "“knight”");
  assert_piece_refused ("Bishup", BW_ERROR_INPUT, "“bishop”");
  assert_piece_refused ("", BW_ERROR_INPUT, "not a piece");
  assert_piece_refused ("0,0", BW_ERROR_INPUT, "must move");
  assert_piece_refused ("1,2,3", BW_ERROR_INPUT, "two whole numbers");
  assert_piece_refused ("J", BW_ERROR_INPUT, "camel");
  assert_piece_refused ("WL", BW_ERROR_INPUT, "zebra");
  assert_piece_refused ("gQ", BW_ERROR_INPUT, "hopper");
  assert_piece_refused ("pR", BW_ERROR_INPUT, "hopper");
  assert_piece_refused ("mfWcfF", BW_ERROR_INPUT, "move-only");
  assert_piece_refused ("cF", BW_ERROR_INPUT, "capture-only");
  assert_piece_refused ("hN", BW_ERROR_INPUT, "direction");
  assert_piece_refused ("N?", BW_ERROR_INPUT, "“?”");
  assert_piece_refused ("R99999999999999999999", BW_ERROR_LIMIT, "too large");
  assert_piece_refused ("1,4294967296", BW_ERROR_LIMIT, "too long");
}

static void
test_jumps (void)
{
  g_autoptr (BwPiece) piece = bw_piece_parse_jumps ("-2,1; -2, -1  -2,1", NULL);

  g_assert_cmpstr (piece->notation, ==, "-2,-1 -2,1");
  g_assert_true (bw_piece_is (piece, "ffN"));
  g_assert_cmpuint (bw_piece_symmetries (piece), ==, 1 | 1 << BW_SYMMETRY_FLIP_COLS);
  g_assert_null (bw_piece_parse_jumps (" ; ", NULL));
  g_assert_null (bw_piece_parse_jumps ("1,2 0,0", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/piece/spellings", test_spellings);
  g_test_add_func ("/piece/named", test_named);
  g_test_add_func ("/piece/displacements-are-distinct", test_displacements_are_distinct);
  g_test_add_func ("/piece/directions", test_directions);
  g_test_add_func ("/piece/refusals", test_refusals);
  g_test_add_func ("/piece/jumps", test_jumps);
  return g_test_run ();
}
