#include "gui/page.h"

#include "gui/columns.h"
#include "gui/controls/controls.h"
#include "gui/view/player.h"
#include "gui/view/tool-bar.h"
#include "gui/widgets.h"
#include "gui/work/run-bar.h"

struct _BwPage
{
  AdwBin parent_instance;

  BwControls *controls;
  BwFigurePane *board;
  BwPlayer *player;
  BwToolBar *tools;
  BwAnswerPanel *answer;
  BwFigurePane *plot;
  BwRunBar *run_bar;

  BwDraft *draft;
  BwWorkload *workload;
  BwKeeper *keeper;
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

  g_object_unref (self->keeper);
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
  g_type_ensure (BW_TYPE_PLAYER);
  g_type_ensure (BW_TYPE_RUN_BAR);
  g_type_ensure (BW_TYPE_TOOL_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCE ("page.ui"));
  gtk_widget_class_bind_template_child (widget_class, BwPage, controls);
  gtk_widget_class_bind_template_child (widget_class, BwPage, board);
  gtk_widget_class_bind_template_child (widget_class, BwPage, player);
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
  self->keeper = bw_keeper_new (self->draft, self->workload);
  bw_controls_bind (self->controls, self->draft);
  bw_answer_panel_bind (self->answer, self->draft, self->workload);
  bw_figure_pane_bind (self->board, BW_VIEW_BOARD, self->draft, self->workload);
  bw_figure_pane_bind (self->plot, BW_VIEW_PLOT, self->draft, self->workload);
  bw_player_bind (self->player, self->draft, self->workload, self->board, self->plot);
  bw_tool_bar_bind (self->tools, self->draft, self->board);
  bw_run_bar_bind (self->run_bar, self->workload);
  return self;
}

void
bw_page_present (BwPage *self, const BwQuestion *question, const char *const *names, gboolean exact)
{
  g_autoptr (BwOptions) options = bw_options_from_question (question);
  g_autoptr (GPtrArray) views = bw_views_list (question);
  const char *preferred[] = { [BW_VIEW_BOARD] = NULL, [BW_VIEW_PLOT] = NULL };

  for (guint i = 0; i < views->len; i++)
    {
      const BwView *view = views->pdata[i];

      if (g_strv_contains (names, view->name))
        preferred[view->kind] = view->name;
    }

  bw_draft_commit (self->draft, options);
  bw_figure_pane_prefer_view (self->board, preferred[BW_VIEW_BOARD]);
  bw_figure_pane_prefer_view (self->plot, preferred[BW_VIEW_PLOT]);
  bw_answer_panel_pick (self->answer, names);
  bw_answer_panel_set_exact (self->answer, exact);
}

void
bw_page_go_on (BwPage *self, const BwSavedCount *saved)
{
  /* What is running may be the same count, begun afresh. */
  bw_workload_stop (self->workload);
  bw_keeper_adopt (self->keeper, saved);
  bw_page_present (self, saved->ledger->question, (const char *const *) saved->names, TRUE);
  bw_workload_resume (self->workload);
}

char *
bw_page_to_command (BwPage *self)
{
  g_autoptr (BwOptions) options = bw_options_from_question (bw_draft_get_question (self->draft));
  g_autofree char *arguments = bw_options_to_arguments (options);

  return g_strconcat ("boardwalk-cli ", arguments,
                      bw_answer_panel_is_exact (self->answer) ? " --exact" : "", NULL);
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

BwAnswerPanel *
bw_page_get_answer_panel (BwPage *self)
{
  return self->answer;
}
