#include "driver.h"

static char *
export_through_dialog (const char *item, const char *dialog, const char *name)
{
  g_autofree char *path = scratch_path (name);
  char *contents;

  choose_from_menu (item);
  answer_file_dialog (dialog, path);
  expect_words ("toast-text", name);
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

static void
test_export (void)
{
  open_window (NULL);
  g_autofree char *png = export_through_dialog ("Export Board…", "Export Board", "a.png");
  g_assert_true (g_str_has_prefix (png, "\x89PNG"));
  g_autofree char *svg = export_through_dialog ("Export Plot…", "Export Plot", "b&c.svg");
  g_assert_nonnull (strstr (svg, "</svg>"));

  g_autofree char *unknown = scratch_path ("d.bmp");
  press ("ctrl+e");
  answer_file_dialog ("Export Board", unknown);
  expect_words ("toast-text", ".png");
  g_assert_false (g_file_test (unknown, G_FILE_TEST_EXISTS));
  close_window ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/desktop/export", test_export);
  return driver_run ();
}
