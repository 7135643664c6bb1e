/* A full disk, a closed pipe, a file without end, and Ctrl+C. */
#include "caps.h"

/* It takes minutes, in short units. */
#define LONG_COUNT "boardwalk-cli place --board 18 --count 18 --method backtrack --only count"

static void
test_full_output (void)
{
  static const char *const scripts[] = {
    "boardwalk-cli walk > /dev/full",
    "boardwalk-cli walk --format json > /dev/full",
    "boardwalk-cli walk --board 300 --only survival-map > /dev/full",
    "boardwalk-cli place --format minizinc > /dev/full",
    "boardwalk-cli place --shard 1/2 > /dev/full",
    "boardwalk-cli --help > /dev/full",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    assert_exits (NULL, scripts[i], 1, "No space left");
}

/* Runs @first, which writes @file, and then @second with no room on the disk. */
static void
assert_survives (const char *file, const char *first, const char *second)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *before =
      g_strdup_printf ("boardwalk-cli %s %s > /dev/null && cp %s old", first, file, file);
  g_autofree char *failing =
      g_strdup_printf ("ulimit -f 0; boardwalk-cli %s %s > /dev/null", second, file);
  g_autofree char *after = g_strdup_printf ("cmp %s old && ls -A | wc -l", file);

  assert_prints (folder, before, "");
  assert_exits (folder, failing, 1, file);
  assert_prints (folder, after, "2\n");
}

static void
test_full_disk (void)
{
  assert_survives ("a.png", "walk --figure", "reach --figure");
  assert_survives ("a.svg", "walk --figure", "reach --figure");
  assert_survives ("a.pdf", "walk --figure", "reach --figure");
  assert_survives ("a.boardwalk", "walk --save", "reach --save");
  assert_survives ("a.json", "place --count 8 --checkpoint", "place --count 8 --checkpoint");
}

/* The output is 400 MB, which would pass the cap on time if it were all made. */
static void
test_closed_pipe (void)
{
  g_autofree char *writer = test_capped ("walk --board 14000 --only survival-map", 2, 1024);
  g_autofree char *plain = g_strdup_printf ("(%s; echo $? >&2) | head -c 3", writer);
  g_autofree char *ignoring = g_strconcat ("trap '' PIPE; ", plain, NULL);
  g_autoptr (TestOutcome) killed = test_shell (NULL, plain);
  g_autoptr (TestOutcome) told = test_shell (NULL, ignoring);

  /* GLib may have the tests ignore the signal, and then the shell cannot undo that. */
  g_assert_cmpstr (killed->out, ==, "1/8");
  g_assert_true (g_str_equal (killed->err, "141\n") || g_str_equal (killed->err, told->err));
  g_assert_true (g_str_has_suffix (told->err, "Broken pipe.\n1\n"));
}

static void
test_endless_files (void)
{
  g_autofree char *board = test_capped ("walk --board-file /dev/zero", 2, 512);
  g_autofree char *part = test_capped ("merge /dev/zero", 2, 1024);

  assert_exits (NULL, board, 3, "MiB");
  assert_exits (NULL, part, 3, "MiB");
}

/* Sends SIGINT once the checkpoint holds a total, and differs from the earlier one. */
static void
interrupt_after_progress (const char *folder)
{
  assert_exits (
      folder,
      "(until grep -qs '^ *\"[1-9][0-9]*\"$' work && ! cmp -s work earlier; do sleep 0.1; "
      "done; kill -INT $$) > /dev/null 2>&1 & "
      "exec " LONG_COUNT " --threads 1 --checkpoint work",
      130, "");
}

static void
test_interrupt (void)
{
  g_autoptr (TestFolder) folder = test_folder_new ();

  interrupt_after_progress (folder);
  assert_prints (folder, "cp work earlier", "");
  interrupt_after_progress (folder);

  /* The second run read the first one's total, and added to it. */
  assert_prints (folder,
                 "total () { grep -A 1 totals $1 | tr -dc 0-9; }; "
                 "[ $(total work) -ge $(total earlier) ] && echo kept",
                 "kept\n");
  assert_exits (folder, "boardwalk-cli merge work", 2, "not a finished part");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/system/full-output", test_full_output);
  g_test_add_func ("/system/full-disk", test_full_disk);
  g_test_add_func ("/system/closed-pipe", test_closed_pipe);
  g_test_add_func ("/system/endless-files", test_endless_files);
  g_test_add_func ("/system/interrupt", test_interrupt);
  return g_test_run ();
}
