#include "place/sums.h"

#include <flint/fmpz_vec.h>

BwSums *
bw_sums_new (gsize length)
{
  BwSums *sums = g_new (BwSums, 1);

  /* FLINT aborts on a request for no memory. */
  sums->length = MAX (length, 1);
  sums->values = _fmpz_vec_init (sums->length);
  pthread_mutex_init (&sums->lock, NULL);
  return sums;
}

void
bw_sums_free (BwSums *sums)
{
  pthread_mutex_destroy (&sums->lock);
  _fmpz_vec_clear (sums->values, sums->length);
  g_free (sums);
}

void
bw_sums_add (BwSums *sums, gsize first, const guint64 *counts, gsize n_counts, guint weight)
{
  fmpz_t factor;

  fmpz_init_set_ui (factor, weight);
  pthread_mutex_lock (&sums->lock);
  for (gsize i = 0; i < n_counts; i++)
    if (counts[i] != 0)
      fmpz_addmul_ui (&sums->values[first + i], factor, counts[i]);
  pthread_mutex_unlock (&sums->lock);
  fmpz_clear (factor);
}
