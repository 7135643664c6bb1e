#include "driver.h"

static void
test_copy_command (void)
{
  g_auto (GValue) text = G_VALUE_INIT;

  open_window ("reach --piece zebra --board 6x9");
  press ("ctrl+shift+c");
  expect_text ("toast-text", "Command copied");

  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (the_window ()));
  g_value_init (&text, G_TYPE_STRING);
  g_assert_true (
      gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard), &text, NULL));
  g_assert_true (g_str_has_prefix (g_value_get_string (&text),
                                   "boardwalk-cli reach --piece zebra --board 6x9"));
  close_window ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/answers/copy-command", test_copy_command);
  return driver_run ();
}
