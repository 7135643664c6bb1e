#include "support/program.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>

TestOutcome *
test_shell (const char *folder, const char *script)
{
  const char *program = g_getenv ("BOARDWALK_CLI");
  g_autofree char *programs = g_path_get_dirname (program != NULL ? program : "");
  g_autofree char *path = g_strconcat (programs, ":", g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
  const char *argv[] = { "/bin/sh", "-c", script, NULL };
  TestOutcome *outcome = g_new (TestOutcome, 1);
  g_autoptr (GError) error = NULL;
  int wait_status;

  g_assert_nonnull (program);
  g_spawn_sync (folder, (char **) argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &outcome->out,
                &outcome->err, &wait_status, &error);
  g_assert_no_error (error);
  outcome->status =
      WIFEXITED (wait_status) ? WEXITSTATUS (wait_status) : 128 + WTERMSIG (wait_status);
  return outcome;
}

void
test_outcome_free (TestOutcome *outcome)
{
  g_free (outcome->out);
  g_free (outcome->err);
  g_free (outcome);
}

static void
assert_outcome (const char *script, const TestOutcome *outcome, int status, const char *out,
                const char *words)
{
  if (outcome->status != status || !g_str_equal (outcome->out, out)
      || !strstr (outcome->err, words))
    g_error ("%s\nshould exit %d, print “%s” and say “%s”, but exited %d with:\n%s%s", script,
             status, out, words, outcome->status, outcome->out, outcome->err);
}

void
assert_prints (const char *folder, const char *script, const char *expected)
{
  g_autoptr (TestOutcome) outcome = test_shell (folder, script);

  assert_outcome (script, outcome, 0, expected, "");
}

void
assert_exits (const char *folder, const char *script, int status, const char *words)
{
  g_autoptr (TestOutcome) outcome = test_shell (folder, script);

  assert_outcome (script, outcome, status, "", words);
}

TestFolder *
test_folder_new (void)
{
  TestFolder *folder = g_dir_make_tmp ("boardwalk-XXXXXX", NULL);

  g_assert_nonnull (folder);
  return folder;
}

void
test_folder_free (TestFolder *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_cmpint (g_remove (path), ==, 0);
    }
  g_assert_cmpint (g_rmdir (folder), ==, 0);
  g_free (folder);
}
