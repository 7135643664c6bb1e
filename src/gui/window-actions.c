#include "gui/window-actions.h"

#include "gui/board-import.h"
#include "gui/examples.h"
#include "gui/figure-export.h"

#include <glib/gi18n.h>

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
on_example (GSimpleAction *action, GVariant *index, gpointer window)
{
  g_autoptr (BwQuestion) question = bw_example_get_question (g_variant_get_uint32 (index));

  if (!question)
    return;

  bw_window_show_page (window, question->topic->name);
  bw_page_present (bw_window_get_page (window), question,
                   bw_example_get_names (g_variant_get_uint32 (index)), FALSE);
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

static void
on_export_board (GSimpleAction *action, GVariant *ending, gpointer window)
{
  bw_figure_export (window, BW_VIEW_BOARD, g_variant_get_string (ending, NULL));
}

static void
on_export_plot (GSimpleAction *action, GVariant *ending, gpointer window)
{
  bw_figure_export (window, BW_VIEW_PLOT, g_variant_get_string (ending, NULL));
}

static void
on_copy_command (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autofree char *command = bw_page_to_command (bw_window_get_page (window));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), command);
  bw_window_tell (window, _ ("Command copied"));
}

static const GActionEntry actions[] = {
  { "page", on_page, "s" },
  { "example", on_example, "u" },
  { "undo", on_undo },
  { "redo", on_redo },
  { "stop", on_stop },
  { "resume", on_resume },
  { "open", on_open },
  { "paste", on_paste },
  { "export-board", on_export_board, "s" },
  { "export-plot", on_export_plot, "s" },
  { "copy-command", on_copy_command },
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

void
bw_window_actions_add (BwWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  add_yielding_shortcut (window, "<Control>v", "win.paste");
  add_yielding_shortcut (window, "Escape", "win.stop");
}

static void
enable (BwWindow *window, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (window), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static gboolean
has_figure (BwPage *page, BwViewKind kind)
{
  return bw_figure_pane_get_figure (bw_page_get_pane (page, kind)) != NULL;
}

void
bw_window_actions_update (BwWindow *window)
{
  BwPage *page = bw_window_get_page (window);

  if (!page)
    return;

  enable (window, "undo", bw_draft_can_undo (draft_of (window)));
  enable (window, "redo", bw_draft_can_redo (draft_of (window)));
  enable (window, "stop", bw_workload_is_busy (workload_of (window)));
  enable (window, "resume", bw_workload_has (workload_of (window), BW_JOB_STOPPED));
  enable (window, "export-board", has_figure (page, BW_VIEW_BOARD));
  enable (window, "export-plot", has_figure (page, BW_VIEW_PLOT));
  enable (window, "copy-command", bw_draft_get_question (draft_of (window)) != NULL);
}
