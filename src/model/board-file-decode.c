/* From the bytes of a board file to its lines: encodings, line endings and typography. */
#include "model/board-file-line.h"
#include "model/board-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_LINES 100000
#define MAX_LINE_BYTES 1000000
#define DOS_END_OF_FILE 0x1a

static const struct
{
  const char *mark;
  gsize length;
  const char *encoding;
} byte_order_marks[] = {
  { "\xff\xfe\0\0", 4, "UTF-32LE" }, { "\0\0\xfe\xff", 4, "UTF-32BE" },
  { "\xff\xfe", 2, "UTF-16LE" },     { "\xfe\xff", 2, "UTF-16BE" },
  { "\xef\xbb\xbf", 3, "UTF-8" },
};

/* What editors and word processors put in place of what was typed. */
static const struct
{
  const char *characters, *plain;
} substitutes[] = {
  { "…", "..." },    { "·⋅∙", "." }, { "‐‑–−", "-" }, { "×✕✗", "x" }, { "∗", "*" },
  { "“”„«»", "\"" }, { "‘’", "'" },  { "♔♚", "K" },   { "♕♛", "Q" },  { "♖♜", "R" },
  { "♗♝", "B" },     { "♘♞", "N" },  { "♙♟", "P" },   { "│┃║", "|" },
};

static const char *
guess_encoding (const char *data, gsize size)
{
  gsize zeros[2] = { 0, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (byte_order_marks); i++)
    if (size >= byte_order_marks[i].length
        && memcmp (data, byte_order_marks[i].mark, byte_order_marks[i].length) == 0)
      return byte_order_marks[i].encoding;

  /* Only UTF-16 has zero bytes: the upper half of each ASCII character. */
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data[i] == 0;
  if (zeros[0] + zeros[1] > 0)
    return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
  return g_utf8_validate_len (data, size, NULL) ? "UTF-8" : "Windows-1252";
}

static void
append_plain (GString *text, gunichar c)
{
  for (gsize i = 0; i < G_N_ELEMENTS (substitutes); i++)
    if (g_utf8_strchr (substitutes[i].characters, -1, c))
      {
        g_string_append (text, substitutes[i].plain);
        return;
      }

  if (c == 0x85 || c == 0x2028 || c == 0x2029)
    g_string_append_c (text, '\n');
  else if (g_unichar_isspace (c))
    g_string_append_c (text, ' ');
  else if (c >= 0x2500 && c <= 0x257f) /* box drawing */
    g_string_append_c (text, '=');
  else if (c >= 0xff01 && c <= 0xff5e) /* full-width ASCII */
    g_string_append_c (text, (char) (c - 0xff01 + '!'));
  else if (!g_unichar_iszerowidth (c))
    g_string_append_unichar (text, c);
}

/* NULL if @utf8 holds a control character that no text file has. */
static char *
simplify (const char *utf8, gsize length)
{
  g_autoptr (GString) text = g_string_sized_new (length);
  const char *end = utf8 + length;

  if (length > 0 && end[-1] == DOS_END_OF_FILE)
    end--;
  for (const char *at = utf8; at < end; at = g_utf8_next_char (at))
    {
      if ((guchar) *at >= 0x80)
        append_plain (text, g_utf8_get_char (at));
      else if (!g_ascii_iscntrl (*at) || *at == '\t' || *at == '\n')
        g_string_append_c (text, *at);
      else if (*at != '\r' && *at != '\f' && *at != '\v')
        return NULL;
      else if (at[1] != '\n')
        g_string_append_c (text, '\n');
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static char *
decode (GBytes *contents, const char **encoding)
{
  gsize size, length;
  const char *data = g_bytes_get_data (contents, &size);

  *encoding = NULL;
  if (size == 0)
    return g_strdup ("");

  const char *guess = guess_encoding (data, size);
  g_autofree char *utf8 = NULL;
  gsize used;

  utf8 = g_convert (data, size, "UTF-8", guess, &used, &length, NULL);
  if (!utf8 || used != size || !g_utf8_validate_len (utf8, length, NULL))
    return NULL;
  if (!g_str_equal (guess, "UTF-8"))
    *encoding = guess;
  return simplify (utf8, length);
}

/* Blanks a spreadsheet's opening "sep=;", and turns an unusual separator into a usual one. */
static void
obey_separator_hint (char *text)
{
  char *hint = text + strspn (text, BW_PADDING "\n");

  if (g_ascii_strncasecmp (hint, "sep=", 4) != 0)
    return;

  const char separator[] = { hint[4], 0 };
  memset (hint, ' ', strcspn (hint, "\n"));
  if (g_ascii_ispunct (*separator) && !strchr (BW_FILLER, *separator)
      && bw_symbol_cell (*separator) == BW_CELL_OUTSIDE)
    g_strdelimit (hint, separator, ';');
}

static GPtrArray *
split_lines (const char *text, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_line_free);

  for (guint number = 1; *text; number++)
    {
      gsize length = strcspn (text, "\n");

      if (length > MAX_LINE_BYTES || (length > 0 && lines->len == MAX_LINES))
        {
          g_set_error (error, BW_ERROR, BW_ERROR_LIMIT,
                       _ ("The file is too large at line %u: a board file may have %d lines of "
                          "%d bytes."),
                       number, MAX_LINES, MAX_LINE_BYTES);
          return NULL;
        }
      if (strspn (text, BW_PADDING) < length)
        g_ptr_array_add (lines, bw_line_new (number, text, length));
      text += length + (text[length] == '\n');
    }
  return g_steal_pointer (&lines);
}

GPtrArray *
bw_lines_decode (GBytes *contents, const char **encoding, GError **error)
{
  if (g_bytes_get_size (contents) > BW_MAX_BOARD_FILE_BYTES)
    {
      g_autofree char *most = g_format_size_full (BW_MAX_BOARD_FILE_BYTES, G_FORMAT_SIZE_IEC_UNITS);

      g_set_error (error, BW_ERROR, BW_ERROR_LIMIT, _ ("A board file may hold at most %s."), most);
      return NULL;
    }

  g_autofree char *text = decode (contents, encoding);
  if (!text)
    {
      g_set_error (error, BW_ERROR, BW_ERROR_INPUT,
                   _ ("The file is not text, or is damaged; save the board as plain text or CSV."));
      return NULL;
    }

  obey_separator_hint (text);
  if (text[strspn (text, " \t\n")] == 0)
    {
      g_set_error (error, BW_ERROR, BW_ERROR_INPUT,
                   _ ("The file is empty; it should hold a grid or a FEN."));
      return NULL;
    }
  return split_lines (text, error);
}
