/* Which lines of a file are the grid, and what the others say about it. Private to the reader. */
#pragma once

#include "model/board-file-labels.h"

typedef struct
{
  const BwLine *size_line;  /* or NULL */
  BwSquare size;            /* as it states: rows and columns, in either order */
  const BwLine *files_line; /* or NULL */
  BwLabels files, ranks;
} BwLayout;

/* Gives each of @lines its role, and takes the rank labels off the rows. A row of empty cells
 * stays a row unless it lies beyond a title, a size or labels. */
gboolean bw_layout_find (BwLayout *layout, GPtrArray *lines, GError **error);

/* Fails for the first cell of @line that is no symbol. */
gboolean bw_line_refuse_stray (const BwLine *line, GError **error);
