#include "report/naming.h"

#include "model/notation.h"
#include "report/formula-text.h"

#include <glib/gi18n.h>

#define MOST_NAMED_SQUARES 4

BwShape
bw_board_shape (const BwBoard *board)
{
  switch (board->extent)
    {
    case BW_EXTENT_PLANE:
      return BW_SHAPE_PLANE;
    case BW_EXTENT_HALF:
      return BW_SHAPE_HALF;
    case BW_EXTENT_QUARTER:
      return BW_SHAPE_QUARTER;
    default:
      return board->wrap == BW_WRAP_TORUS      ? BW_SHAPE_TORUS
             : board->wrap == BW_WRAP_CYLINDER ? BW_SHAPE_CYLINDER
                                               : BW_SHAPE_BOARD;
    }
}

static void
append_side (GString *text, gint64 side)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GINT64_FORMAT, side);
  gsize zeros = strlen (digits) - 1;

  if (zeros >= 6 && digits[0] == '1' && strspn (digits + 1, "0") == zeros)
    bw_append_superscript (g_string_append (text, "10"), zeros);
  else
    g_string_append (text, digits);
}

char *
bw_name_size (const BwBoard *board)
{
  GString *text = g_string_new (NULL);

  append_side (text, board->rows);
  append_side (g_string_append (text, " × "), board->cols);
  return g_string_free (text, FALSE);
}

char *
bw_name_groups (const BwQuestion *question)
{
  char *names = NULL;

  if (question->count_is_max)
    /* Translators: a plural subject. %s is a piece of any gender, such as "queen": write "the piece
     * “%s”" if an article must agree with it. */
    return g_strdup_printf (_ ("The most copies of the %s that fit"), question->piece->title);

  for (guint i = 0; i < question->groups->len; i++)
    {
      const BwGroup *group = bw_question_group (question, i);
      g_autofree char *name = bw_piece_name_several (group->piece, group->count);
      g_autofree char *before = names;

      if (i == 0)
        names = g_steal_pointer (&name);
      else if (i + 1 < question->groups->len)
        names = g_strdup_printf (C_ ("the middle of a list", "%s, %s"), before, name);
      else
        names = g_strdup_printf (C_ ("the end of a list", "%s and %s"), before, name);
    }
  return names;
}

char *
bw_name_squares (const GArray *squares, const BwBoard *board)
{
  guint size = g_array_get_element_size ((GArray *) squares);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < MIN (squares->len, MOST_NAMED_SQUARES); i++)
    {
      gconstpointer element = squares->data + (gsize) i * size;
      g_autofree char *name = bw_square_describe (*(const BwSquare *) element, board);

      g_string_append_printf (names, "%s%s",
                              i == 0                       ? ""
                              : bw_board_is_finite (board) ? ", "
                                                           : " ",
                              name);
    }
  if (squares->len > MOST_NAMED_SQUARES)
    g_string_append (names, " …");
  return g_string_free (names, FALSE);
}
