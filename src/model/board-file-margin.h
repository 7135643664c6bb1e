/* Deciding which empty cells are squares and which are margin. Private to the reader. */
#pragma once

#include "model/board-file-layout.h"

typedef struct
{
  GPtrArray *rows;         /* BwLine, borrowed */
  gsize left, right;       /* the cells of each row that count; @right may lie past its end */
  gboolean writes_squares; /* some open square has a symbol */
  gboolean dropped_margin;
} BwGrid;

/* Narrows @grid, which starts as all of its rows, to the board. @lines are all of the file's. */
gboolean bw_grid_drop_margin (BwGrid *grid, const BwLayout *layout, const GPtrArray *lines,
                              GError **error);

static inline const BwLine *
bw_grid_row (const BwGrid *grid, guint index)
{
  return grid->rows->pdata[index];
}

/* The number of cells that @row gives the board. */
static inline gsize
bw_grid_row_width (const BwGrid *grid, const BwLine *row)
{
  return CLAMP (row->cells->len, grid->left, grid->right) - grid->left;
}
