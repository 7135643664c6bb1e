/* What the fuzz targets share. Each defines the entry point below, and aborts on a broken rule. */
#pragma once

#include "model/error.h"

#include <stdint.h>

/* Called by libFuzzer, or by driver.c. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* The input as a string, up to its first zero byte. */
static inline char *
fuzz_text (const uint8_t *data, size_t size)
{
  return g_strndup (size > 0 ? (const char *) data : "", size);
}

/* A parser sets an error exactly when it fails, and the message is one line fit to show. Clears
 * @error. */
static inline void
fuzz_check_outcome (gboolean parsed, GError **error)
{
  g_autoptr (GError) fault = g_steal_pointer (error);

  if (parsed)
    {
      g_assert_no_error (fault);
      return;
    }

  g_assert_true (g_error_matches (fault, BW_ERROR, BW_ERROR_INPUT)
                 || g_error_matches (fault, BW_ERROR, BW_ERROR_LIMIT));
  g_assert_true (g_utf8_validate (fault->message, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (fault->message, -1), >, 10);
  g_assert_cmpint (g_utf8_strlen (fault->message, -1), <, 400);
  for (const char *at = fault->message; *at; at++)
    g_assert_false (g_ascii_iscntrl (*at));
}
