#include "model/board-file-prose.h"

#include <string.h>

static const char *
content (const BwLine *line)
{
  return line->text + strspn (line->text, BW_FILLER);
}

/* A pawn's letter is no symbol, but a row of pawns is no title either. */
static gboolean
is_foreign_letter (gunichar c)
{
  return g_unichar_isalpha (c) && c != 'p' && c != 'P'
         && (c >= 0x80 || bw_symbol_cell ((char) c) == BW_CELL_OUTSIDE);
}

static gboolean
has_foreign_word (const char *text)
{
  gboolean foreign = FALSE;
  guint length = 0;

  for (; *text; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      length = g_unichar_isalnum (c) ? length + 1 : 0;
      foreign = length > 0 && (foreign || is_foreign_letter (c));
      if (foreign && length > 1)
        return TRUE;
    }
  return FALSE;
}

gboolean
bw_line_is_rule (const BwLine *line)
{
  const char *text = line->text;

  if (g_str_has_prefix (content (line), "```"))
    return TRUE;
  return line->stray && text[strspn (text, BW_FILLER "=+~-:")] == 0
         && (strpbrk (text, "=+~") || (strchr (text, '|') && strstr (text, "--")));
}

gboolean
bw_line_is_comment (const BwLine *line)
{
  const char *text = content (line);

  if (!line->stray)
    return FALSE;
  if (*text == '#')
    return text[strspn (text, "#")] == ' ' || has_foreign_word (text);
  return g_str_has_prefix (text, "//");
}

gboolean
bw_line_is_prose (const BwLine *line)
{
  /* A capitalised word may be spelt in piece letters, as in "Book 2". */
  return line->stray
         && (has_foreign_word (line->text)
             || g_regex_match_simple ("^([A-Z][ao]|[A-Z]?[a-z]{3,} |20\\d\\d-\\d\\d-\\d\\d"
                                      "|\\d\\d?[./]\\d\\d?[./]20\\d\\d)",
                                      content (line), 0, 0));
}

static guint
count_pieces (const BwLine *line)
{
  guint count = 0;

  for (const char *cell = line->cells->str; *cell; cell++)
    count += bw_symbol_piece (*cell) != 0;
  return count;
}

gboolean
bw_line_is_letters (const BwLine *line)
{
  for (const char *cell = line->cells->str; *cell; cell++)
    if (!g_ascii_isalpha (*cell))
      return FALSE;
  return !line->separator && count_pieces (line) > 0;
}

gboolean
bw_line_is_word (const BwLine *line)
{
  return count_pieces (line) >= 2 && strpbrk (line->cells->str + 1, "ao");
}

/* Whether @text opens with @width cells, other than the dashes or hashes of a heading. */
static gboolean
opens_with_row (const char *text, gsize width)
{
  gboolean telling = FALSE;

  for (gsize i = 0; i < width; i++, text++)
    {
      text += strspn (text, BW_FILLER);
      if (bw_symbol_cell (*text) == BW_CELL_OUTSIDE)
        return FALSE;
      telling |= strchr (".0_", *text) != NULL;
    }
  return telling && width > 2 && strchr (BW_FILLER, *text);
}

gboolean
bw_line_is_damaged_row (const BwLine *line, const BwLine *model)
{
  const char *text = content (line);
  const char *after_label = text + strspn (text, G_CSET_DIGITS);
  guint symbols = 0;

  /* A row with a remark after it, and perhaps a rank label before. */
  if (line->stray
      && (opens_with_row (text, model->cells->len)
          || (*after_label != '-' && opens_with_row (after_label, model->cells->len))))
    return TRUE;
  if (!line->stray || line->separator != model->separator
      || ABS ((gssize) line->cells->len - (gssize) model->cells->len) > 1)
    return FALSE;

  /* Letters run together count only if they could be a back rank, as "RNABQKBCNR" could. */
  gboolean letters_count =
      line->separator
      || (line->cells->len == model->cells->len
          && !(*text && !g_ascii_islower (text[0]) && g_ascii_islower (text[1])));

  for (const char *cell = line->cells->str; *cell; cell++)
    symbols += *cell != BW_EMPTY_CELL && *cell != BW_STRAY_CELL
               && (letters_count || !g_ascii_isalpha (*cell));
  return 2 * symbols + bw_line_is_delimited (line) > line->filled;
}

gboolean
bw_line_read_size (const BwLine *line, BwSquare *size)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("^([1-9]\\d{0,8})(?:[ \"',;\\txX]+([1-9]\\d{0,8}))?[ \"',;\\t]*$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (pattern, content (line), 0, &match))
    return FALSE;

  g_autofree char *rows = g_match_info_fetch (match, 1);
  g_autofree char *cols = g_match_info_fetch (match, g_match_info_get_match_count (match) - 1);
  *size = (BwSquare){ g_ascii_strtoll (rows, NULL, 10), g_ascii_strtoll (cols, NULL, 10) };
  return TRUE;
}
