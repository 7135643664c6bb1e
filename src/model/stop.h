/* A flag that another thread raises to end a long piece of work early. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

typedef atomic_bool BwStop;

/* NULL is never raised. */
static inline gboolean
bw_stop_is_raised (const BwStop *stop)
{
  return stop != NULL && atomic_load_explicit (stop, memory_order_relaxed);
}
