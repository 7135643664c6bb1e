/* Reading a grid: find its rows, check that they make a rectangle, and copy out the symbols. */
#include "model/board-file-draft.h"
#include "model/board-file-margin.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
collect_rows (BwGrid *grid, const GPtrArray *lines, GError **error)
{
  for (guint i = 0; i < lines->len; i++)
    {
      BwLine *line = lines->pdata[i];

      if (line->role != BW_LINE_ROW)
        continue;
      if (line->stray)
        return bw_line_refuse_stray (line, error);
      grid->writes_squares |= strpbrk (line->cells->str, ".-_0") != NULL;
      g_ptr_array_add (grid->rows, line);
    }

  if (grid->rows->len == 0)
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("The board is empty: no line of the file is a FEN or a row of cells such "
                       "as “..*#”."));
  return TRUE;
}

/* A row of the width that most have, so that the odd one out gets the blame (Boyer and Moore's
 * majority vote). */
static const BwLine *
usual_row (const BwGrid *grid)
{
  const BwLine *usual = grid->rows->pdata[0];
  guint lead = 0;

  for (guint i = 0; i < grid->rows->len; i++)
    {
      const BwLine *row = grid->rows->pdata[i];

      if (bw_grid_row_width (grid, row) == bw_grid_row_width (grid, usual))
        lead++;
      else if (lead > 0)
        lead--;
      else
        {
          usual = row;
          lead = 1;
        }
    }
  return usual;
}

static gboolean
lines_up_with (const BwLine *row, const BwLine *usual)
{
  const char *a = row->text, *b = usual->text;

  if (bw_line_is_delimited (row) || bw_line_is_delimited (usual))
    return bw_line_is_delimited (row) && bw_line_is_delimited (usual);
  if (strchr (a, '"'))
    return TRUE;
  for (; *a && *b; a++, b++)
    if ((*a == ' ') != (*b == ' '))
      return FALSE;
  return TRUE;
}

static gboolean
check_rectangle (const BwGrid *grid, GError **error)
{
  const BwLine *usual = usual_row (grid);
  guint expected = bw_grid_row_width (grid, usual);

  for (guint i = 0; i < grid->rows->len; i++)
    {
      const BwLine *row = grid->rows->pdata[i];
      guint width = bw_grid_row_width (grid, row);

      /* With no symbol for a square anywhere, the spaces may have been meant as squares. */
      if (!grid->writes_squares && !lines_up_with (row, usual))
        return bw_fail (error, BW_ERROR_INPUT,
                        _ ("The cells on line %u are not spaced like those on line %u; write a "
                           "dot for each open square."),
                        row->number, usual->number);
      if (width != expected)
        return bw_fail (error, BW_ERROR_INPUT,
                        ngettext ("The grid is ragged: line %u has %u cell, but line %u has %u.",
                                  "The grid is ragged: line %u has %u cells, but line %u has %u.",
                                  width),
                        row->number, width, usual->number, expected);
    }
  return TRUE;
}

static gboolean
check_stated_size (const BwDraft *draft, const BwLayout *layout, GError **error)
{
  if (layout->size_line && !bw_square_equal (layout->size, (BwSquare){ draft->rows, draft->cols })
      && !bw_square_equal (layout->size, (BwSquare){ draft->cols, draft->rows }))
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("The size on line %u is %u×%u, but the grid is %u×%u."),
                    layout->size_line->number, (guint) layout->size.row, (guint) layout->size.col,
                    (guint) draft->rows, (guint) draft->cols);
  if (layout->files_line && layout->files.count != draft->cols)
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("The file labels on line %u are for a width of %u, but the grid is %u×%u."),
                    layout->files_line->number, layout->files.count, (guint) draft->rows,
                    (guint) draft->cols);
  return TRUE;
}

static gboolean
is_seen_from_black (const BwLayout *layout)
{
  return layout->files.letters && layout->files.falling && layout->ranks.least == 1
         && (!layout->ranks.falling || layout->ranks.count == 1);
}

static const char *
describe_separator (char separator)
{
  switch (separator)
    {
    case ' ':
      return _ ("The cells are separated by spaces.");
    case '\t':
      return _ ("The cells are separated by tabs.");
    case ',':
      return _ ("The cells are separated by commas.");
    case ';':
      return _ ("The cells are separated by semicolons.");
    case '|':
      return _ ("The cells are separated by bars.");
    default:
      return _ ("Each character is a cell.");
    }
}

static void
describe (BwDraft *draft, const BwGrid *grid, const BwLayout *layout, gboolean has_empty_cells)
{
  bw_draft_note (draft, _ ("Read as a grid of %u×%u cells."), (guint) draft->rows,
                 (guint) draft->cols);
  bw_draft_note (draft, "%s", describe_separator (usual_row (grid)->separator));
  if (has_empty_cells)
    bw_draft_note (draft, _ ("Empty cells are squares."));
  if (grid->dropped_margin)
    bw_draft_note (draft, _ ("The empty cells around the grid were left out."));
  if (layout->size_line)
    bw_draft_note (draft, _ ("The size is on line %u."), layout->size_line->number);

  if (is_seen_from_black (layout))
    bw_draft_note (draft, _ ("The labels show the board from Black’s side, so it was turned."));
  else if (layout->files_line || layout->ranks.count > 0)
    bw_draft_note (draft, _ ("The labels were left out; a1 is at the bottom left."));
}

gboolean
bw_draft_read_grid (BwDraft *draft, GPtrArray *lines, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  BwGrid grid = { rows, 0, G_MAXSIZE };
  BwLayout layout;

  if (!bw_layout_find (&layout, lines, error) || !collect_rows (&grid, lines, error)
      || !bw_grid_drop_margin (&grid, &layout, lines, error) || !check_rectangle (&grid, error))
    return FALSE;
  draft->rows = rows->len;
  draft->cols = bw_grid_row_width (&grid, rows->pdata[0]);
  if (!check_stated_size (draft, &layout, error))
    return FALSE;

  BwRegion board = { 0, 0, draft->rows, draft->cols };
  gsize area = draft->rows * draft->cols;
  gboolean turned = is_seen_from_black (&layout), has_empty_cells = FALSE;

  for (gsize i = 0; i < area; i++)
    {
      BwSquare drawn = bw_region_square (board, turned ? area - 1 - i : i);
      const BwLine *row = rows->pdata[drawn.row];
      char symbol = row->cells->str[grid.left + drawn.col];

      has_empty_cells |= symbol == BW_EMPTY_CELL;
      if (!bw_draft_put (draft, bw_region_square (board, i), symbol, error))
        return FALSE;
    }
  describe (draft, &grid, &layout, has_empty_cells);
  return TRUE;
}
