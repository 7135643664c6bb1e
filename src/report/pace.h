/* How long a run has left, judged from how its progress has moved. */
#pragma once

#include <glib.h>

/* Starts as all zero. */
typedef struct
{
  gint64 since;       /* when the present stretch of progress was first seen */
  double first, last; /* the progress then, and at the last look */
} BwPace;

/* "About 3 minutes left", translated; NULL until there is enough to go on. @now is from
 * g_get_monotonic_time(). */
char *bw_pace_describe (BwPace *pace, double progress, gint64 now);
