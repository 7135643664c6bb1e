/* Calls a function at intervals, on a thread of its own, while other work goes on. */
#pragma once

#include <glib.h>

typedef struct BwTicker BwTicker;

BwTicker *bw_ticker_start (double seconds, void (*tick) (gpointer data), gpointer data);

/* Waits for a call that is under way. */
void bw_ticker_stop (BwTicker *ticker);
