/* Any text is either refused, or a well-formed piece that its own notation reads back to. */
#include "fuzz.h"
#include "model/piece.h"

typedef BwPiece *(*Parser) (const char *text, GError **error);

static void
check_rays (const BwPiece *piece)
{
  g_assert_cmpuint (piece->n_rays, >, 0);
  g_assert_cmpuint (piece->n_rays, <=, BW_MAX_RAYS);
  for (guint i = 0; i < piece->n_rays; i++)
    {
      const BwRay *ray = &piece->rays[i];
      gint64 length = MAX (ABS (ray->leap.row), ABS (ray->leap.col));

      g_assert_true (length >= 1 && length <= BW_MAX_LEAP);
      g_assert_true (ray->range == BW_RANGE_UNLIMITED
                     || (ray->range >= 1 && ray->range <= BW_MAX_LEAP));
      if (i == 0)
        continue;

      /* Two rays share a leap only if the longer is lame and the shorter is not. */
      const BwRay *last = ray - 1;
      int order = bw_square_compare (&last->leap, &ray->leap);
      g_assert_true (order < 0
                     || (order == 0 && last->range > ray->range && last->lame && !ray->lame));
    }
}

static void
check_parser (Parser parse, const char *text)
{
  GError *error = NULL;
  g_autoptr (BwPiece) piece = parse (text, &error);

  fuzz_check_outcome (piece != NULL, &error);
  if (!piece)
    return;
  check_rays (piece);
  g_assert_cmpint (piece->listed, ==, parse == bw_piece_parse_jumps);
  g_assert_true (!piece->listed || bw_piece_is_leaper (piece));
  g_assert_true (g_utf8_validate (piece->title, -1, NULL));

  g_autoptr (BwPiece) again = parse (piece->notation, &error);
  g_assert_no_error (error);
  g_assert_true (bw_piece_equal (piece, again));
  g_assert_cmpstr (piece->notation, ==, again->notation);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = fuzz_text (data, size);

  check_parser (bw_piece_parse, text);
  check_parser (bw_piece_parse_jumps, text);
  return 0;
}
