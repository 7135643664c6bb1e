#include "gui/files/board-import.h"

#include "document/edit.h"
#include "document/files.h"
#include "document/parse.h"
#include "gui/background.h"
#include "gui/compat.h"
#include "model/notation.h"

#include <glib/gi18n.h>

/* A file or pasted text, and the draft that was on view when it was asked for. */
typedef struct
{
  char *path;
  GBytes *text;
  BwDraft *draft;
} Import;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_free (import->path);
  g_bytes_unref (import->text);
  g_object_unref (import->draft);
  g_free (import);
}

static void
read_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  Import *import = data;
  GError *error = NULL;
  BwBoardFile *file = import->path ? bw_file_read_board (import->path, BW_CELL_OPEN, &error)
                                   : bw_board_file_parse (import->text, BW_CELL_OPEN, &error);

  if (file)
    g_task_return_pointer (task, file, (GDestroyNotify) bw_board_file_free);
  else
    g_task_return_error (task, error);
}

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
apply (BwDraft *draft, const BwBoardFile *file, GError **error)
{
  const BwQuestion *before = bw_draft_get_last_question (draft);
  g_autoptr (BwOptions) options = bw_options_from_question (before);
  BwOption culprit;

  yield_to_marks (options, before, file);
  if (!bw_options_apply_board_file (options, file, error))
    return FALSE;
  drop_if_blocked (options, BW_OPTION_FROM, file->board);
  drop_if_blocked (options, BW_OPTION_TO, file->board);

  g_autoptr (BwQuestion) after = bw_question_parse (options, &culprit, error);
  if (after)
    bw_draft_commit (draft, options);
  return after != NULL;
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer unused)
{
  BwWindow *window = BW_WINDOW (source);
  Import *import = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (BwBoardFile) file = g_task_propagate_pointer (G_TASK (result), &error);

  if (!bw_window_is_open (window))
    return;

  if (file && apply (import->draft, file, &error))
    bw_window_tell (window, file->reading);
  else
    bw_window_complain (window, error->message);
}

/* Takes @path or @text. */
static void
start (BwWindow *window, char *path, GBytes *text)
{
  Import *import = g_new (Import, 1);

  *import = (Import){ path, text, g_object_ref (bw_page_get_draft (bw_window_get_page (window))) };
  bw_run_in_background (window, read_in_thread, import, import_free, on_read);
}

static void
import_file (GtkWindow *window, GFile *file, gpointer unused)
{
  char *path = g_file_get_path (file);

  if (path)
    start (BW_WINDOW (window), path, NULL);
  else
    bw_window_complain (BW_WINDOW (window), _ ("Only a file on this computer can be opened."));
}

/* @value holds a file or a string. */
static gboolean
import_value (BwWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    {
      const char *text = g_value_get_string (value);

      start (window, NULL, g_bytes_new (text, text ? strlen (text) : 0));
    }
  else
    import_file (GTK_WINDOW (window), g_value_get_object (value), NULL);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (BwWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!bw_window_is_open (window))
    return;

  if (value)
    import_value (window, value);
  else
    bw_window_complain (window, _ ("The clipboard holds no text or file to read a board from."));
}

void
bw_board_import_open (BwWindow *window)
{
  bw_compat_choose_file (GTK_WINDOW (window), _ ("Open Board"), NULL, import_file, NULL, NULL);
}

void
bw_board_import_paste (BwWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  gboolean has_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (window));
}

void
bw_board_import_accept_drops (BwWindow *window)
{
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (import_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
