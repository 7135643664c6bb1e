#include "engine/memory.h"

#include "model/error.h"

#include <flint/flint.h>
#include <glib/gi18n.h>
#include <gmp.h>
#include <malloc.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define METHOD_SHARE 0.75
#define STACK_SHARE 0.125

/* Measured once, so that a question is not refused for what others hold at the moment. */
static struct
{
  double resident_limit;
  double mapped, data; /* by the program and its libraries, which resource limits count too */
} machine;

static char *last_words;

static double
read_limit (const char *root, const char *group, const char *name)
{
  g_autofree char *path = g_build_filename (root, group, name, NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL) || !g_ascii_isdigit (text[0]))
    return INFINITY;
  return g_ascii_strtod (text, NULL);
}

/* Cuts @group short as it goes up. */
static double
least_limit_above (const char *root, char *group, const char *name)
{
  double least = read_limit (root, group, name);

  for (char *slash; (slash = strrchr (group, '/')) != NULL;)
    {
      *slash = '\0';
      least = fmin (least, read_limit (root, group, name));
    }
  return least;
}

double
bw_memory_group_limit (const char *root, const char *membership)
{
  g_auto (GStrv) lines = g_strsplit (membership, "\n", -1);
  g_autofree char *version_1_root = g_build_filename (root, "memory", NULL);
  double least = INFINITY;

  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, ":", 3); /* number, controllers, group */

      if (g_strv_length (fields) < 3)
        continue;
      if (fields[1][0] == '\0')
        least = fmin (least, least_limit_above (root, fields[2], "memory.max"));
      else if (g_str_equal (fields[1], "memory"))
        least =
            fmin (least, least_limit_above (version_1_root, fields[2], "memory.limit_in_bytes"));
    }
  return least;
}

static void
measure_machine (void)
{
  double page = (double) sysconf (_SC_PAGESIZE);
  g_autofree char *membership = NULL;
  g_autofree char *usage = NULL;

  machine.resident_limit = (double) sysconf (_SC_PHYS_PAGES) * page;
  if (g_file_get_contents ("/proc/self/cgroup", &membership, NULL, NULL))
    machine.resident_limit =
        fmin (machine.resident_limit, bw_memory_group_limit ("/sys/fs/cgroup", membership));
  if (!g_file_get_contents ("/proc/self/statm", &usage, NULL, NULL))
    return;

  g_auto (GStrv) pages = g_strsplit (usage, " ", -1);
  if (g_strv_length (pages) < 6)
    return;
  machine.mapped = g_ascii_strtod (pages[0], NULL) * page;
  machine.data = g_ascii_strtod (pages[5], NULL) * page;
}

static void
ensure_measured (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, measure_machine);
}

static double
resource_limit (int resource)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
    return INFINITY;
  return (double) limit.rlim_cur;
}

/* The address space that the resource limits leave. */
static double
find_room (void)
{
  double mapped = resource_limit (RLIMIT_AS), data = resource_limit (RLIMIT_DATA);

  if (isinf (mapped) && isinf (data))
    return INFINITY;
  ensure_measured ();
  return fmax (0, fmin (mapped - machine.mapped, data - machine.data));
}

double
bw_memory_limit (void)
{
  ensure_measured ();
  return fmin (BW_MAX_BYTES, METHOD_SHARE * fmin (machine.resident_limit, find_room ()));
}

guint
bw_memory_most_threads (void)
{
  pthread_attr_t defaults;
  size_t stack;

  pthread_attr_init (&defaults);
  pthread_attr_getstacksize (&defaults, &stack);
  pthread_attr_destroy (&defaults);
  return (guint) fmin (1 + STACK_SHARE * find_room () / (double) stack, G_MAXUINT);
}

G_NORETURN static void
leave (void)
{
  fputs (last_words, stderr);
  _exit (bw_error_exit_status (&(GError){ BW_ERROR, BW_ERROR_LIMIT }));
}

static void *
or_leave (void *memory, gboolean wanted)
{
  if (memory == NULL && wanted)
    leave ();
  return memory;
}

static void *
allocate (size_t size)
{
  return or_leave (malloc (size), size > 0);
}

static void *
allocate_zeros (size_t count, size_t size)
{
  return or_leave (calloc (count, size), count > 0 && size > 0);
}

static void *
reallocate (void *memory, size_t size)
{
  return or_leave (realloc (memory, size), size > 0);
}

static void *
reallocate_sized (void *memory, size_t old_size, size_t size)
{
  return reallocate (memory, size);
}

/* GLib has no hook for this but its log. */
static void
leave_if_exhausted (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (strstr (message, "failed to allocate") != NULL)
    leave ();
  g_log_default_handler (domain, level, message, data);
}

void
bw_memory_exit_when_exhausted (void)
{
  /* What leave() needs is made while there is still memory for it. */
  last_words = g_strdup_printf (
      "boardwalk-cli: %s\n",
      _ ("The memory ran out. Ask a smaller question, or allow the program more memory."));
  bw_error_quark ();

  mp_set_memory_functions (allocate, reallocate_sized, NULL);
  __flint_set_memory_functions (allocate, allocate_zeros, reallocate, free);
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, leave_if_exhausted, NULL);
#ifdef M_ARENA_MAX
  /* Each further arena of the GNU C library would reserve 64 MiB of the address space. */
  if (find_room () < 8 * BW_MAX_BYTES)
    mallopt (M_ARENA_MAX, 1);
#endif
}
