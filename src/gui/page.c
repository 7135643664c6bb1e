#include "gui/page.h"

#include "gui/answer-panel.h"
#include "gui/columns.h"
#include "gui/controls.h"
#include "gui/run-bar.h"
#include "gui/tool-bar.h"
#include "gui/widgets.h"

struct _BwPage
{
  AdwBin parent_instance;

  BwControls *controls;
  BwFigurePane *board;
  BwToolBar *tools;
  BwAnswerPanel *answer;
  BwFigurePane *plot;
  BwRunBar *run_bar;

  BwDraft *draft;
  BwWorkload *workload;
};

G_DEFINE_FINAL_TYPE (BwPage, bw_page, ADW_TYPE_BIN)

/* The window is closing. An export may keep it from being disposed for a while yet. */
static void
bw_page_unrealize (GtkWidget *widget)
{
  bw_workload_stop (BW_PAGE (widget)->workload);
  GTK_WIDGET_CLASS (bw_page_parent_class)->unrealize (widget);
}

static void
bw_page_dispose (GObject *object)
{
  bw_workload_stop (BW_PAGE (object)->workload);
  G_OBJECT_CLASS (bw_page_parent_class)->dispose (object);
}

static void
bw_page_finalize (GObject *object)
{
  BwPage *self = BW_PAGE (object);

  g_object_unref (self->workload);
  g_object_unref (self->draft);
  G_OBJECT_CLASS (bw_page_parent_class)->finalize (object);
}

static void
bw_page_class_init (BwPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bw_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = bw_page_finalize;
  widget_class->unrealize = bw_page_unrealize;

  g_type_ensure (BW_TYPE_ANSWER_PANEL);
  g_type_ensure (BW_TYPE_COLUMNS);
  g_type_ensure (BW_TYPE_CONTROLS);
  g_type_ensure (BW_TYPE_FIGURE_PANE);
  g_type_ensure (BW_TYPE_RUN_BAR);
  g_type_ensure (BW_TYPE_TOOL_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCE ("page.ui"));
  gtk_widget_class_bind_template_child (widget_class, BwPage, controls);
  gtk_widget_class_bind_template_child (widget_class, BwPage, board);
  gtk_widget_class_bind_template_child (widget_class, BwPage, tools);
  gtk_widget_class_bind_template_child (widget_class, BwPage, answer);
  gtk_widget_class_bind_template_child (widget_class, BwPage, plot);
  gtk_widget_class_bind_template_child (widget_class, BwPage, run_bar);
}

static void
bw_page_init (BwPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

BwPage *
bw_page_new (const BwQuestion *question, BwCache *cache)
{
  BwPage *self = g_object_new (BW_TYPE_PAGE, NULL);

  self->draft = bw_draft_new (question);
  self->workload = bw_workload_new (cache);
  bw_controls_bind (self->controls, self->draft);
  bw_answer_panel_bind (self->answer, self->draft, self->workload);
  bw_figure_pane_bind (self->board, BW_VIEW_BOARD, self->draft, self->workload);
  bw_figure_pane_bind (self->plot, BW_VIEW_PLOT, self->draft, self->workload);
  bw_tool_bar_bind (self->tools, self->draft, self->board);
  bw_run_bar_bind (self->run_bar, self->workload);
  return self;
}

BwDraft *
bw_page_get_draft (BwPage *self)
{
  return self->draft;
}

BwWorkload *
bw_page_get_workload (BwPage *self)
{
  return self->workload;
}

BwFigurePane *
bw_page_get_pane (BwPage *self, BwViewKind kind)
{
  return kind == BW_VIEW_BOARD ? self->board : self->plot;
}
