#include "engine/ledger.h"

#include <flint/fmpz_vec.h>

static void
page_free (gpointer data)
{
  BwLedgerPage *page = data;

  _fmpz_vec_clear (page->totals, (slong) page->n_totals);
  g_free (page->done);
  g_free (page->name);
  g_free (page);
}

BwLedger *
bw_ledger_new (const BwQuestion *question, BwShard shard)
{
  BwLedger *ledger = g_atomic_rc_box_new0 (BwLedger);

  ledger->question = bw_question_ref (question);
  ledger->shard = shard;
  ledger->pages = g_ptr_array_new_with_free_func (page_free);
  pthread_mutex_init (&ledger->lock, NULL);
  return ledger;
}

BwLedger *
bw_ledger_ref (BwLedger *ledger)
{
  return g_atomic_rc_box_acquire (ledger);
}

static void
ledger_clear (gpointer data)
{
  BwLedger *ledger = data;

  pthread_mutex_destroy (&ledger->lock);
  g_ptr_array_unref (ledger->pages);
  bw_question_unref (ledger->question);
}

void
bw_ledger_unref (BwLedger *ledger)
{
  g_atomic_rc_box_release_full (ledger, ledger_clear);
}

BwLedgerPage *
bw_ledger_open_page (BwLedger *ledger, const char *name, gsize n_units, gsize n_totals)
{
  BwLedgerPage *page;

  for (guint i = 0; i < ledger->pages->len; i++)
    {
      page = ledger->pages->pdata[i];
      if (g_str_equal (page->name, name))
        return page->n_units == n_units && page->n_totals == n_totals ? page : NULL;
    }

  page = g_new (BwLedgerPage, 1);
  *page = (BwLedgerPage){ g_strdup (name), n_units, g_malloc0 (n_units), n_totals,
                          _fmpz_vec_init ((slong) n_totals) };
  g_ptr_array_add (ledger->pages, page);
  return page;
}

/* Neighbouring units cost about the same, so each run of as many as there are shards is dealt out
 * one each. The deal starts at a scrambled place, so that a pattern in the costs favours none. */
gboolean
bw_shard_has_unit (BwShard shard, gsize unit)
{
  guint64 scrambled = (unit / shard.count) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  scrambled = (scrambled ^ scrambled >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return (unit + (scrambled >> 32)) % shard.count == shard.index - 1;
}

double
bw_ledger_get_progress (const BwLedger *ledger)
{
  gsize done = 0, own = 0;

  for (guint i = 0; i < ledger->pages->len; i++)
    {
      const BwLedgerPage *page = ledger->pages->pdata[i];

      for (gsize unit = 0; unit < page->n_units; unit++)
        {
          own += bw_shard_has_unit (ledger->shard, unit);
          done += page->done[unit];
        }
    }
  return own > 0 ? (double) done / (double) own : 1;
}
