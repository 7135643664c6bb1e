/* Forsyth-Edwards notation, on any rectangle. Only the first field, the placement, matters. */
#include "model/board-file-draft.h"
#include "model/board-file-prose.h"
#include "model/text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_GAP_DIGITS 2

/* Past the indent, the quotes, and a label such as `FEN:` or PGN's `[FEN "`. */
static const char *
find_placement (const BwLine *line)
{
  const char *start = line->text + strspn (line->text, BW_FILLER "[");

  if (g_ascii_strncasecmp (start, "FEN", 3) == 0 && strspn (start + 3, BW_FILLER ":=") > 0)
    start += 3 + strspn (start + 3, BW_FILLER ":=");
  return start;
}

static gboolean
is_side_to_move (const char *field)
{
  return strcspn (field, BW_FILLER) == 1 && strchr ("wbWB-", *field);
}

/* Whether it has the shape of a FEN. If @strictly, it must have no foreign character either. */
static gboolean
resembles_fen (const BwLine *line, gboolean strictly)
{
  const char *start = find_placement (line);
  gsize length = strcspn (start, BW_FILLER);
  gboolean has_gap = strcspn (start, "23456789") < length, has_piece = FALSE, foreign = FALSE;

  for (gsize i = 0; i < length; i++)
    if (start[i] == '*' || bw_symbol_piece (start[i]) || g_ascii_toupper (start[i]) == 'P')
      has_piece = TRUE;
    else if (start[i] != '/' && !g_ascii_isdigit (start[i]))
      foreign = TRUE;

  if (*start != '/' && memchr (start, '/', length))
    return !strictly || !foreign;

  /* A single rank has no slash to tell it from a row or a size. */
  const char *rest = start + length + strspn (start + length, BW_FILLER);
  return !strictly && !foreign && has_gap && (*rest ? *rest == 'w' : has_piece);
}

/* Whether it is a grid's row, perhaps with labels or a slip, rather than a heading. */
static gboolean
resembles_row (const BwLine *line)
{
  gsize symbols = 0, others = 0;

  if (line->filled == 0 || line->text[strspn (line->text, " -#")] == 0)
    return FALSE;
  if (!line->stray)
    return !bw_line_is_word (line) || !bw_line_is_letters (line);

  for (const char *at = line->text; *at; at++)
    if (bw_symbol_cell (*at) == BW_CELL_OUTSIDE || g_ascii_isalpha (*at))
      others += !strchr (BW_FILLER, *at);
    else
      symbols += *at != ' ';
  return symbols > others && !bw_line_is_prose (line);
}

/* Such a FEN is whole, and what stands round it is a game's other tags and its moves. */
static gboolean
is_pgn_tag (const BwLine *line)
{
  return strstr (line->text, "[FEN \"") != NULL && strstr (line->text, "\"]") != NULL;
}

gboolean
bw_lines_hold_fen (const GPtrArray *lines)
{
  gboolean found = FALSE;

  for (guint i = 0; i < lines->len; i++)
    if (resembles_fen (lines->pdata[i], FALSE))
      {
        if (is_pgn_tag (lines->pdata[i]))
          return TRUE;
        found = TRUE;
      }
    else if (resembles_row (lines->pdata[i]))
      return FALSE;
  return found;
}

static gboolean
refuse_text (const BwLine *line, const char *start, gsize length, GError **error)
{
  g_autofree char *text = g_strndup (start, length);
  g_autofree char *excerpt = bw_excerpt (text);
  g_autofree char *letters = bw_symbol_list_pieces ();

  return bw_fail (error, BW_ERROR_INPUT,
                  _ ("“%s” on line %u has no place in a FEN; use gaps from 1 to 99, * for a wall, "
                     "and the piece letters %s."),
                  excerpt, line->number, letters);
}

/* Reads up to the next slash or @end, and leaves @at there. */
static gboolean
read_rank (BwDraft *draft, const BwLine *line, const char **at, const char *end, GError **error)
{
  BwSquare square = { draft->rows++, 0 };

  while (*at < end && **at != '/')
    {
      gsize digits = strspn (*at, G_CSET_DIGITS);
      gsize length = digits > 0 ? digits : (gsize) (g_utf8_next_char (*at) - *at);

      if (digits > 0 && digits <= MAX_GAP_DIGITS && **at != '0')
        square.col += g_ascii_strtoll (*at, NULL, 10);
      else if (**at != '*' && !bw_symbol_piece (**at))
        return refuse_text (line, *at, length, error);
      else if (bw_draft_put (draft, square, **at == '*' ? '#' : **at, error))
        square.col++;
      else
        return FALSE;
      *at += length;
    }

  if (square.row == 0)
    draft->cols = square.col;
  if (square.col != draft->cols)
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("The FEN on line %u is ragged: part %u has a width of %u, but the first "
                       "has %u."),
                    line->number, (guint) draft->rows, (guint) square.col, (guint) draft->cols);
  return TRUE;
}

static gboolean
read_placement (BwDraft *draft, const BwLine *line, GError **error)
{
  const char *at = find_placement (line);
  const char *end = at + strcspn (at, BW_FILLER);
  const char *rest = end + strspn (end, " \t");

  /* Otherwise a space typed inside the placement would cut the board short. */
  if (*rest && !strchr (BW_FILLER "#", *rest) && !is_side_to_move (rest))
    return refuse_text (line, end, strlen (end), error);

  for (; at < end; at++)
    if (!read_rank (draft, line, &at, end, error))
      return FALSE;
  bw_draft_note (draft, _ ("Read as a FEN of %u×%u squares."), (guint) draft->rows,
                 (guint) draft->cols);
  return TRUE;
}

static gboolean
is_remark (const BwLine *line)
{
  return !line->stray || bw_line_is_prose (line) || bw_line_is_comment (line)
         || bw_line_is_rule (line);
}

gboolean
bw_draft_read_fen (BwDraft *draft, GPtrArray *lines, GError **error)
{
  gboolean strictly = FALSE;
  const BwLine *fen = NULL;

  for (guint i = 0; i < lines->len; i++)
    strictly |= resembles_fen (lines->pdata[i], TRUE);

  for (guint i = 0; i < lines->len; i++)
    {
      BwLine *line = lines->pdata[i];

      /* What follows the FEN might be the rest of it, if an editor broke the line. */
      if (fen && (resembles_fen (line, strictly) || !(is_pgn_tag (fen) || is_remark (line))))
        return bw_fail (error, BW_ERROR_INPUT,
                        _ ("The FEN on line %u is followed by more on line %u; keep one FEN, on "
                           "one line."),
                        fen->number, line->number);
      if (resembles_fen (line, strictly))
        fen = line;
      else
        line->role = line->filled > 0 ? BW_LINE_TITLE : BW_LINE_BLANK;
    }

  g_assert (fen);
  return read_placement (draft, fen, error);
}
