#include "caps.h"

#define SANITIZER_SLOWDOWN 10

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

gboolean
test_can_cap_memory (void)
{
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
  return FALSE;
#else
  return TRUE;
#endif
}

char *
test_capped (const char *arguments, guint seconds, guint mebibytes)
{
  if (!test_can_cap_memory ())
    return g_strdup_printf ("ulimit -t %u; boardwalk-cli %s", seconds * SANITIZER_SLOWDOWN,
                            arguments);
  return g_strdup_printf ("ulimit -t %u; ulimit -v %u; boardwalk-cli %s", seconds, mebibytes << 10,
                          arguments);
}
