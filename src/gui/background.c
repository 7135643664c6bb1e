#include "gui/background.h"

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
  g_task_run_in_thread (task, func);
}
