/* How a question is viewed: all that changes a figure and no answer. */
#pragma once

#include "document/presentation.h"
#include "figure/palette.h"

#define BW_MOST_PINS BW_MOST_SAVED_PINS

/* All zero is the plain way. A view looks only at the parts that its controls name. */
typedef struct
{
  gboolean logarithmic;
  BwPalette palette;

  /* Walks whose curves are drawn too, over the same moves; a NULL ends them. A copy owns them. */
  BwQuestion *pinned[BW_MOST_PINS];

  guint64 seed;     /* of the sample walks, the estimate and a random placement */
  gboolean random;  /* show a random placement, */
  gint64 placement; /* or else this one, from 0; it wraps round at both ends of the list */
} BwViewing;

BwViewing *bw_viewing_copy (const BwViewing *viewing);
void bw_viewing_free (BwViewing *viewing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwViewing, bw_viewing_free)

/* A palette that is not known is the view's own. */
BwViewing *bw_viewing_new_from_saved (const BwSavedView *saved);

/* Replaces all of @saved but its name. */
void bw_viewing_save (const BwViewing *viewing, BwSavedView *saved);

gboolean bw_viewing_equal (const BwViewing *a, const BwViewing *b);

/* These two change a copy. Pinning drops the oldest pin if there is no room, and does nothing if
 * the same curve is pinned already. */
void bw_viewing_pin (BwViewing *viewing, const BwQuestion *question);
void bw_viewing_clear_pins (BwViewing *viewing);

guint bw_viewing_count_pins (const BwViewing *viewing);

/* Whether the two differ only in what does not shape a curve: the moves, target and region. */
gboolean bw_same_curve (const BwQuestion *a, const BwQuestion *b);
