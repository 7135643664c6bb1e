/* The sentence is a run of whole clauses, each translated on its own and joined by semicolons. */
#include "report/restate.h"

#include "document/topics.h"
#include "model/notation.h"
#include "report/formula-text.h"

#include <glib/gi18n.h>

#define MOST_NAMED_SQUARES 4
#define MOST_NAMED_JUMPS 16

static void G_GNUC_PRINTF (2, 3) add_clause (GString *sentence, const char *format, ...)
{
  va_list arguments;

  if (sentence->len > 0)
    /* Translators: this joins the clauses of the sentence that restates a question. */
    g_string_append (sentence, C_ ("between clauses", "; "));
  va_start (arguments, format);
  g_string_append_vprintf (sentence, format, arguments);
  va_end (arguments);
}

/* Writes a round million or more as a power of ten. */
static char *
name_size (gint64 size)
{
  GString *text = g_string_new (NULL);
  gsize zeros;

  g_string_printf (text, "%" G_GINT64_FORMAT, size);
  zeros = text->len - 1;
  if (zeros >= 6 && text->str[0] == '1' && strspn (text->str + 1, "0") == zeros)
    bw_append_superscript (g_string_truncate (text, 2), zeros);
  return g_string_free (text, FALSE);
}

static char *
name_board (const BwBoard *board)
{
  g_autofree char *rows = name_size (board->rows);
  g_autofree char *cols = name_size (board->cols);

  if (board->extent == BW_EXTENT_PLANE)
    return g_strdup (_ ("the infinite board"));
  if (board->extent == BW_EXTENT_HALF)
    return g_strdup (_ ("the half plane"));
  if (board->extent == BW_EXTENT_QUARTER)
    return g_strdup (_ ("the quarter plane"));
  if (board->wrap == BW_WRAP_TORUS)
    return g_strdup_printf (_ ("the %s × %s torus"), rows, cols);
  if (board->wrap == BW_WRAP_CYLINDER)
    return g_strdup_printf (_ ("the %s × %s cylinder"), rows, cols);
  return g_strdup_printf (_ ("the %s × %s board"), rows, cols);
}

static char *
name_groups (const BwQuestion *question)
{
  GString *names;

  if (question->count_is_max)
    /* Translators: %s is a piece, such as "queen". */
    return g_strdup_printf (_ ("The most copies of the %s that fit"), question->piece->title);

  names = g_string_new (NULL);
  for (guint i = 0; i < question->groups->len; i++)
    {
      const BwGroup *group = bw_question_group (question, i);
      g_autofree char *name = bw_piece_name_several (group->piece, group->count);

      if (i > 0)
        g_string_append (names, i + 1 < question->groups->len ? ", " : C_ ("in a list", " and "));
      g_string_append (names, name);
    }
  return g_string_free (names, FALSE);
}

/* The first few of an array whose elements begin with a BwSquare. */
static char *
name_squares (const GArray *squares, const BwBoard *board)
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

static void
add_walk (GString *sentence, const BwQuestion *question, const char *board, const char *start)
{
  long long moves = question->moves;

  if (bw_board_open_area (question->board) == 0)
    add_clause (sentence, _ ("The %s has no square of %s to start on"), question->piece->title,
                board);
  else if (question->from_any)
    add_clause (sentence,
                ngettext ("The %s starts on a random square of %s and makes %lld random move",
                          "The %s starts on a random square of %s and makes %lld random moves",
                          moves),
                question->piece->title, board, moves);
  else
    add_clause (sentence,
                ngettext ("The %s starts on %s of %s and makes %lld random move",
                          "The %s starts on %s of %s and makes %lld random moves", moves),
                question->piece->title, start, board, moves);

  if (question->rule == BW_RULE_LEGAL)
    add_clause (sentence, _ ("it picks evenly among the squares it can move to, and stays if "
                             "there are none"));
  else if (bw_board_has_blocked (question->board))
    add_clause (sentence, _ ("all its moves are equally likely, and one that is blocked or leaves "
                             "the open squares ends the walk"));
  else
    add_clause (sentence, _ ("all its moves are equally likely, and one that leaves the board "
                             "ends the walk"));

  if (question->rule == BW_RULE_BLIND && bw_piece_is_unlimited (question->piece))
    {
      long long range = MAX (MAX (question->board->rows, question->board->cols) - 1, 1);

      add_clause (sentence,
                  ngettext ("it rides up to %lld leap", "it rides up to %lld leaps", range), range);
    }
}

static void
add_reach (GString *sentence, const BwQuestion *question, const char *board, const char *start)
{
  long long moves = question->moves;

  add_clause (sentence,
              ngettext ("The %s starts on %s of %s and makes %lld move",
                        "The %s starts on %s of %s and makes %lld moves", moves),
              question->piece->title, start, board, moves);
  add_clause (sentence,
              _ ("“first reached” counts the squares whose shortest route is that long, “can stand "
                 "on” those with any route of exactly that length, and “within” those with a "
                 "route no longer, the start included"));
}

static void
add_place (GString *sentence, const BwQuestion *question, const char *board)
{
  g_autofree char *groups = name_groups (question);
  g_autofree char *fixed = name_squares (question->fixed, question->board);
  long long count = question->count_is_max ? G_MAXINT : bw_question_count (question);

  /* Translators: the pieces, as in "2 kings and 1 rook", then the board. */
  add_clause (sentence,
              ngettext ("%s is dropped at random on a square of %s",
                        "%s are dropped at random on different squares of %s", count),
              groups, board);
  if (question->fixed->len > 0)
    add_clause (sentence,
                ngettext ("%u of them is fixed, on %s", "%u of them are fixed, on %s",
                          question->fixed->len),
                question->fixed->len, fixed);
  add_clause (sentence, _ ("like pieces are interchangeable, and a placement is safe when no piece "
                           "attacks another"));
}

static void
add_board_conventions (GString *sentence, const BwBoard *board)
{
  g_autofree char *holes = name_squares (board->holes, board);
  g_autofree char *walls = name_squares (board->walls, board);

  if (board->wrap != BW_WRAP_NONE)
    add_clause (sentence, board->wrap == BW_WRAP_TORUS ? _ ("both pairs of edges are joined")
                                                       : _ ("the left and right edges are joined"));
  if (board->holes->len > 0)
    add_clause (sentence,
                ngettext ("nothing may stand on the %u hole at %s, but riders pass over it",
                          "nothing may stand on the %u holes at %s, but riders pass over them",
                          board->holes->len),
                board->holes->len, holes);
  if (board->walls->len > 0)
    add_clause (
        sentence,
        ngettext ("nothing may stand on the %u wall at %s, which stops riders and lame leapers",
                  "nothing may stand on the %u walls at %s, which stop riders and lame leapers",
                  board->walls->len),
        board->walls->len, walls);
}

static const char *
counting_convention (const BwBoard *board)
{
  switch (board->extent)
    {
    case BW_EXTENT_FINITE:
      return _ ("squares count from a1 at the bottom left, or as row,col from 0,0 at the top left");
    case BW_EXTENT_QUARTER:
      return _ ("squares are row,col from 0,0 at the top left");
    case BW_EXTENT_HALF:
      return _ ("squares are row,col, with rows counted down from 0 and columns to the right");
    default:
      return _ ("squares are row,col, with rows counted down and columns to the right");
    }
}

char *
bw_restate (const BwQuestion *question)
{
  g_autoptr (GString) sentence = g_string_new (NULL);
  g_autofree char *board = name_board (question->board);
  g_autofree char *start = bw_square_describe (question->from, question->board);

  if (question->topic == &bw_walk_topic)
    add_walk (sentence, question, board, start);
  else if (question->topic == &bw_reach_topic)
    add_reach (sentence, question, board, start);
  else
    add_place (sentence, question, board);

  if (question->piece->listed && question->piece->n_rays <= MOST_NAMED_JUMPS)
    add_clause (sentence, _ ("a jump goes by one of %s, in rows down and columns right"),
                question->piece->notation);
  if (question->has_target)
    {
      g_autofree char *target = bw_square_describe (question->to, question->board);

      add_clause (sentence, _ ("the target is %s"), target);
    }
  add_board_conventions (sentence, question->board);
  add_clause (sentence, "%s", counting_convention (question->board));
  /* Translators: this ends the sentence that restates a question. */
  g_string_append (sentence, C_ ("after the last clause", "."));
  return g_string_free (g_steal_pointer (&sentence), FALSE);
}

/* Betza notation must keep its case, so only names get a capital. */
static char *
piece_heading (const BwPiece *piece)
{
  g_autofree char *initial =
      g_utf8_strup (piece->title, g_utf8_next_char (piece->title) - piece->title);

  if (bw_named_piece_find (piece->notation) == NULL)
    return g_strdup (piece->title);
  return g_strconcat (initial, g_utf8_next_char (piece->title), NULL);
}

char *
bw_restate_briefly (const BwQuestion *question)
{
  g_autofree char *board = name_board (question->board);
  g_autofree char *piece = piece_heading (question->piece);
  g_autofree char *groups = name_groups (question);
  g_autofree char *start = bw_board_is_lettered (question->board)
                               ? bw_square_to_algebraic (question->from, question->board)
                               : bw_square_to_text (question->from);
  long long moves = question->moves;

  if (question->topic == &bw_place_topic)
    return g_strdup_printf (_ ("%s on %s"), groups, board);
  if (question->from_any)
    return g_strdup_printf (ngettext ("%s on %s from any square, %lld move",
                                      "%s on %s from any square, %lld moves", moves),
                            piece, board, moves);
  return g_strdup_printf (
      ngettext ("%s on %s from %s, %lld move", "%s on %s from %s, %lld moves", moves), piece, board,
      start, moves);
}

char *
bw_restate_setting (const BwQuestion *question)
{
  g_autofree char *board = name_board (question->board);
  g_autofree char *piece = piece_heading (question->piece);

  if (question->topic == &bw_walk_topic && question->rule == BW_RULE_LEGAL)
    return g_strdup_printf (_ ("%s on %s, legal moves only"), piece, board);
  return g_strdup_printf (_ ("%s on %s"), piece, board);
}
