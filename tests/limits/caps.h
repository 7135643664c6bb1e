/* Running boardwalk-cli under the shell's resource limits. */
#pragma once

#include "support/program.h"

/* Under AddressSanitizer, which reserves terabytes, there can be no cap on the address space. */
gboolean test_can_cap_memory (void);

/* A script that runs `boardwalk-cli @arguments` with @seconds of processor time, and with
 * @mebibytes of address space if that can be capped. A sanitizer is allowed more time. */
char *test_capped (const char *arguments, guint seconds, guint mebibytes);
