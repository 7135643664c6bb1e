#include "gui/background.h"

#include <flint/flint.h>

#define FUNC_KEY "bw-func"

/* GLib ends an idle thread without notice, which would leak what FLINT keeps for it. */
static void
run_and_clean_up (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = (GTaskThreadFunc) g_object_get_data (G_OBJECT (task), FUNC_KEY);

  func (task, source, data, cancellable);
  flint_cleanup ();
}

void
bw_run_in_background (gpointer source, GTaskThreadFunc func, gpointer data,
                      GDestroyNotify free_data, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, done, NULL);
  GApplication *application = g_application_get_default ();

  g_application_hold (application);
  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (g_application_release),
                            application);
  g_task_set_task_data (task, data, free_data);
  g_object_set_data (G_OBJECT (task), FUNC_KEY, (gpointer) func);
  g_task_run_in_thread (task, run_and_clean_up);
}
