#include "engine/ticker.h"

#include <flint/flint.h>
#include <pthread.h>
#include <semaphore.h>

/* Small, so that a ticker starts under a tight limit on memory. */
#define STACK_BYTES ((size_t) 1 << 20)

struct BwTicker
{
  gint64 microseconds;
  void (*tick) (gpointer data);
  gpointer data;
  sem_t stopped;
  pthread_t thread;
};

static gboolean
wait_for_stop (BwTicker *ticker)
{
  gint64 end = g_get_real_time () + ticker->microseconds;
  struct timespec deadline = { end / G_USEC_PER_SEC, end % G_USEC_PER_SEC * 1000 };

  return sem_timedwait (&ticker->stopped, &deadline) == 0;
}

static void *
ticker_main (void *data)
{
  BwTicker *ticker = data;

  while (!wait_for_stop (ticker))
    ticker->tick (ticker->data);
  flint_cleanup ();
  return NULL;
}

BwTicker *
bw_ticker_start (double seconds, void (*tick) (gpointer data), gpointer data)
{
  BwTicker *ticker = g_new (BwTicker, 1);
  pthread_attr_t attributes;
  int fault;

  *ticker = (BwTicker){ (gint64) (seconds * G_USEC_PER_SEC), tick, data };
  sem_init (&ticker->stopped, 0, 0);
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK_BYTES);
  fault = pthread_create (&ticker->thread, &attributes, ticker_main, ticker);
  pthread_attr_destroy (&attributes);
  if (fault != 0)
    g_error ("Cannot start a thread: %s", g_strerror (fault));
  return ticker;
}

void
bw_ticker_stop (BwTicker *ticker)
{
  sem_post (&ticker->stopped);
  pthread_join (ticker->thread, NULL);
  sem_destroy (&ticker->stopped);
  g_free (ticker);
}
