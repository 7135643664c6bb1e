/* Keeps what a page's long count has done: in memory, so that Stop or a slip of the hand loses
 * nothing, and once it has lasted also in a file, until it ends or the question changes. */
#pragma once

#include "gui/draft.h"
#include "gui/work/saved-count.h"
#include "gui/work/workload.h"

#define BW_TYPE_KEEPER (bw_keeper_get_type ())
G_DECLARE_FINAL_TYPE (BwKeeper, bw_keeper, BW, KEEPER, GObject)

/* Make it before whatever starts work when @draft changes, so that the work gets the right ledger.
 */
BwKeeper *bw_keeper_new (BwDraft *draft, BwWorkload *workload);

/* Takes over the ledger and the file of @saved, whose question is about to be asked. */
void bw_keeper_adopt (BwKeeper *self, const BwSavedCount *saved);

/* Leaves its file to any other window, as this one closes. */
void bw_keeper_let_go (BwKeeper *self);
