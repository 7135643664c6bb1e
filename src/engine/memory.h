/* How much memory this process may have, and what happens when it runs out all the same. */
#pragma once

#include <glib.h>

#define BW_MAX_BYTES (6.0 * (1 << 30))

/* The most that a method may take: BW_MAX_BYTES, or three quarters of what the machine, the control
 * group and the resource limits leave, if that is less. */
double bw_memory_limit (void);

/* How many threads' stacks fit beside that. Only a resource limit makes them scarce. */
guint bw_memory_most_threads (void);

/* The least limit in bytes of the control groups in @membership, which is the text of
 * /proc/self/cgroup, and of those above them. They are mounted at @root. INFINITY for none. */
double bw_memory_group_limit (const char *root, const char *membership);

/* Makes a failed allocation in GLib, GMP or FLINT end the program with a message and the status of
 * a limit, where they would abort. For the start of main() in a program that has nothing unsaved.
 */
void bw_memory_exit_when_exhausted (void);
