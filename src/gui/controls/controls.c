#include "gui/controls/controls.h"

#include "gui/controls/choice-row.h"
#include "gui/controls/piece-row.h"
#include "gui/controls/set-row.h"
#include "gui/controls/text-row.h"
#include "gui/widgets.h"

#include <glib/gi18n.h>

struct _BwControls
{
  GtkBox parent_instance;

  GtkLabel *summary;
  GtkWidget *route_group;
  GtkWidget *pieces_group;
};

G_DEFINE_FINAL_TYPE (BwControls, bw_controls, GTK_TYPE_BOX)

static void
bind_rows (GtkWidget *widget, BwDraft *draft)
{
  if (BW_IS_OPTION_ROW (widget))
    bw_option_row_bind (BW_OPTION_ROW (widget), draft);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
         child = gtk_widget_get_next_sibling (child))
      bind_rows (child, draft);
}

static void
bw_controls_class_init (BwControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BW_TYPE_CHOICE_ROW);
  g_type_ensure (BW_TYPE_PIECE_ROW);
  g_type_ensure (BW_TYPE_SET_ROW);
  g_type_ensure (BW_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCE ("controls/controls.ui"));
  gtk_widget_class_bind_template_child (widget_class, BwControls, summary);
  gtk_widget_class_bind_template_child (widget_class, BwControls, route_group);
  gtk_widget_class_bind_template_child (widget_class, BwControls, pieces_group);
}

static void
bw_controls_init (BwControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
bw_controls_bind (BwControls *self, BwDraft *draft)
{
  const BwOptions *options = bw_draft_get_options (draft);

  gtk_label_set_text (self->summary, _ (options->topic->summary));
  gtk_widget_set_visible (self->route_group, bw_option_applies (BW_OPTION_FROM, options->topic));
  gtk_widget_set_visible (self->pieces_group, bw_option_applies (BW_OPTION_SET, options->topic));
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self->pieces_group),
                                 options->values[BW_OPTION_SET] != NULL);
  bind_rows (GTK_WIDGET (self), draft);
}
