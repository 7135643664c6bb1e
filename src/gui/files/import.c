#include "gui/files/import.h"

#include "document/document.h"
#include "document/edit.h"
#include "document/files.h"
#include "document/stored.h"
#include "figure/provenance.h"
#include "model/notation.h"

/* The controls always name a piece and a count, which would override the file's own. */
static void
yield_to_marks (BwOptions *options, const BwQuestion *question, const BwBoardFile *file)
{
  if (file->marks->len == 0 || !bw_option_applies (BW_OPTION_FIXED, options->topic))
    return;

  bw_options_set (options, BW_OPTION_PIECE, NULL);
  bw_options_set (options, BW_OPTION_JUMPS, NULL);
  bw_options_set (options, BW_OPTION_SET, NULL);
  if (bw_question_count (question) < file->marks->len)
    bw_options_set (options, BW_OPTION_COUNT, NULL);
}

/* A start or a target that the new board blocks is no reason to refuse the file. */
static void
drop_if_blocked (BwOptions *options, BwOption option, const BwBoard *board)
{
  BwSquare square;

  if (options->values[option] && bw_square_parse (options->values[option], board, &square, NULL)
      && bw_board_cell (board, square) != BW_CELL_OPEN)
    bw_options_set (options, option, NULL);
}

static gboolean
read_board (BwImport *import, GBytes *contents, GError **error)
{
  g_autoptr (BwBoardFile) file = bw_board_file_parse (contents, BW_CELL_OPEN, error);
  g_autoptr (BwOptions) options = bw_options_from_question (import->before);

  if (!file)
    return FALSE;
  yield_to_marks (options, import->before, file);
  if (!bw_options_apply_board_file (options, file, error))
    return FALSE;
  drop_if_blocked (options, BW_OPTION_FROM, file->board);
  drop_if_blocked (options, BW_OPTION_TO, file->board);

  import->reading = g_strdup (file->reading);
  import->sweep = bw_sweep_parse (options, error);
  return import->sweep != NULL;
}

static gboolean
read_document (BwImport *import, GBytes *contents, GError **error)
{
  gboolean is_figure = bw_is_figure_file (contents);
  g_autoptr (GBytes) json =
      is_figure ? bw_figure_file_read_question (contents, error) : g_bytes_ref (contents);
  g_autoptr (BwDocument) document = json ? bw_document_parse (json, error) : NULL;

  if (!document)
    return FALSE;

  /* Save must never write a bare question over a report, a figure or a stream. */
  import->origin = bw_origin_new ();
  if (import->path && document->is_bare && !is_figure && !g_str_has_prefix (import->path, "/dev/"))
    bw_origin_set (import->origin, import->path, document->sweep->options, document->presentation);
  import->sweep = g_steal_pointer (&document->sweep);
  import->presentation = g_steal_pointer (&document->presentation);
  return TRUE;
}

static gboolean
is_document (const char *path, GBytes *contents)
{
  return bw_document_is_json (contents) || bw_is_figure_file (contents)
         || (path && g_str_has_suffix (path, BW_DOCUMENT_ENDING));
}

static gboolean
override (BwImport *import, GError **error)
{
  g_autoptr (BwSweep) sweep = g_steal_pointer (&import->sweep);
  g_autofree char *reading = NULL;
  g_autoptr (BwOptions) options =
      bw_arguments_override (import->overrides, sweep->options, &reading, error);

  if (reading)
    {
      g_free (import->reading);
      import->reading = g_steal_pointer (&reading);
    }
  import->sweep = options ? bw_sweep_parse (options, error) : NULL;
  return import->sweep != NULL;
}

gboolean
bw_import_read (BwImport *import, GError **error)
{
  g_autoptr (GBytes) contents = import->path
                                    ? bw_file_read (import->path, BW_MAX_STORED_BYTES, error)
                                    : g_bytes_ref (import->text);

  if (!contents)
    return FALSE;
  if (!(is_document (import->path, contents) ? read_document : read_board) (import, contents,
                                                                            error))
    {
      if (import->path)
        bw_file_blame (import->path, error);
      return FALSE;
    }
  return !import->overrides || bw_arguments_are_empty (import->overrides)
         || override (import, error);
}

void
bw_import_free (BwImport *import)
{
  g_free (import->path);
  g_bytes_unref (import->text);
  bw_question_unref (import->before);
  g_clear_pointer (&import->sweep, bw_sweep_free);
  g_clear_pointer (&import->presentation, bw_presentation_free);
  g_clear_pointer (&import->origin, bw_origin_unref);
  g_free (import->reading);
  g_free (import);
}
