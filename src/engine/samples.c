#include "engine/samples.h"

#include "engine/solve.h"

#include <glib/gi18n.h>

gboolean
bw_samples_check (const BwRun *run, double seconds, GError **error)
{
  if (run->force || (double) run->samples * seconds <= BW_MAX_SECONDS)
    return TRUE;
  return bw_fail (error, BW_ERROR_LIMIT,
                  _ ("So many samples would take over a day on one core. Use --samples %.0f or "
                     "less, or --force."),
                  MAX (BW_MAX_SECONDS / seconds - 0.5, 1));
}
