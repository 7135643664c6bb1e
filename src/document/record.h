/* A ledger as a file: a checkpoint, or the part of a count that one shard did. */
#pragma once

#include "engine/ledger.h"
#include "model/error.h"

typedef struct
{
  BwLedger *ledger;
  char *method; /* that made a part; NULL in a checkpoint */
} BwRecord;

/* Safe while a run is adding to @ledger. */
GBytes *bw_record_to_bytes (BwLedger *ledger, const char *method);

/* Any change to what was written fails with BW_ERROR_INPUT. */
BwRecord *bw_record_parse (GBytes *contents, GError **error);

/* The same, with errors that name the file. */
BwRecord *bw_record_read (const char *path, GError **error);

void bw_record_free (BwRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwRecord, bw_record_free)

/* Reads "I/M". */
gboolean bw_shard_parse (const char *text, BwShard *shard, GError **error);
