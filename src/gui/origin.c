#include "gui/origin.h"

static void
origin_clear (gpointer data)
{
  BwOrigin *origin = data;

  g_clear_pointer (&origin->path, g_free);
  g_clear_pointer (&origin->options, bw_options_free);
  g_clear_pointer (&origin->presentation, bw_presentation_free);
}

BwOrigin *
bw_origin_new (void)
{
  return g_atomic_rc_box_new0 (BwOrigin);
}

BwOrigin *
bw_origin_ref (BwOrigin *origin)
{
  return g_atomic_rc_box_acquire (origin);
}

void
bw_origin_unref (BwOrigin *origin)
{
  g_atomic_rc_box_release_full (origin, origin_clear);
}

void
bw_origin_set (BwOrigin *origin, const char *path, const BwOptions *options,
               const BwPresentation *presentation)
{
  origin_clear (origin);
  *origin =
      (BwOrigin){ g_strdup (path), bw_options_copy (options), bw_presentation_copy (presentation) };
}

gboolean
bw_origin_holds (const BwOrigin *origin, const BwOptions *options,
                 const BwPresentation *presentation)
{
  return origin->path && bw_options_equal (origin->options, options)
         && bw_presentation_equal (origin->presentation, presentation);
}
