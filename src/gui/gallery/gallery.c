#include "gui/gallery/gallery.h"

#include "gui/gallery/examples.h"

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

void
bw_gallery_attach (BwWindow *window)
{
  static const GActionEntry actions[] = {
    { "example", on_example, "u" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
