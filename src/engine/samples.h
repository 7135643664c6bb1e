/* The limit on time, for an estimate whose size the run sets and the planner therefore misses. */
#pragma once

#include "engine/run.h"

/* Fails with BW_ERROR_LIMIT if run->samples, at @seconds each, would take over a day unforced. */
gboolean bw_samples_check (const BwRun *run, double seconds, GError **error);
