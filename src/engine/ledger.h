/* The record of which units of a question's long counts are done, and what they add up to. */
#pragma once

#include "engine/question.h"

#include <pthread.h>

#define BW_MAX_SHARDS 1000000

/* One count. */
typedef struct
{
  char *name;
  gsize n_units;
  guint8 *done; /* 1 or 0 for each unit */
  gsize n_totals;
  fmpz *totals;
} BwLedgerPage;

/* Part @index of @count, from 1. The whole is 1 of 1. */
typedef struct
{
  guint index, count;
} BwShard;

typedef struct BwLedger
{
  BwQuestion *question;
  BwShard shard;

  pthread_mutex_t lock; /* for the rest, while a run has the ledger */
  GPtrArray *pages;
  guint64 changes;
} BwLedger;

BwLedger *bw_ledger_new (const BwQuestion *question, BwShard shard);
BwLedger *bw_ledger_ref (BwLedger *ledger);
void bw_ledger_unref (BwLedger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwLedger, bw_ledger_unref)

/* The page called @name, new if there was none. NULL if it exists with other sizes. */
BwLedgerPage *bw_ledger_open_page (BwLedger *ledger, const char *name, gsize n_units,
                                   gsize n_totals);

/* Whether @unit belongs to @shard. Released shards depend on this, so it may not change. */
gboolean bw_shard_has_unit (BwShard shard, gsize unit);

/* The share of the shard's units that are done, from 0 to 1. */
double bw_ledger_get_progress (const BwLedger *ledger);
