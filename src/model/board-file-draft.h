/* A board while it is being read, and the two readers that fill one in. Private to them. */
#pragma once

#include "model/board-file-line.h"

typedef struct
{
  gint64 rows, cols;
  GArray *holes, *walls; /* BwSquare */
  GArray *marks;         /* BwMark */
  BwCell blocked_as;
  GString *reading;
} BwDraft;

/* Records the grid symbol @symbol on @square. Call it in reading order. */
gboolean bw_draft_put (BwDraft *draft, BwSquare square, char symbol, GError **error);

/* Adds a sentence to the account of how the file was read. */
void bw_draft_note (BwDraft *draft, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Whether @lines hold a FEN rather than a grid. */
gboolean bw_lines_hold_fen (const GPtrArray *lines);

/* These give each line its role. */
gboolean bw_draft_read_fen (BwDraft *draft, GPtrArray *lines, GError **error);
gboolean bw_draft_read_grid (BwDraft *draft, GPtrArray *lines, GError **error);
