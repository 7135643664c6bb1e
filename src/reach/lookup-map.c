#include "reach/lookup-map.h"

#include <math.h>

typedef struct
{
  BwLookup lookup;
  gpointer data;
  GDestroyNotify free_data;
} Source;

static gint64
look_up (const Source *source, BwSquare square)
{
  return source->lookup (source->data, square);
}

static void
get_value (gconstpointer source, BwSquare square, BwNumber *value)
{
  gint64 found = look_up (source, square);

  if (found == BW_MAP_NO_VALUE)
    value->kind = BW_NUMBER_NONE;
  else
    bw_number_set_integer (value, found);
}

static double
get_log10 (gconstpointer source, BwSquare square)
{
  gint64 found = look_up (source, square);

  return found == BW_MAP_NO_VALUE ? NAN : log10 (found);
}

static void
free_source (gpointer data)
{
  Source *source = data;

  source->free_data (source->data);
  g_free (source);
}

BwMap *
bw_lookup_map_new (BwRegion region, BwLookup lookup, gpointer data, GDestroyNotify free_data)
{
  static const BwMapStore store = { get_value, get_log10, free_source };
  Source source = { lookup, data, free_data };

  return bw_map_new (region, &store, g_memdup2 (&source, sizeof source));
}
