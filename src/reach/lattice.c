#include "reach/lattice.h"

#include <flint/fmpz.h>
#include <flint/fmpz_mat.h>
#include <math.h>

/* Sets @basis to the Hermite normal form of @generators and @extra: two rows, perhaps zero. */
static void
init_basis (fmpz_mat_t basis, const GArray *generators, BwSquare extra)
{
  fmpz_mat_init (basis, 3, 2);
  for (guint i = 0; i <= generators->len; i++)
    {
      BwSquare next = i < generators->len ? g_array_index (generators, BwSquare, i) : extra;
      fmpz_mat_t rows;

      fmpz_mat_init_set (rows, basis);
      fmpz_set_si (fmpz_mat_entry (rows, 2, 0), next.row);
      fmpz_set_si (fmpz_mat_entry (rows, 2, 1), next.col);
      fmpz_mat_hnf_xgcd (basis, rows);
      fmpz_mat_clear (rows);
    }
}

gboolean
bw_lattice_spans (const GArray *generators, BwSquare displacement)
{
  fmpz_mat_t without, with;
  gboolean spans;

  init_basis (without, generators, (BwSquare){ 0, 0 });
  init_basis (with, generators, displacement);
  spans = fmpz_mat_equal (without, with);
  fmpz_mat_clear (without);
  fmpz_mat_clear (with);
  return spans;
}

static BwInt128
dot (BwVector a, BwVector b)
{
  return a.row * b.row + a.col * b.col;
}

/* Takes from @form the multiple of @other that leaves it least on @moves. FALSE if that is 0. */
static gboolean
shorten (BwVector *form, BwVector other, const GArray *moves)
{
  double along = 0, square = 0;
  gint64 times;

  for (guint i = 0; i < moves->len; i++)
    {
      BwVector move = bw_vector_of (g_array_index (moves, BwSquare, i));
      double value = (double) dot (other, move);

      along += value * (double) dot (*form, move);
      square += value * value;
    }

  /* Rounding can only make the coordinates a little longer. The slack stops ties from cycling. */
  times = fabs (along / square) < 0.51 ? 0 : llround (along / square);
  *form = (BwVector){ form->row - times * other.row, form->col - times * other.col };
  return times != 0;
}

BwLattice
bw_lattice_of (const GArray *moves)
{
  BwLattice lattice;
  fmpz_mat_t basis;
  gint64 a, b, c;

  init_basis (basis, moves, (BwSquare){ 0, 0 });
  a = fmpz_get_si (fmpz_mat_entry (basis, 0, 0));
  b = fmpz_get_si (fmpz_mat_entry (basis, 0, 1));
  c = fmpz_get_si (fmpz_mat_entry (basis, 1, 1));
  fmpz_mat_clear (basis);

  if (c == 0)
    {
      a = moves->len == 0 ? 1 : a;
      return (BwLattice){ { a, b }, { -b, a }, a * a + b * b, TRUE };
    }

  /* Lagrange's reduction. */
  lattice = (BwLattice){ { c, 0 }, { -b, a }, a * c, FALSE };
  do
    shorten (&lattice.col_form, lattice.row_form, moves);
  while (shorten (&lattice.row_form, lattice.col_form, moves));
  return lattice;
}

gboolean
bw_lattice_locate (const BwLattice *lattice, BwVector *vector)
{
  BwVector scaled = { dot (lattice->row_form, *vector), dot (lattice->col_form, *vector) };
  gint64 divisor = lattice->divisor;

  *vector = divisor == 1 ? scaled : (BwVector){ scaled.row / divisor, scaled.col / divisor };
  return vector->row * divisor == scaled.row && vector->col * divisor == scaled.col
         && (!lattice->is_line || vector->col == 0);
}

GArray *
bw_lattice_locate_all (const BwLattice *lattice, const GArray *moves)
{
  GArray *located = g_array_set_size (bw_squares_new (), moves->len);

  for (guint i = 0; i < moves->len; i++)
    {
      BwVector move = bw_vector_of (g_array_index (moves, BwSquare, i));

      bw_lattice_locate (lattice, &move);
      g_array_index (located, BwSquare, i) = (BwSquare){ (gint64) move.row, (gint64) move.col };
    }
  return located;
}
