#include "engine/tally.h"

#include "engine/team.h"

#include <flint/fmpz_vec.h>
#include <glib/gi18n.h>

typedef struct
{
  const BwTally *tally;
  BwRun *run;
  BwLedger *ledger;
  BwLedgerPage *page;
  GArray *pending; /* the units still to do */
  gsize n_own;     /* the shard's units, done or not */
  atomic_size_t next, n_done;
} Count;

static void
record_unit (Count *count, gsize unit, const fmpz *counts)
{
  BwLedgerPage *page = count->page;

  pthread_mutex_lock (&count->ledger->lock);
  /* Another run that shares the ledger may have got there first. */
  if (!page->done[unit])
    _fmpz_vec_add (page->totals, page->totals, counts, (slong) page->n_totals);
  page->done[unit] = 1;
  count->ledger->changes++;
  pthread_mutex_unlock (&count->ledger->lock);
}

static void
count_units (BwTeam *team, guint worker, gpointer data)
{
  Count *count = data;
  slong n_totals = (slong) count->tally->n_totals;
  fmpz *counts = _fmpz_vec_init (n_totals);

  for (gsize i = count->next++; i < count->pending->len; i = count->next++)
    {
      gsize unit = g_array_index (count->pending, gsize, i);

      _fmpz_vec_zero (counts, n_totals);
      count->tally->count_unit (counts, unit, worker, count->tally->data);
      if (!bw_run_advance (count->run, (double) ++count->n_done, (double) count->n_own, NULL))
        break;
      record_unit (count, unit, counts);
    }
  _fmpz_vec_clear (counts, n_totals);
}

static void
list_pending (Count *count)
{
  for (gsize unit = 0; unit < count->page->n_units; unit++)
    if (bw_shard_has_unit (count->ledger->shard, unit))
      {
        count->n_own++;
        if (!count->page->done[unit])
          g_array_append_val (count->pending, unit);
      }
  count->n_done = count->n_own - count->pending->len;
}

/* A method may also count other questions on its way, which the run's ledger is not for. */
static BwLedger *
choose_ledger (const BwTally *tally, BwRun *run)
{
  if (run->ledger != NULL && bw_question_equal (run->ledger->question, tally->question))
    return bw_ledger_ref (run->ledger);
  return bw_ledger_new (tally->question, (BwShard){ 1, 1 });
}

gboolean
bw_tally_run (const BwTally *tally, fmpz *totals, BwRun *run, GError **error)
{
  g_autoptr (BwLedger) ledger = choose_ledger (tally, run);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (gsize));
  Count count = { tally, run, ledger, NULL, pending };

  pthread_mutex_lock (&ledger->lock);
  count.page = bw_ledger_open_page (ledger, tally->name, tally->n_units, tally->n_totals);
  if (count.page != NULL)
    list_pending (&count);
  pthread_mutex_unlock (&ledger->lock);
  if (count.page == NULL)
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("The saved work does not fit this count. Start afresh."));

  bw_team_run (MIN (run->threads, pending->len), count_units, &count);
  pthread_mutex_lock (&ledger->lock);
  _fmpz_vec_add (totals, totals, count.page->totals, (slong) tally->n_totals);
  pthread_mutex_unlock (&ledger->lock);
  return bw_run_check (run, error);
}
