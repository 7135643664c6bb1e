/* Cutting one line into cells. No cell holds a separator, so quotes are mere padding. */
#include "model/board-file-line.h"

#include "model/piece.h"
#include "model/text.h"

#include <string.h>

char
bw_symbol_piece (char symbol)
{
  if (!g_ascii_isalpha (symbol) || strchr ("oXx", symbol))
    return 0;
  for (const BwNamedPiece *piece = bw_named_pieces; piece->name; piece++)
    if (piece->letter == g_ascii_toupper (symbol))
      return piece->letter;
  return 0;
}

BwCell
bw_symbol_cell (char symbol)
{
  switch (symbol)
    {
    case '.':
    case '-':
    case '_':
    case '0':
    case BW_EMPTY_CELL:
      return BW_CELL_OPEN;
    case '*':
    case 'o':
      return BW_CELL_HOLE;
    case '#':
    case 'X':
    case 'x':
    case '1':
      return BW_CELL_WALL;
    default:
      return bw_symbol_piece (symbol) ? BW_CELL_OPEN : BW_CELL_OUTSIDE;
    }
}

char *
bw_symbol_list_pieces (void)
{
  GString *list = g_string_new (NULL);

  for (const BwNamedPiece *piece = bw_named_pieces; piece->name; piece++)
    if (piece->letter)
      g_string_append_printf (list, "%s%c", list->len > 0 ? " " : "", piece->letter);
  return g_string_free (list, FALSE);
}

static void
trim (const char **start, const char **end, const char *unwanted)
{
  while (*start < *end && strchr (unwanted, **start))
    ++*start;
  while (*start < *end && strchr (unwanted, (*end)[-1]))
    --*end;
}

/* Numeric tools write the 0 and 1 of a matrix as 0.0 or 1.000e+00. */
static gboolean
is_decimal_bit (const char *start, const char *end)
{
  char *parsed;

  return strchr ("01", start[0]) && strchr (".eE", start[1]) && g_ascii_isdigit (end[-1])
         && g_ascii_strtod (start, &parsed) == start[0] - '0' && parsed == end;
}

static void
add_cell (BwLine *line, const char *start, const char *end)
{
  trim (&start, &end, BW_PADDING "\t");
  if (start == end)
    {
      g_string_append_c (line->cells, BW_EMPTY_CELL);
      return;
    }

  gboolean known =
      end - start == 1 ? bw_symbol_cell (*start) != BW_CELL_OUTSIDE : is_decimal_bit (start, end);
  g_string_append_c (line->cells, known ? *start : BW_STRAY_CELL);
  line->filled++;
  if (!known && !line->stray)
    {
      g_autofree char *cell = g_strndup (start, end - start);
      line->stray = bw_excerpt (cell);
    }
}

static void
start_over (BwLine *line, char separator)
{
  line->separator = separator;
  line->filled = 0;
  g_string_truncate (line->cells, 0);
  g_clear_pointer (&line->stray, g_free);
}

static void
cut_at_separator (BwLine *line, char separator)
{
  const char *start = line->text, *end = start + strlen (start);

  start_over (line, separator);
  if (separator == '|')
    {
      /* The outer bars of a drawn table are its frame. */
      trim (&start, &end, " ");
      if (end - start > 2 && g_str_has_prefix (start, "| ") && strncmp (end - 2, " |", 2) == 0)
        {
          start++;
          end--;
        }
    }

  for (const char *next; (next = memchr (start, separator, end - start)); start = next + 1)
    add_cell (line, start, next);
  add_cell (line, start, end);
}

/* @blanks are trimmed from the ends. With none left inside, each character is a cell. */
static void
cut_at_blanks (BwLine *line, const char *blanks)
{
  const char *start = line->text, *end = start + strlen (start);

  trim (&start, &end, blanks);
  start_over (line, start + strcspn (start, " \t") < end ? ' ' : 0);
  do
    {
      const char *next =
          line->separator ? start + strcspn (start, " \t") : g_utf8_next_char (start);

      next = MIN (next, end);
      add_cell (line, start, next);
      start = next + strspn (next, " \t");
    }
  while (start < end);
}

static void
cut (BwLine *line)
{
  const char *separator = BW_SEPARATORS;

  while (*separator && !strchr (line->text, *separator))
    separator++;
  if (!*separator)
    {
      /* Between spaces, a pair of quotes is the only way to write an empty cell. */
      cut_at_blanks (line, strstr (line->text, "\"\"") ? " " : BW_PADDING);
      return;
    }

  cut_at_separator (line, *separator);
  if (line->stray && (line->filled == 1 || *separator == '\t'))
    {
      /* Perhaps a whole row stands in one cell, or the tabs are only white space. */
      cut_at_blanks (line, BW_FILLER);
      if (line->stray)
        cut_at_separator (line, *separator);
    }
}

BwLine *
bw_line_new (guint number, const char *text, gsize length)
{
  BwLine *line = g_new0 (BwLine, 1);

  line->number = number;
  line->cells = g_string_new (NULL);
  bw_line_narrow (line, text, text + length);
  return line;
}

void
bw_line_free (BwLine *line)
{
  g_string_free (line->cells, TRUE);
  g_free (line->stray);
  g_free (line->text);
  g_free (line);
}

void
bw_line_narrow (BwLine *line, const char *start, const char *end)
{
  char *text = g_strndup (start, end - start);

  g_free (line->text);
  line->text = text;
  cut (line);
}

GStrv
bw_line_words (const BwLine *line)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (const char *at = line->text; *(at += strspn (at, BW_FILLER));)
    {
      g_autofree char *word = g_strndup (at, strcspn (at, BW_FILLER));

      g_strv_builder_add (words, word);
      at += strlen (word);
    }
  return g_strv_builder_end (words);
}
