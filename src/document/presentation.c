#include "document/presentation.h"

void
bw_saved_view_clear (BwSavedView *view)
{
  g_free (view->name);
  g_free (view->palette);
  for (guint i = 0; i < BW_MOST_SAVED_PINS; i++)
    g_clear_pointer (&view->pinned[i], bw_question_unref);
  *view = (BwSavedView){ 0 };
}

void
bw_saved_view_set_name (BwSavedView *view, const char *name)
{
  g_autofree char *old = view->name;

  view->name = g_strdup (name);
}

static BwSavedView
view_copy (const BwSavedView *view)
{
  BwSavedView copy = *view;

  copy.name = g_strdup (view->name);
  copy.palette = g_strdup (view->palette);
  for (guint i = 0; i < BW_MOST_SAVED_PINS && view->pinned[i] != NULL; i++)
    bw_question_ref (view->pinned[i]);
  return copy;
}

static gboolean
view_equal (const BwSavedView *a, const BwSavedView *b)
{
  for (guint i = 0; i < BW_MOST_SAVED_PINS; i++)
    if (a->pinned[i] != b->pinned[i]
        && (!a->pinned[i] || !b->pinned[i] || !bw_question_equal (a->pinned[i], b->pinned[i])))
      return FALSE;
  return g_strcmp0 (a->name, b->name) == 0 && g_strcmp0 (a->palette, b->palette) == 0
         && a->logarithmic == b->logarithmic && a->seed == b->seed && a->random == b->random
         && a->placement == b->placement;
}

BwPresentation *
bw_presentation_new (void)
{
  BwPresentation *presentation = g_new0 (BwPresentation, 1);

  presentation->quantities = g_new0 (char *, 1);
  return presentation;
}

BwPresentation *
bw_presentation_copy (const BwPresentation *presentation)
{
  BwPresentation *copy = g_memdup2 (presentation, sizeof *presentation);

  copy->board = view_copy (&presentation->board);
  copy->plot = view_copy (&presentation->plot);
  copy->quantities = g_strdupv (presentation->quantities);
  return copy;
}

void
bw_presentation_free (BwPresentation *presentation)
{
  bw_saved_view_clear (&presentation->board);
  bw_saved_view_clear (&presentation->plot);
  g_strfreev (presentation->quantities);
  g_free (presentation);
}

static gboolean
includes (GStrv all, GStrv some)
{
  for (char **name = some; *name != NULL; name++)
    if (!g_strv_contains ((const char *const *) all, *name))
      return FALSE;
  return TRUE;
}

gboolean
bw_presentation_equal (const BwPresentation *a, const BwPresentation *b)
{
  return view_equal (&a->board, &b->board) && view_equal (&a->plot, &b->plot)
         && a->plot_is_main == b->plot_is_main && a->exact == b->exact
         && includes (a->quantities, b->quantities) && includes (b->quantities, a->quantities);
}

void
bw_presentation_set_quantities (BwPresentation *presentation, const char *const *names)
{
  g_auto (GStrv) old = presentation->quantities;

  presentation->quantities = g_strdupv ((GStrv) names);
}
