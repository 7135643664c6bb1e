/* The set editor: a button that adds another kind of piece, and a line for each kind of a mixed
 * set. */
#pragma once

#include "gui/controls/option-row.h"

#define BW_TYPE_SET_ROW (bw_set_row_get_type ())
G_DECLARE_FINAL_TYPE (BwSetRow, bw_set_row, BW, SET_ROW, BwOptionRow)
