/* Widgets are drawn straight to a texture, since an X server with no compositor would leave black
 * round every corner and shadow. */
#include "capture.h"

#include "gui/input.h"

#define CORNER 12

void
capture_init (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autofree char *path = g_build_filename (g_get_home_dir (), "frameless.css", NULL);

  g_assert_true (g_file_set_contents (
      path, "window.solid-csd { padding: 0; border: none; box-shadow: none; }", -1, NULL));
  gtk_css_provider_load_from_path (provider, path);
  gtk_style_context_add_provider_for_display (
      gdk_display_get_default (), GTK_STYLE_PROVIDER (provider), GTK_STYLE_PROVIDER_PRIORITY_USER);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11",
                "gtk-decoration-layout", ":close", "gtk-xft-rgba", "none", "gtk-xft-hintstyle",
                "hintslight", NULL);
}

static void
append_widget (GtkSnapshot *snapshot, GtkWidget *widget)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (widget);
  ScreenPoint origin = point_in (widget, 0, 0);
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, widget, &bounds));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (origin.x + bounds.origin.x, origin.y + bounds.origin.y));
  gdk_paintable_snapshot (picture, snapshot, bounds.size.width, bounds.size.height);
  gtk_snapshot_restore (snapshot);
}

static void
append_outline (GtkSnapshot *snapshot, const GskRoundedRect *frame)
{
  GdkRGBA grey = { 0.5F, 0.5F, 0.5F, 0.45F };

  gtk_snapshot_append_border (snapshot, frame, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ grey, grey, grey, grey });
}

void
capture (const char *name, GtkWindow *window, GtkWidget *popover)
{
  GtkWidget *widget = GTK_WIDGET (window);
  g_autofree char *path = g_strdup_printf ("%s/%s.png", g_getenv ("BOARDWALK_SCREENSHOTS"), name);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRoundedRect frame;

  xdotool ("mousemove 9999 9999");
  gtk_window_set_focus_visible (window, FALSE);
  settle (widget);
  if (popover)
    settle (popover);

  gsk_rounded_rect_init_from_rect (
      &frame,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
      CORNER);
  gtk_snapshot_push_rounded_clip (snapshot, &frame);
  append_widget (snapshot, widget);
  if (popover)
    append_widget (snapshot, popover);
  gtk_snapshot_pop (snapshot);
  append_outline (snapshot, &frame);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_autoptr (GdkTexture) texture = gsk_renderer_render_texture (
      gtk_native_get_renderer (GTK_NATIVE (window)), node, &frame.bounds);
  g_assert_true (gdk_texture_save_to_png (texture, path));
}
