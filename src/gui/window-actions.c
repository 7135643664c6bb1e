#include "gui/window-actions.h"

#include "gui/files/board-import.h"

static BwDraft *
draft_of (BwWindow *window)
{
  return bw_page_get_draft (bw_window_get_page (window));
}

static BwWorkload *
workload_of (BwWindow *window)
{
  return bw_page_get_workload (bw_window_get_page (window));
}

static void
on_page (GSimpleAction *action, GVariant *topic, gpointer window)
{
  bw_window_show_page (window, g_variant_get_string (topic, NULL));
}

static void
on_undo (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bw_draft_undo (draft_of (window));
}

static void
on_redo (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bw_draft_redo (draft_of (window));
}

static void
on_stop (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bw_workload_stop (workload_of (window));
}

static void
on_resume (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bw_workload_resume (workload_of (window));
}

static void
on_open (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bw_board_import_open (window);
}

static void
on_paste (GSimpleAction *action, GVariant *unused, gpointer window)
{
  bw_board_import_paste (window);
}

static const GActionEntry actions[] = {
  { "page", on_page, "s" }, { "undo", on_undo }, { "redo", on_redo },   { "stop", on_stop },
  { "resume", on_resume },  { "open", on_open }, { "paste", on_paste },
};

/* These are not the application's accelerators, which would take the keys from a text field or a
 * popover that has the focus. */
static void
add_yielding_shortcut (BwWindow *window, const char *keys, const char *action)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static void
update (BwWindow *window)
{
  bw_window_enable (window, "undo", bw_draft_can_undo (draft_of (window)));
  bw_window_enable (window, "redo", bw_draft_can_redo (draft_of (window)));
  bw_window_enable (window, "stop", bw_workload_is_busy (workload_of (window)));
  bw_window_enable (window, "resume", bw_workload_has (workload_of (window), BW_JOB_STOPPED));
}

void
bw_window_actions_add (BwWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  add_yielding_shortcut (window, "<Control>v", "win.paste");
  add_yielding_shortcut (window, "<Control>c", "win.copy-text");
  add_yielding_shortcut (window, "Escape", "win.stop");
  g_signal_connect (window, "changed", G_CALLBACK (update), NULL);
}
