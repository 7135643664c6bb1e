#include "model/square.h"

#include <stdlib.h>
#include <string.h>

BwRegion
bw_region_intersect (BwRegion a, BwRegion b)
{
  gint64 top = MAX (a.top, b.top);
  gint64 left = MAX (a.left, b.left);
  gint64 bottom = MIN (a.top + a.rows, b.top + b.rows);
  gint64 right = MIN (a.left + a.cols, b.left + b.cols);

  if (bottom <= top || right <= left)
    return (BwRegion){ top, left, 0, 0 };
  return (BwRegion){ top, left, bottom - top, right - left };
}

int
bw_square_compare (gconstpointer a, gconstpointer b)
{
  const BwSquare *first = a;
  const BwSquare *second = b;

  if (first->row != second->row)
    return first->row < second->row ? -1 : 1;
  return (first->col > second->col) - (first->col < second->col);
}

GArray *
bw_squares_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (BwSquare));
}

void
bw_squares_sort_unique (GArray *squares)
{
  guint kept = 0;

  g_array_sort (squares, bw_square_compare);
  for (guint i = 0; i < squares->len; i++)
    {
      BwSquare square = g_array_index (squares, BwSquare, i);

      if (kept == 0 || !bw_square_equal (square, g_array_index (squares, BwSquare, kept - 1)))
        g_array_index (squares, BwSquare, kept++) = square;
    }
  g_array_set_size (squares, kept);
}

gboolean
bw_squares_contain (const GArray *sorted, BwSquare square)
{
  return sorted->len > 0
         && bsearch (&square, sorted->data, sorted->len, sizeof square, bw_square_compare) != NULL;
}

gboolean
bw_squares_equal (const GArray *a, const GArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (BwSquare)) == 0);
}
