#include "gui/window.h"

#include "document/topics.h"
#include "gui/answer/copying.h"
#include "gui/export/exporting.h"
#include "gui/files/board-import.h"
#include "gui/gallery/examples.h"
#include "gui/gallery/gallery.h"
#include "gui/table/tables.h"
#include "gui/widgets.h"
#include "gui/window-actions.h"
#include "gui/work/offer.h"

#include <glib/gi18n.h>

#define NARROW_WIDTH 640
#define ROOMY_WIDTH 860
#define TOAST_CHARS 60
#define TOAST_SECONDS 3
#define CHARS_READ_A_SECOND 15

struct _BwWindow
{
  AdwApplicationWindow parent_instance;

  GtkBox *bars;
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  GtkWidget *top_switcher; /* in a scrolled window, so that it does not keep the window wide */
  AdwViewSwitcherBar *bottom_switcher;
  GtkWidget *examples_button;

  AdwToast *toast; /* the one on view, or NULL */
};

G_DEFINE_FINAL_TYPE (BwWindow, bw_window, ADW_TYPE_APPLICATION_WINDOW)

static guint changed_signal;

static void
announce_change (BwWindow *self)
{
  if (bw_window_get_page (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
forget_toast (BwWindow *self)
{
  self->toast = NULL;
}

static void
dismiss_toast (BwWindow *self)
{
  if (self->toast)
    adw_toast_dismiss (self->toast);
}

static void
on_draft_changed (BwWindow *self)
{
  dismiss_toast (self);
  announce_change (self);
}

/* A toast's own title is markup, and is cut to one line. */
static void
show_toast (BwWindow *self, const char *text, guint seconds)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "name", "toast-text", "label", text, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", TOAST_CHARS, "xalign", 0.0, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", seconds, NULL);

  dismiss_toast (self);
  self->toast = toast;
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
add_page (BwWindow *self, const BwQuestion *question, BwCache *cache)
{
  const BwTopic *topic = question->topic;
  BwPage *page = bw_page_new (question, cache);
  g_autofree char *icon = g_strdup_printf ("boardwalk-%s-symbolic", topic->name);

  adw_view_stack_add_titled_with_icon (self->pages, GTK_WIDGET (page), topic->name,
                                       _ (topic->title), icon);
  g_signal_connect_object (bw_page_get_draft (page), "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (bw_page_get_workload (page), "changed", G_CALLBACK (announce_change),
                           self, G_CONNECT_SWAPPED);
}

static void
on_layout (BwWindow *self, int width)
{
  gboolean narrow = width < NARROW_WIDTH;

  gtk_widget_set_visible (self->top_switcher, !narrow);
  gtk_widget_set_visible (self->examples_button, width >= ROOMY_WIDTH);
  adw_view_switcher_bar_set_reveal (self->bottom_switcher, narrow);
}

static void
bw_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bw_window_parent_class)->realize (widget);
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "layout",
                           G_CALLBACK (on_layout), widget, G_CONNECT_SWAPPED);
}

static void
bw_window_dispose (GObject *object)
{
  /* The pages report once more as they go. */
  BW_WINDOW (object)->pages = NULL;
  G_OBJECT_CLASS (bw_window_parent_class)->dispose (object);
}

static void
bw_window_class_init (BwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bw_window_dispose;
  widget_class->realize = bw_window_realize;
  changed_signal = g_signal_new ("changed", BW_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  g_type_ensure (BW_TYPE_OFFER);
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BwWindow, bars);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, top_switcher);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, bottom_switcher);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, examples_button);
  gtk_widget_class_bind_template_callback (widget_class, announce_change);
}

static void
bw_window_init (BwWindow *self)
{
  bw_window_actions_add (self);
  bw_copying_attach (self);
  bw_exporting_attach (self);
  bw_gallery_attach (self);
  bw_tables_attach (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  bw_board_import_accept_drops (self);
}

BwWindow *
bw_window_new (GtkApplication *application, const BwQuestion *question)
{
  BwWindow *self = g_object_new (BW_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (BwCache) cache = bw_cache_new ();

  for (const BwTopic *const *topic = bw_topics; *topic; topic++)
    {
      g_autoptr (BwQuestion) example = bw_example_new (*topic);

      add_page (self, question && question->topic == *topic ? question : example, cache);
    }
  if (question)
    bw_window_show_page (self, question->topic->name);
  return self;
}

BwPage *
bw_window_get_page (BwWindow *self)
{
  return self->pages ? BW_PAGE (adw_view_stack_get_visible_child (self->pages)) : NULL;
}

void
bw_window_show_page (BwWindow *self, const char *topic)
{
  adw_view_stack_set_visible_child_name (self->pages, topic);
}

void
bw_window_add_bar (BwWindow *self, GtkWidget *bar)
{
  gtk_box_append (self->bars, bar);
}

void
bw_window_enable (BwWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

void
bw_window_tell (BwWindow *self, const char *text)
{
  show_toast (self, text, TOAST_SECONDS + g_utf8_strlen (text, -1) / CHARS_READ_A_SECOND);
}

void
bw_window_complain (BwWindow *self, const char *text)
{
  show_toast (self, text, 0);
}

gboolean
bw_window_is_open (BwWindow *self)
{
  return gtk_widget_get_realized (GTK_WIDGET (self));
}
