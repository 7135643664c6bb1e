/* The tabular formats: CSV, LaTeX and the OEIS b-file. */
#include "model/text.h"
#include "report/escape.h"
#include "report/restate.h"
#include "report/writers.h"

#include <glib/gi18n.h>
#include <string.h>

void
bw_write_csv (FILE *stream, const BwResults *results)
{
  g_autoptr (GPtrArray) table = bw_results_to_table (results, FALSE);

  for (guint i = 0; i < table->len; i++)
    {
      const GPtrArray *row = table->pdata[i];

      for (guint j = 0; j < row->len; j++)
        {
          g_autofree char *cell = bw_escape_csv (row->pdata[j]);

          fprintf (stream, "%s%c", cell, j + 1 < row->len ? ',' : '\n');
        }
    }
}

/* Only a table of formulas has cells that are LaTeX already, and none of its cells is the user's.
 */
static void
write_latex_cell (FILE *stream, const char *cell, gboolean of_formulas)
{
  g_autofree char *math = bw_number_text_to_latex (cell);
  g_autofree char *text = math == NULL && !of_formulas ? bw_escape_latex (cell) : NULL;

  if (math != NULL)
    fprintf (stream, "$%s$", math);
  else
    fputs (text != NULL ? text : cell, stream);
}

/* A cell has no room to say that it is uncertain. */
static void
write_latex_doubts (FILE *stream, const BwResults *results)
{
  for (guint row = 0; row < results->rows->len; row++)
    for (guint i = 0; i < bw_results_row_length (results, row); i++)
      {
        const BwFinding *finding = bw_results_finding (results, row, i);
        BwStatus status = finding->answer != NULL ? finding->answer->status : BW_STATUS_EXACT;

        if (status == BW_STATUS_ESTIMATED || status == BW_STATUS_FITTED)
          fprintf (stream, "%% Question %u: %s is %s.\n", row + 1, finding->task.quantity->name,
                   bw_status_names[status]);
      }
}

void
bw_write_latex (FILE *stream, const BwResults *results)
{
  g_autoptr (GPtrArray) table = bw_results_to_table (results, TRUE);
  g_autofree char *columns = g_strnfill (((GPtrArray *) table->pdata[0])->len, 'r');
  g_autofree char *restated = bw_restate_untranslated (results->sweep->questions->pdata[0]);
  g_autofree char *comment = bw_escape_comment (restated);
  gboolean of_formulas = bw_results_finding (results, 0, 0)->answer->type == BW_ANSWER_FORMULAS;

  fprintf (stream, "%% %s\n", comment);
  if (results->request.modulus != 0)
    fprintf (stream, "%% The counts are modulo %" G_GUINT64_FORMAT ".\n", results->request.modulus);
  write_latex_doubts (stream, results);
  fprintf (stream, "\\begin{tabular}{%s}\n", columns);
  for (guint i = 0; i < table->len; i++)
    {
      const GPtrArray *row = table->pdata[i];

      for (guint j = 0; j < row->len; j++)
        {
          write_latex_cell (stream, row->pdata[j], of_formulas);
          fputs (j + 1 < row->len ? " & " : i == 0 ? " \\\\ \\hline\n" : " \\\\\n", stream);
        }
    }
  fputs ("\\end{tabular}\n", stream);
}

static gboolean
is_certain (const char *status)
{
  return bw_parse_choice (status, bw_status_names, NULL) <= BW_STATUS_PUBLISHED;
}

gboolean
bw_write_bfile (FILE *stream, const BwResults *results, GError **error)
{
  g_autoptr (GPtrArray) table = bw_results_to_table (results, FALSE);

  for (guint i = 1; i < table->len; i++)
    {
      const char *const *row = (const char *const *) ((GPtrArray *) table->pdata[i])->pdata;

      if (row[1][strspn (row[1], G_CSET_DIGITS)] != '\0' || !is_certain (row[2]))
        return bw_fail (error, BW_ERROR_INPUT,
                        _ ("A b-file holds exact integers, and term %s is not one. Choose a count "
                           "with --only, and leave out --approx."),
                        row[0]);
    }
  for (guint i = 1; i < table->len; i++)
    {
      const GPtrArray *row = table->pdata[i];

      fprintf (stream, "%s %s\n", (char *) row->pdata[0], (char *) row->pdata[1]);
    }
  return TRUE;
}
