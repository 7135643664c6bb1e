/* Reading a board file: decode it, hand it to the FEN or the grid reader, and say what was done.
 * Time and memory are linear in the size of the file. */
#include "model/board-file.h"

#include "model/board-file-draft.h"

#include <glib/gi18n.h>

/* Holes, walls and pieces are listed one by one, at 16 bytes or more each. */
#define MAX_OCCUPIED 10000000

gboolean
bw_draft_put (BwDraft *draft, BwSquare square, char symbol, GError **error)
{
  BwCell cell = bw_symbol_cell (symbol);
  BwMark mark = { square, bw_symbol_piece (symbol) };

  if (cell != BW_CELL_OPEN && draft->blocked_as != BW_CELL_OPEN)
    cell = draft->blocked_as;
  if (cell != BW_CELL_OPEN)
    g_array_append_val (cell == BW_CELL_HOLE ? draft->holes : draft->walls, square);
  else if (mark.letter)
    g_array_append_val (draft->marks, mark);

  if (draft->holes->len + draft->walls->len + draft->marks->len > MAX_OCCUPIED)
    return bw_fail (error, BW_ERROR_LIMIT,
                    _ ("A board file may hold at most %d holes, walls and pieces."), MAX_OCCUPIED);
  return TRUE;
}

void
bw_draft_note (BwDraft *draft, const char *format, ...)
{
  va_list arguments;

  if (draft->reading->len > 0)
    g_string_append_c (draft->reading, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (draft->reading, format, arguments);
  va_end (arguments);
}

static void
note_skipped_text (BwDraft *draft, const GPtrArray *lines)
{
  guint count = 0, first = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const BwLine *line = lines->pdata[i];

      if ((line->role == BW_LINE_TITLE || line->role == BW_LINE_COMMENT) && count++ == 0)
        first = line->number;
    }

  if (count == 1)
    bw_draft_note (draft, _ ("The text on line %u was skipped."), first);
  else if (count > 1)
    bw_draft_note (draft,
                   ngettext ("%u line of text was skipped, starting with line %u.",
                             "%u lines of text were skipped, starting with line %u.", count),
                   count, first);
}

BwBoardFile *
bw_board_file_parse (GBytes *contents, BwCell blocked_as, GError **error)
{
  const char *encoding;
  g_autoptr (GPtrArray) lines = bw_lines_decode (contents, &encoding, error);

  if (!lines)
    return NULL;

  g_autoptr (GArray) holes = bw_squares_new ();
  g_autoptr (GArray) walls = bw_squares_new ();
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (BwMark));
  g_autoptr (GString) reading = g_string_new (NULL);
  BwDraft draft = { 0, 0, holes, walls, marks, blocked_as, reading };

  if (!(bw_lines_hold_fen (lines) ? bw_draft_read_fen (&draft, lines, error)
                                  : bw_draft_read_grid (&draft, lines, error)))
    return NULL;
  note_skipped_text (&draft, lines);
  if (encoding)
    bw_draft_note (&draft, _ ("The encoding is %s."), encoding);

  g_autoptr (BwBoard) bare = bw_board_new (draft.rows, draft.cols, BW_WRAP_NONE);
  BwBoardFile *file = g_new (BwBoardFile, 1);

  file->board = bw_board_with_blocked (bare, holes, walls);
  file->marks = g_steal_pointer (&marks);
  file->reading = g_strdup (reading->str);
  return file;
}

void
bw_board_file_free (BwBoardFile *file)
{
  if (!file)
    return;
  bw_board_unref (file->board);
  g_array_unref (file->marks);
  g_free (file->reading);
  g_free (file);
}
