#include "gui/export/figure-export.h"

#include "figure/export.h"
#include "gui/background.h"
#include "gui/compat.h"

#include <glib/gi18n.h>

typedef struct
{
  BwFigure *figure;
  char *path;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  bw_figure_unref (export->figure);
  g_free (export->path);
  g_free (export);
}

/* Always light, since an exported figure is most often bound for paper. */
static void
write_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  GError *error = NULL;

  if (bw_export_to_file (export->figure, &(BwExportSettings){ 0 }, export->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer unused)
{
  BwWindow *window = BW_WINDOW (source);
  Export *export = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (export->path);
  g_autofree char *success = g_strdup_printf (_ ("Exported “%s”"), name);

  if (!bw_window_is_open (window))
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    bw_window_tell (window, success);
  else
    bw_window_complain (window, error->message);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer figure)
{
  char *path = g_file_get_path (file);

  if (!path)
    {
      bw_window_complain (BW_WINDOW (window), _ ("Only a file on this computer can be written."));
      return;
    }

  Export *export = g_new (Export, 1);
  *export = (Export){ bw_figure_ref (figure), path };
  bw_run_in_background (window, write_in_thread, export, export_free, on_written);
}

void
bw_figure_export (BwWindow *window, BwViewKind kind, const char *ending)
{
  BwFigurePane *pane = bw_page_get_pane (bw_window_get_page (window), kind);
  const BwView *view = bw_figure_pane_get_view (pane);
  g_autofree char *name = g_strdup_printf ("%s-%s.%s", view->topic->name, view->name, ending);

  bw_compat_choose_file (GTK_WINDOW (window),
                         kind == BW_VIEW_BOARD ? _ ("Export Board") : _ ("Export Plot"), name,
                         on_file_chosen, bw_figure_ref (bw_figure_pane_get_figure (pane)),
                         (GDestroyNotify) bw_figure_unref);
}
