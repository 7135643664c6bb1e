#include "cli/progress.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define QUIET_MICROSECONDS G_USEC_PER_SEC
#define TICK_MICROSECONDS (G_USEC_PER_SEC / 4)
#define WIPE_LINE "\r\033[K"

struct BwProgress
{
  BwRun *run;
  GThread *thread;
  GAsyncQueue *finished;
};

static gpointer
show_progress (gpointer data)
{
  BwProgress *progress = data;

  if (g_async_queue_timeout_pop (progress->finished, QUIET_MICROSECONDS) != NULL)
    return NULL;
  do
    {
      fputs (WIPE_LINE, stderr);
      fprintf (stderr, _ ("Working: %.0f%% (Ctrl+C stops)"),
               100 * bw_run_get_progress (progress->run));
    }
  while (g_async_queue_timeout_pop (progress->finished, TICK_MICROSECONDS) == NULL);
  fputs (WIPE_LINE, stderr);
  return NULL;
}

BwProgress *
bw_progress_start (BwRun *run)
{
  BwProgress *progress;

  if (!isatty (STDERR_FILENO))
    return NULL;
  progress = g_new (BwProgress, 1);
  *progress = (BwProgress){ run, NULL, g_async_queue_new () };
  progress->thread = g_thread_new ("progress", show_progress, progress);
  return progress;
}

void
bw_progress_finish (BwProgress *progress)
{
  g_async_queue_push (progress->finished, progress);
  g_thread_join (progress->thread);
  g_async_queue_unref (progress->finished);
  g_free (progress);
}
