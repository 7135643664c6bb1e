/* One topic's page. It owns the draft and the workload that join its parts. */
#pragma once

#include "gui/answer/answer-panel.h"
#include "gui/pane/figure-pane.h"
#include "gui/work/keeper.h"

#include <adwaita.h>

#define BW_TYPE_PAGE (bw_page_get_type ())
G_DECLARE_FINAL_TYPE (BwPage, bw_page, BW, PAGE, AdwBin)

BwPage *bw_page_new (const BwQuestion *question, BwCache *cache);

/* Asks @question, and shows the views and the further quantities that are among @names. That is one
 * step to undo, after which the page belongs to no file. */
void bw_page_present (BwPage *self, const BwQuestion *question, const char *const *names,
                      gboolean exact);

void bw_page_go_on (BwPage *self, const BwSavedCount *saved);

BwDraft *bw_page_get_draft (BwPage *self);
BwWorkload *bw_page_get_workload (BwPage *self);
BwFigurePane *bw_page_get_pane (BwPage *self, BwViewKind kind);
BwAnswerPanel *bw_page_get_answer_panel (BwPage *self);
