#include "engine/map.h"

#include <math.h>

/* One value for each square of a region, in reading order. */
typedef struct
{
  BwRegion stored;
  gpointer cells;
} Table;

BwMap *
bw_map_new (BwRegion region, const BwMapStore *store, gpointer data)
{
  BwMap *map = g_new (BwMap, 1);

  *map = (BwMap){ region, store, data };
  return map;
}

static BwMap *
table_map_new (BwRegion region, const BwMapStore *store, Table table)
{
  return bw_map_new (region, store, g_memdup2 (&table, sizeof table));
}

static gint32
integer_at (const Table *table, BwSquare square)
{
  const gint32 *cells = table->cells;

  if (!bw_region_contains (table->stored, square))
    return BW_MAP_NO_VALUE;
  return cells[bw_region_index (table->stored, square)];
}

static void
integers_get (gconstpointer data, BwSquare square, BwNumber *value)
{
  gint32 cell = integer_at (data, square);

  if (cell == BW_MAP_NO_VALUE)
    value->kind = BW_NUMBER_NONE;
  else
    bw_number_set_integer (value, cell);
}

static double
integers_get_log10 (gconstpointer data, BwSquare square)
{
  gint32 cell = integer_at (data, square);

  return cell == BW_MAP_NO_VALUE ? NAN : log10 (cell);
}

static void
integers_free (gpointer data)
{
  Table *table = data;

  g_free (table->cells);
  g_free (table);
}

BwMap *
bw_map_new_integers (BwRegion region, BwRegion stored, gint32 *cells)
{
  static const BwMapStore store = { integers_get, integers_get_log10, integers_free };

  return table_map_new (region, &store, (Table){ stored, cells });
}

static const BwNumber *
number_at (const Table *table, BwSquare square)
{
  return (const BwNumber *) table->cells + bw_region_index (table->stored, square);
}

static void
numbers_get (gconstpointer data, BwSquare square, BwNumber *value)
{
  bw_number_set (value, number_at (data, square));
}

static double
numbers_get_log10 (gconstpointer data, BwSquare square)
{
  return bw_number_log10 (number_at (data, square));
}

static void
numbers_free (gpointer data)
{
  Table *table = data;

  bw_numbers_free (table->cells, (gsize) bw_region_area (table->stored));
  g_free (table);
}

BwMap *
bw_map_new_numbers (BwRegion region, BwNumber **cells)
{
  static const BwMapStore store = { numbers_get, numbers_get_log10, numbers_free };

  *cells = bw_numbers_new ((gsize) bw_region_area (region));
  return table_map_new (region, &store, (Table){ region, *cells });
}

void
bw_map_free (BwMap *map)
{
  map->store->free (map->data);
  g_free (map);
}

void
bw_map_get (const BwMap *map, BwSquare square, BwNumber *value)
{
  if (bw_region_contains (map->region, square))
    map->store->get (map->data, square, value);
  else
    value->kind = BW_NUMBER_NONE;
}

double
bw_map_get_log10 (const BwMap *map, BwSquare square)
{
  return bw_region_contains (map->region, square) ? map->store->get_log10 (map->data, square) : NAN;
}
