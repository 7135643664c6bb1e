/* How a question is shown: the part of a saved question that changes no answer. Views, palettes and
 * quantities go by name, and whoever shows them passes over a name that it does not know. */
#pragma once

#include "engine/question.h"

#define BW_MOST_SAVED_PINS 4

/* One figure. All zero is the main view, drawn the plain way. */
typedef struct
{
  char *name;    /* what --view takes, or NULL */
  char *palette; /* or NULL */
  gboolean logarithmic;
  BwQuestion *pinned[BW_MOST_SAVED_PINS]; /* a NULL ends them */
  guint64 seed;
  gboolean random;
  gint64 placement; /* from 0, or back from the end of the list if negative */
} BwSavedView;

/* It owns all that it points to. */
typedef struct
{
  BwSavedView board, plot;
  gboolean plot_is_main; /* where there is room for only one figure */
  GStrv quantities;      /* shown besides the main ones; never NULL */
  gboolean exact;        /* however long that takes */
} BwPresentation;

/* Frees what @view holds, and leaves it zero. */
void bw_saved_view_clear (BwSavedView *view);

void bw_saved_view_set_name (BwSavedView *view, const char *name);

BwPresentation *bw_presentation_new (void);
BwPresentation *bw_presentation_copy (const BwPresentation *presentation);
void bw_presentation_free (BwPresentation *presentation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPresentation, bw_presentation_free)

gboolean bw_presentation_equal (const BwPresentation *a, const BwPresentation *b);

/* Copies the NULL-ended @names. */
void bw_presentation_set_quantities (BwPresentation *presentation, const char *const *names);
