#include "model/square.h"

#include <stdlib.h>
#include <string.h>

/* The most squares for one call of the library's sort, which cannot be stopped. */
#define MOST_SORTED_AT_ONCE 65536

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

/* Merges the two sorted parts of @squares, with room in @spare for the first. */
static void
merge (BwSquare *squares, gsize n_first, gsize length, BwSquare *spare, const BwStop *stop)
{
  const BwSquare *first = spare, *second = squares + n_first, *end = squares + length;

  for (gsize i = 0; i < n_first && !bw_stop_is_raised (stop); i++)
    spare[i] = squares[i];
  while (first < spare + n_first && !bw_stop_is_raised (stop))
    *squares++ = second < end && bw_square_compare (second, first) < 0 ? *second++ : *first++;
}

static void
sort (BwSquare *squares, gsize length, BwSquare *spare, const BwStop *stop)
{
  if (length < 2 || bw_stop_is_raised (stop))
    return;
  if (length <= MOST_SORTED_AT_ONCE)
    {
      qsort (squares, length, sizeof *squares, bw_square_compare);
      return;
    }
  sort (squares, length / 2, spare, stop);
  sort (squares + length / 2, length - length / 2, spare, stop);
  merge (squares, length / 2, length, spare, stop);
}

void
bw_squares_sort_until (GArray *squares, const BwStop *stop)
{
  g_autofree BwSquare *spare =
      squares->len > MOST_SORTED_AT_ONCE ? g_new (BwSquare, squares->len / 2) : NULL;

  sort ((BwSquare *) squares->data, squares->len, spare, stop);
  if (bw_stop_is_raised (stop))
    g_array_set_size (squares, 0);
}

void
bw_squares_sort_unique_until (GArray *squares, const BwStop *stop)
{
  guint kept = 0;

  bw_squares_sort_until (squares, stop);
  for (guint i = 0; i < squares->len && !bw_stop_is_raised (stop); i++)
    {
      BwSquare square = g_array_index (squares, BwSquare, i);

      if (kept == 0 || !bw_square_equal (square, g_array_index (squares, BwSquare, kept - 1)))
        g_array_index (squares, BwSquare, kept++) = square;
    }
  g_array_set_size (squares, bw_stop_is_raised (stop) ? 0 : kept);
}

void
bw_squares_sort_unique (GArray *squares)
{
  bw_squares_sort_unique_until (squares, NULL);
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
