/* Reading a grid: find its rows, check that they make a rectangle, and copy out the symbols. */
#include "model/board-file-draft.h"
#include "model/board-file-margin.h"
#include "model/symmetry.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
refuse_no_rows (const GPtrArray *lines, GError **error)
{
  /* If every row has a word in it, all were taken for titles. */
  for (guint i = 0; i < lines->len; i++)
    {
      const BwLine *line = lines->pdata[i];

      if (line->role == BW_LINE_TITLE && line->stray
          && line->cells->str[strspn (line->cells->str, "? ")])
        return bw_line_refuse_stray (line, error);
    }
  return bw_fail (error, BW_ERROR_INPUT,
                  _ ("The board is empty: no line of the file is a FEN or a row of cells such as "
                     "“..*#”."));
}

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

  return grid->rows->len > 0 || refuse_no_rows (lines, error);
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

/* Files lettered from the right are mirrored. If the ranks also rise, it is Black's view. */
static guint
labelled_symmetry (const BwLayout *layout)
{
  if (!layout->files.letters || !layout->files.falling)
    return BW_SYMMETRY_IDENTITY;
  if (layout->ranks.least == 1 && !layout->ranks.falling)
    return BW_SYMMETRY_FLIP_COLS | BW_SYMMETRY_FLIP_ROWS;
  return BW_SYMMETRY_FLIP_COLS;
}

static gboolean
has_empty_cells (const BwGrid *grid, gsize cols)
{
  for (guint i = 0; i < grid->rows->len; i++)
    if (bw_grid_row (grid, i)->filled < cols)
      return TRUE;
  return FALSE;
}

static gboolean
last_column_is_empty (const BwGrid *grid, gsize cols)
{
  for (guint i = 0; i < grid->rows->len; i++)
    if (bw_grid_row (grid, i)->cells->str[grid->left + cols - 1] != BW_EMPTY_CELL)
      return FALSE;
  return TRUE;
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
describe (BwDraft *draft, const BwGrid *grid, const BwLayout *layout)
{
  bw_draft_note (draft, _ ("Read as a grid of %u×%u cells."), (guint) draft->rows,
                 (guint) draft->cols);
  bw_draft_note (draft, "%s", describe_separator (usual_row (grid)->separator));
  if (has_empty_cells (grid, draft->cols))
    bw_draft_note (draft, _ ("Empty cells are squares."));
  if (grid->dropped_margin)
    bw_draft_note (draft, _ ("The empty cells around the grid were left out."));
  if (layout->size_line)
    bw_draft_note (draft, _ ("The size is on line %u."), layout->size_line->number);
  else if (!layout->files_line && draft->cols == draft->rows + 1
           && last_column_is_empty (grid, draft->cols))
    bw_draft_note (draft, _ ("The last column is empty; to leave it out, put the size on a line "
                             "above the grid."));

  if (labelled_symmetry (layout) != BW_SYMMETRY_IDENTITY)
    bw_draft_note (draft, _ ("The board was turned to put file a on the left."));
  else if (layout->files_line || layout->ranks.count > 0)
    bw_draft_note (draft, _ ("The labels were left out; a1 is at the bottom left."));
}

static gboolean
copy_cells (BwDraft *draft, const BwGrid *grid, guint symmetry, GError **error)
{
  g_autoptr (BwBoard) board = bw_board_new (draft->rows, draft->cols, BW_WRAP_NONE);

  for (BwSquare square = { 0, 0 }; square.row < draft->rows; square.row++)
    for (square.col = 0; square.col < draft->cols; square.col++)
      {
        BwSquare drawn = bw_symmetry_turn_square (symmetry, board, square);
        const BwLine *row = grid->rows->pdata[drawn.row];

        if (!bw_draft_put (draft, square, row->cells->str[grid->left + drawn.col], error))
          return FALSE;
      }
  return TRUE;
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

  describe (draft, &grid, &layout);
  return copy_cells (draft, &grid, labelled_symmetry (&layout), error);
}
