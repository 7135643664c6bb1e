/* The rank and file labels around a grid. Private to the board-file reader. */
#pragma once

#include "model/board-file-line.h"

typedef struct
{
  guint count; /* 0 if there are none */
  guint least; /* the smallest label, 0 or 1; the letter a is 1 */
  gboolean falling;
  gboolean letters;
} BwLabels;

typedef enum
{
  BW_SIDE_LEFT,
  BW_SIDE_RIGHT,
} BwSide;

/* The file labels that make up all of @line: letters or numbers, in either direction. */
BwLabels bw_labels_of_files (const BwLine *line);

/* The consecutive numbers that stand on @side of all of @rows. */
BwLabels bw_labels_of_ranks (BwLine *const *rows, guint n_rows, BwSide side);

/* Takes what bw_labels_of_ranks() found off @rows. */
void bw_labels_strip_ranks (BwLine *const *rows, BwLabels ranks, BwSide side);
