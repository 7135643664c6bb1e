/* The one error domain. A code says whose fault it is, and so fixes the exit status. */
#pragma once

#include <glib.h>

#define BW_ERROR (bw_error_quark ())

typedef enum
{
  BW_ERROR_FILE,      /* a file could not be read or written */
  BW_ERROR_DISAGREED, /* two methods gave different answers */
  BW_ERROR_INPUT,     /* a bad question, or bad file contents */
  BW_ERROR_LIMIT,     /* a fair question that is too large */
  BW_ERROR_STOPPED,   /* the run was cancelled */
} BwErrorCode;

#define BW_EXIT_INTERRUPTED 130

GQuark bw_error_quark (void);

/* An error of another domain, such as an unknown option, counts as bad input. */
int bw_error_exit_status (const GError *error);

/* Sets @error and returns FALSE, so that a check ends with `return bw_fail (...)`. */
#define bw_fail(error, code, ...) (g_set_error (error, BW_ERROR, code, __VA_ARGS__), FALSE)
