/* Totals of any size, to which several threads add the counts of their units of work. */
#pragma once

#include "place/pieces.h"

#include <pthread.h>

typedef struct
{
  fmpz *values; /* read them once the threads are done */
  gsize length;
  pthread_mutex_t lock;
} BwSums;

/* All zero. */
BwSums *bw_sums_new (gsize length);
void bw_sums_free (BwSums *sums);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwSums, bw_sums_free)

/* Adds @weight times each of @counts to the values from @first on. */
void bw_sums_add (BwSums *sums, gsize first, const guint64 *counts, gsize n_counts, guint weight);
