#include "caps.h"
#include "engine/memory.h"

#include <flint/flint.h>
#include <gmp.h>
#include <math.h>
#include <sys/resource.h>

#define CAP ((rlim_t) 1 << 30)

static void
test_control_groups (void)
{
  g_autoptr (TestFolder) root = test_folder_new ();

  assert_prints (root,
                 "mkdir -p a/b/c memory/old; echo 3000 > a/memory.max; echo max > a/b/memory.max; "
                 "echo 2000 > a/b/c/memory.max; echo 1000 > memory/old/memory.limit_in_bytes",
                 "");
  g_assert_cmpfloat (bw_memory_group_limit (root, "0::/a/b/c\n"), ==, 2000);
  g_assert_cmpfloat (bw_memory_group_limit (root, "0::/a/b\n"), ==, 3000);
  g_assert_cmpfloat (bw_memory_group_limit (root, "5:cpu:/\n4:memory:/old\n0::/a\n"), ==, 1000);
  g_assert_true (isinf (bw_memory_group_limit (root, "0::/\n5:cpu:/old\nnonsense")));

  /* In a container the group's own folder is the root. */
  assert_prints (root, "rm -r a memory; echo 500 > memory.max", "");
  g_assert_cmpfloat (bw_memory_group_limit (root, "0::/outside/view\n"), ==, 500);
}

static void
allocate_by_glib (void)
{
  g_free (g_malloc0 (CAP));
}

static void
allocate_by_gmp (void)
{
  mpz_t number;

  mpz_init2 (number, 8 * CAP);
  mpz_clear (number);
}

static void
allocate_by_flint (void)
{
  flint_free (flint_calloc (CAP, 1));
}

typedef struct
{
  const char *path;
  void (*allocate) (void);
} Library;

static void
test_exhaustion (gconstpointer data)
{
  const Library *library = data;

  if (!test_can_cap_memory ())
    {
      g_test_skip ("The address space cannot be capped.");
      return;
    }
  if (g_test_subprocess ())
    {
      g_assert_cmpint (setrlimit (RLIMIT_AS, &(struct rlimit){ CAP, CAP }), ==, 0);
      g_assert_cmpfloat (bw_memory_limit (), <, 0.75 * CAP);
      bw_memory_exit_when_exhausted ();
      library->allocate ();
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*The memory ran out.*");
}

int
main (int argc, char **argv)
{
  static const Library libraries[] = {
    { "/memory/exhaustion/glib", allocate_by_glib },
    { "/memory/exhaustion/gmp", allocate_by_gmp },
    { "/memory/exhaustion/flint", allocate_by_flint },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/control-groups", test_control_groups);
  for (gsize i = 0; i < G_N_ELEMENTS (libraries); i++)
    g_test_add_data_func (libraries[i].path, &libraries[i], test_exhaustion);
  return g_test_run ();
}
