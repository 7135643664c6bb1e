/* An empty cell is a square, but spreadsheets also pad a table with empty cells. A file that gives
 * every square inside the table a symbol shows that the ones around it are padding. In any other
 * file they are squares, unless a size line or labels say otherwise. */
#include "model/board-file-margin.h"

#include <glib/gi18n.h>
#include <string.h>

/* The smallest rectangle that holds every filled cell; empty if there is none. */
static BwRegion
filled_region (const BwGrid *grid)
{
  gint64 top = -1, bottom = 0, left = G_MAXINT64, right = 0;

  for (guint i = 0; i < grid->rows->len; i++)
    {
      const GString *cells = bw_grid_row (grid, i)->cells;
      gint64 end = cells->len;

      if (bw_grid_row (grid, i)->filled == 0)
        continue;
      while (cells->str[end - 1] == BW_EMPTY_CELL)
        end--;
      top = top < 0 ? i : top;
      bottom = i + 1;
      left = MIN (left, (gint64) strspn (cells->str, " "));
      right = MAX (right, end);
    }
  return top < 0 ? (BwRegion){ 0 } : (BwRegion){ top, left, bottom - top, right - left };
}

static gboolean
has_gaps (const BwGrid *grid, BwRegion filled)
{
  const BwGrid inner = { .left = filled.left, .right = filled.left + filled.cols };

  for (guint i = 0; i < grid->rows->len; i++)
    {
      const BwLine *row = bw_grid_row (grid, i);

      if (row->filled > 0 && row->filled < bw_grid_row_width (&inner, row))
        return TRUE;
    }
  return FALSE;
}

static void
keep_only (BwGrid *grid, BwRegion region)
{
  grid->left = region.left;
  grid->right = region.left + region.cols;
  grid->dropped_margin = region.rows < grid->rows->len;
  g_ptr_array_set_size (grid->rows, (int) (region.top + region.rows));
  g_ptr_array_remove_range (grid->rows, 0, region.top);
  for (guint i = 0; i < grid->rows->len; i++)
    grid->dropped_margin |=
        bw_grid_row_width (grid, bw_grid_row (grid, i)) < bw_grid_row (grid, i)->cells->len;
}

static gboolean
refuse_empty_row (const BwLine *row, GError **error)
{
  return bw_fail (error, BW_ERROR_INPUT,
                  _ ("The empty cells on line %u may be a row of squares or only a gap; fill them "
                     "with dots, or remove the line."),
                  row->number);
}

/* A spreadsheet pads its title to the table's width, and the gap below the title too. */
static gboolean
check_gaps_beside_text (const GPtrArray *lines, GError **error)
{
  for (guint i = 1; i < lines->len; i++)
    for (guint side = 0; side < 2; side++)
      {
        const BwLine *row = lines->pdata[i - side], *text = lines->pdata[i - 1 + side];

        if (row->role != BW_LINE_ROW
            || (text->role != BW_LINE_TITLE && text->role != BW_LINE_COMMENT)
            || text->separator == ' ' || !strchr (text->text, row->separator))
          continue;
        if (row->filled == 0 && (!text->separator || bw_lines_match (row, text)))
          return refuse_empty_row (row, error);
        if (bw_lines_match (row, text) && text->cells->str[0] == BW_EMPTY_CELL)
          return bw_line_refuse_stray (text, error);
      }
  return TRUE;
}

/* Drops the gap at one end, and a trailing separator, if that gives the stated size. */
static void
fit_to_stated_size (BwGrid *grid, const BwLayout *layout, BwRegion filled)
{
  BwRegion kept = { 0, 0, grid->rows->len, bw_grid_row (grid, 0)->cells->len };
  gint64 above = filled.top, below = kept.rows - filled.top - filled.rows;
  gint64 cols = layout->files_line ? layout->files.count : layout->size.col;
  gint64 extra = layout->size_line ? kept.rows - layout->size.row : 0;
  gboolean shifted = layout->files_line && layout->ranks.count == 0
                     && layout->files_line->cells->str[0] == BW_EMPTY_CELL;

  if (layout->size_line && layout->size.row == kept.cols && layout->size.col == kept.rows)
    return;
  if (extra > 0 && MIN (above, below) == 0 && extra <= above + below)
    {
      kept.top = above > 0 ? extra : 0;
      kept.rows -= extra;
    }
  if (kept.cols == cols + 1 && filled.left + filled.cols <= cols && !shifted)
    kept.cols = cols;
  else
    kept.cols = G_MAXINT;
  keep_only (grid, kept);
}

static gboolean
states_whole_table (const BwGrid *grid, const BwLayout *layout)
{
  gint64 cols = bw_grid_row (grid, 0)->cells->len;

  return layout->size_line && layout->size.row == grid->rows->len && layout->size.col == cols;
}

gboolean
bw_grid_drop_margin (BwGrid *grid, const BwLayout *layout, const GPtrArray *lines, GError **error)
{
  BwRegion filled = filled_region (grid);

  if (states_whole_table (grid, layout))
    return TRUE;

  if (grid->writes_squares && !has_gaps (grid, filled))
    {
      keep_only (grid, filled);
      for (guint i = 0; i < grid->rows->len; i++)
        if (bw_grid_row (grid, i)->filled == 0 && layout->ranks.count == 0)
          return refuse_empty_row (bw_grid_row (grid, i), error);
      return TRUE;
    }

  if (layout->size_line || layout->files_line)
    fit_to_stated_size (grid, layout, filled);
  return layout->size_line || layout->ranks.count > 0
         || !bw_line_is_delimited (bw_grid_row (grid, 0)) || check_gaps_beside_text (lines, error);
}
