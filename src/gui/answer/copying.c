#include "gui/answer/copying.h"

#include <glib/gi18n.h>

static void
on_copy_command (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autofree char *command = bw_page_to_command (bw_window_get_page (window));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), command);
  bw_window_tell (window, _ ("Command copied"));
}

static void
update (BwWindow *window)
{
  BwDraft *draft = bw_page_get_draft (bw_window_get_page (window));

  bw_window_enable (window, "copy-command", bw_draft_get_question (draft) != NULL);
}

void
bw_copying_attach (BwWindow *window)
{
  static const GActionEntry actions[] = {
    { "copy-command", on_copy_command },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "changed", G_CALLBACK (update), NULL);
}
