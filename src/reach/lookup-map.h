/* A map of whole numbers that are worked out when they are read. */
#pragma once

#include "engine/map.h"

/* The value at @square, or BW_MAP_NO_VALUE. */
typedef gint64 (*BwLookup) (gconstpointer data, BwSquare square);

/* Takes @data. */
BwMap *bw_lookup_map_new (BwRegion region, BwLookup lookup, gpointer data,
                          GDestroyNotify free_data);
