/* One topic's page. It owns the draft and the workload that join its parts. */
#pragma once

#include "gui/figure-pane.h"

#include <adwaita.h>

#define BW_TYPE_PAGE (bw_page_get_type ())
G_DECLARE_FINAL_TYPE (BwPage, bw_page, BW, PAGE, AdwBin)

BwPage *bw_page_new (const BwQuestion *question, BwCache *cache);

BwDraft *bw_page_get_draft (BwPage *self);
BwWorkload *bw_page_get_workload (BwPage *self);
BwFigurePane *bw_page_get_pane (BwPage *self, BwViewKind kind);
