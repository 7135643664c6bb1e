/* Textbook bitmask backtracking for N queens: a baseline, and the yardstick for other questions. */
#pragma once

#include <glib.h>

/* The seconds that it takes, for a @side under 32. Each size is timed only once. */
double bench_textbook_queens (guint side, guint64 *solutions);
