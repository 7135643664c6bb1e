/* The work behind a table, and all that it has found. Asking for another table cancels the run
 * before, whose rows are then never seen. It emits "changed" with each new state or batch of rows,
 * and "headings" when the columns are to change, while it has no rows. */
#pragma once

#include "gui/table/sweeper.h"
#include "gui/table/table-order.h"
#include "gui/work/job.h"

#include <gio/gio.h>

#define BW_TYPE_TABULATION (bw_tabulation_get_type ())
G_DECLARE_FINAL_TYPE (BwTabulation, bw_tabulation, BW, TABULATION, GObject)

BwTabulation *bw_tabulation_new (const BwQuestion *question);

/* With no @order it goes idle. */
void bw_tabulation_ask (BwTabulation *self, const BwTableOrder *order);

/* Each does nothing where it has no meaning. Neither waits. */
void bw_tabulation_stop (BwTabulation *self);
void bw_tabulation_resume (BwTabulation *self);

/* While it is BW_JOB_STARTING, the rows and the plot are still those of the table before. */
BwJobState bw_tabulation_get_state (BwTabulation *self);

const BwQuestion *bw_tabulation_get_question (BwTabulation *self);
const BwTableOrder *bw_tabulation_get_order (BwTabulation *self);

/* Of BwTableRow. */
GListModel *bw_tabulation_get_rows (BwTabulation *self);

/* Of the columns after the first; NULL while there is no table. */
const char *const *bw_tabulation_get_headings (BwTabulation *self);

const char *bw_tabulation_get_caption (BwTabulation *self);
BwMarks bw_tabulation_get_marks (BwTabulation *self);

/* NULL while there are no rows. */
BwFigure *bw_tabulation_get_plot (BwTabulation *self, gboolean logarithmic);

/* From 0 to 1, while it runs. */
double bw_tabulation_get_progress (BwTabulation *self);

/* NULL unless it failed. */
const GError *bw_tabulation_get_error (BwTabulation *self);

/* NULL unless it is done. */
BwSweeper *bw_tabulation_get_finished (BwTabulation *self);
