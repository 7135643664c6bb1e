#include "groebner.h"

#include <glib/gstdio.h>

#define PROGRAM "4ti2-groebner"
#define EXTRA_DEGREES 12

gboolean
groebner_is_installed (void)
{
  g_autofree char *path = g_find_program_in_path (PROGRAM);

  return path != NULL;
}

static void
write_problem (const char *matrix_path, const char *cost_path, const GArray *moves)
{
  g_autoptr (GString) matrix = g_string_new (NULL);
  g_autoptr (GString) cost = g_string_new (NULL);

  g_string_printf (matrix, "2 %u\n", moves->len);
  g_string_printf (cost, "1 %u\n", moves->len);
  for (guint i = 0; i < moves->len; i++)
    {
      g_string_append_printf (matrix, "%lld\n", (long long) g_array_index (moves, BwSquare, i).row);
      g_string_append (cost, "1\n");
    }
  for (guint i = 0; i < moves->len; i++)
    g_string_append_printf (matrix, "%lld\n", (long long) g_array_index (moves, BwSquare, i).col);
  g_assert_true (g_file_set_contents (matrix_path, matrix->str, -1, NULL));
  g_assert_true (g_file_set_contents (cost_path, cost->str, -1, NULL));
}

static GArray *
read_matrix (const char *path)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autofree char *text = NULL;
  gint64 n_entries;
  char *next;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  n_entries = g_ascii_strtoll (text, &next, 10);
  n_entries *= g_ascii_strtoll (next, &next, 10);
  g_array_set_size (entries, n_entries);
  for (guint i = 0; i < entries->len; i++)
    g_array_index (entries, gint64, i) = g_ascii_strtoll (next, &next, 10);
  return entries;
}

Groebner *
groebner_new (const BwQuestion *question)
{
  g_autofree char *folder = g_dir_make_tmp ("boardwalk-4ti2-XXXXXX", NULL);
  g_autofree char *matrix = g_build_filename (folder, "moves.mat", NULL);
  g_autofree char *cost = g_build_filename (folder, "moves.cost", NULL);
  g_autofree char *result = g_build_filename (folder, "moves.gro", NULL);
  const char *argv[] = { PROGRAM, "-q", "moves", NULL };
  g_autoptr (GTimer) timer = g_timer_new ();
  Groebner *basis = g_new (Groebner, 1);
  int status = -1;

  basis->moves = bw_moves_displacements (question->piece, question->board);
  write_problem (matrix, cost, basis->moves);
  g_timer_start (timer);
  g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                NULL, NULL, NULL, NULL, &status, NULL);
  basis->seconds = g_timer_elapsed (timer, NULL);
  g_assert_cmpint (status, ==, 0);
  basis->binomials = read_matrix (result);

  g_remove (matrix);
  g_remove (cost);
  g_remove (result);
  g_rmdir (folder);
  return basis;
}

void
groebner_free (Groebner *basis)
{
  g_array_unref (basis->moves);
  g_array_unref (basis->binomials);
  g_free (basis);
}

/* How often the leading term of @binomial divides @route. */
static gint64
times_dividing (const gint64 *binomial, const gint64 *route, guint n_moves)
{
  gint64 times = G_MAXINT64;

  for (guint i = 0; i < n_moves && times > 0; i++)
    if (binomial[i] > 0)
      times = MIN (times, route[i] / binomial[i]);
  return times;
}

void
groebner_reduce (const Groebner *basis, gint64 *route)
{
  guint n_moves = basis->moves->len;

  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (guint first = 0; first < basis->binomials->len; first += n_moves)
        {
          const gint64 *binomial = &g_array_index (basis->binomials, gint64, first);
          gint64 times = times_dividing (binomial, route, n_moves);

          for (guint i = 0; i < n_moves; i++)
            route[i] -= times * binomial[i];
          changed = changed || times > 0;
        }
    }
}

typedef struct
{
  guint n_moves, most_degree;
  gint64 *counts; /* by degree */
} Census;

static gboolean
leads_after (const gint64 *binomial, guint move, guint n_moves)
{
  for (guint i = move + 1; i < n_moves; i++)
    if (binomial[i] > 0)
      return TRUE;
  return FALSE;
}

/* Counts the standard monomials whose exponents before @move are chosen and add up to @degree.
 * @rivals are the binomials whose leading terms those exponents do not rule out as divisors. */
static void
count_standard (Census *census, const GPtrArray *rivals, guint move, guint degree)
{
  g_autoptr (GPtrArray) left = g_ptr_array_new ();

  if (move == census->n_moves)
    {
      census->counts[degree]++;
      return;
    }
  for (guint times = 0; degree + times <= census->most_degree; times++)
    {
      for (guint i = 0; i < rivals->len; i++)
        if (MAX (((const gint64 *) rivals->pdata[i])[move], 0) == times)
          {
            if (!leads_after (rivals->pdata[i], move, census->n_moves))
              return;
            g_ptr_array_add (left, rivals->pdata[i]);
          }
      count_standard (census, left, move + 1, degree + times);
    }
}

gboolean
groebner_confirms (const Groebner *basis, const BwFormula *rings)
{
  guint most_degree = rings->holds_from + EXTRA_DEGREES;
  g_autofree gint64 *counts = g_new0 (gint64, most_degree + 1);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_auto (BwNumber) term;

  bw_number_init (&term);
  for (guint first = 0; first < basis->binomials->len; first += basis->moves->len)
    g_ptr_array_add (all, &g_array_index (basis->binomials, gint64, first));
  count_standard (&(Census){ basis->moves->len, most_degree, counts }, all, 0, 0);

  for (guint degree = 0; degree <= most_degree; degree++)
    {
      bw_formula_evaluate (&term, rings, degree);
      if (mpq_cmp_si (term.exact, counts[degree], 1) != 0)
        return FALSE;
    }
  return TRUE;
}
