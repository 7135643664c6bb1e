/* Runs the examples in the manual. In a `console` block, a line that begins with "$ " is a
 * command, and the lines after it are all that it prints. */
#include "support/program.h"

static void
run_example (const char *folder, const char *example)
{
  g_auto (GStrv) parts = g_strsplit (example, "\n", 2);
  g_autofree char *expected = parts[1] != NULL ? g_strconcat (parts[1], "\n", NULL) : g_strdup ("");
  g_autofree char *script = g_strconcat ("exec 2>&1; ", parts[0], NULL);
  g_autoptr (TestOutcome) outcome = test_shell (folder, script);

  g_test_message ("%s", parts[0]);
  g_assert_cmpstr (outcome->out, ==, expected);
}

static guint
run_page (const char *path)
{
  g_autoptr (TestFolder) folder = test_folder_new ();
  g_autofree char *page = NULL;
  g_auto (GStrv) blocks = NULL;
  guint count = 0;

  g_assert_true (g_file_get_contents (path, &page, NULL, NULL));
  blocks = g_strsplit (page, "```console", -1);
  for (char **block = blocks + 1; *block != NULL; block++)
    {
      g_autofree char *body = g_strndup (*block, strstr (*block, "\n```") - *block);
      g_auto (GStrv) examples = g_strsplit (body, "\n$ ", -1);

      for (char **example = examples + 1; *example != NULL; example++, count++)
        run_example (folder, *example);
    }
  return count;
}

static void
test_examples (void)
{
  g_autofree char *readme = g_test_build_filename (G_TEST_DIST, "..", "README.md", NULL);
  g_autofree char *docs = g_test_build_filename (G_TEST_DIST, "..", "docs", NULL);
  g_autoptr (GDir) pages = g_dir_open (docs, 0, NULL);
  const char *name;

  g_assert_cmpuint (run_page (readme), >, 0);
  while ((name = g_dir_read_name (pages)) != NULL)
    {
      g_autofree char *path = g_build_filename (docs, name, NULL);

      if (g_str_has_suffix (name, ".md"))
        run_page (path);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/docs/examples", test_examples);
  return g_test_run ();
}
