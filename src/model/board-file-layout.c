/* Finding the grid by peeling lines off the top and the bottom of the file until both are rows.
 *
 * Dropping a row changes the answer without a sign, so a line goes only if it cannot be a row of
 * this grid. One that can be either is an error.
 */
#include "model/board-file-layout.h"

#include "model/board-file-prose.h"

#include <glib/gi18n.h>
#include <string.h>

/* The lines that have something in them and may still be rows. */
typedef struct
{
  BwLine **lines;
  guint count;
} Body;

gboolean
bw_line_refuse_stray (const BwLine *line, GError **error)
{
  g_autofree char *letters = bw_symbol_list_pieces ();

  if (line->stray[strspn (line->stray, G_CSET_DIGITS)] == 0)
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("“%s” on line %u is not a cell: the only numbers are 0 for a square and 1 "
                       "for a wall, and rank labels must number every row in order."),
                    line->stray, line->number);
  return bw_fail (error, BW_ERROR_INPUT,
                  _ ("“%s” on line %u is not a cell; use . for a square, * for a hole, # for a "
                     "wall, or one of the piece letters %s."),
                  line->stray, line->number, letters);
}

/* A line far enough from both ends to be a row, if any is. */
static const BwLine *
model_row (Body body)
{
  return body.lines[body.count * 2 / 3];
}

static gboolean
has_ranks (Body body)
{
  return bw_labels_of_ranks (body.lines, body.count, BW_SIDE_LEFT).count > 0
         || bw_labels_of_ranks (body.lines, body.count, BW_SIDE_RIGHT).count > 0;
}

static gboolean
is_size (const BwLine *line, Body rest, BwSquare *size)
{
  if (!bw_line_read_size (line, size))
    return FALSE;
  if (rest.count == 0)
    return line->stray != NULL;
  if (!line->stray && bw_lines_match (line, model_row (rest)))
    return FALSE;

  /* "2 2" above rows that open with 1 and 0 only looks like the first of three ranks. */
  if (rest.count <= 2 && (size->row == rest.count || size->col == rest.count))
    return TRUE;
  return bw_labels_of_files (line).count < 2
         && !has_ranks ((Body){ rest.lines - 1, rest.count + 1 });
}

static gboolean
is_files (const BwLine *line, Body rest)
{
  BwLabels files = bw_labels_of_files (line);

  if (files.count == 0 || line->stray || (files.letters && !files.falling && files.count > 1))
    return files.count > 0;

  /* "0 1" is also a row, unless it stands clear of a column of rank labels. */
  return rest.count > 0 && strchr (BW_FILLER, line->text[0]) && has_ranks (rest)
         && model_row (rest)->filled > line->filled;
}

static gboolean
is_only (const BwLine *line, const char *symbol)
{
  return !line->separator && strspn (line->cells->str, symbol) == line->cells->len;
}

/* Whether a blank line parts @line from @rest, whose own lines follow each other. */
static gboolean
stands_apart (const BwLine *line, Body rest)
{
  return rest.lines[0]->number > line->number + 1
         && (rest.count == 1 || rest.lines[1]->number == rest.lines[0]->number + 1);
}

/* What @line, which holds only symbols, would be if it were not a row. */
static BwLineRole
other_reading (const BwLine *line, Body rest, gboolean top)
{
  const BwLine *model = model_row (rest);

  if (top && bw_line_is_letters (line)
      && (stands_apart (line, rest) || model->separator
          || (bw_line_is_word (line) && !strchr (model->text, 'o'))))
    return BW_LINE_TITLE;
  if (is_only (line, "-") && line->cells->len > 2 && strpbrk (model->text, ".0,;")
      && !strchr (model->text, '-'))
    return BW_LINE_RULE;
  if (top && is_only (line, "#") && line->cells->len == 1 && model->cells->len > 2)
    return BW_LINE_COMMENT;
  return BW_LINE_ROW;
}

/* Gives a role to the line at one end of the body; @rest is the body without it. */
static gboolean
judge_edge (BwLayout *layout, BwLine *line, Body rest, gboolean top, GError **error)
{
  if (top && !layout->size_line && is_size (line, rest, &layout->size))
    {
      line->role = BW_LINE_SIZE;
      layout->size_line = line;
    }
  else if (is_files (line, rest))
    line->role = BW_LINE_FILES;
  else if (bw_line_is_prose (line))
    line->role = BW_LINE_TITLE;
  else if (!line->stray && rest.count > 0)
    {
      line->role = other_reading (line, rest, top);
      if (line->role != BW_LINE_ROW && bw_lines_match (line, model_row (rest)))
        return bw_fail (error, BW_ERROR_INPUT,
                        _ ("It is unclear whether line %u is a heading or a row; remove it, or "
                           "write it as the other rows are, with spaces between all cells."),
                        line->number);
    }
  return TRUE;
}

static gboolean
peel (BwLayout *layout, Body *body, gboolean top, GError **error)
{
  while (body->count > 0)
    {
      BwLine *line = body->lines[top ? 0 : body->count - 1];
      Body rest = { body->lines + top, body->count - 1 };

      if (!judge_edge (layout, line, rest, top, error))
        return FALSE;
      if (line->role == BW_LINE_ROW)
        break;
      *body = rest;
    }
  return TRUE;
}

static gboolean
read_files (BwLayout *layout, const BwLine *line, GError **error)
{
  BwLabels files = bw_labels_of_files (line);

  if (layout->files_line && files.count != layout->files.count)
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("The file labels on line %u disagree with those on line %u."), line->number,
                    layout->files_line->number);
  layout->files_line = line;
  layout->files = files;
  return TRUE;
}

/* Whether @row holds more than the stated width, or starts to the left of the file labels. */
static gboolean
overhangs (const BwLayout *layout, const BwLine *row, guint n_rows)
{
  if (layout->files_line)
    return row->filled > layout->files.count
           || (layout->files_line->cells->str[0] == BW_EMPTY_CELL
               && row->cells->str[0] != BW_EMPTY_CELL && row->cells->len > layout->files.count);
  return layout->size_line && layout->size.row == n_rows && row->filled > layout->size.col;
}

static void
strip_ranks (BwLayout *layout, Body body, BwSide side)
{
  BwLabels ranks = bw_labels_of_ranks (body.lines, body.count, side);

  /* The labels 0 and 1 are also cells, and are taken for cells where those would do. */
  if (ranks.count == 0
      || (ranks.least + ranks.count <= 2 && !body.lines[0]->stray
          && !overhangs (layout, body.lines[0], body.count)))
    return;
  bw_labels_strip_ranks (body.lines, ranks, side);
  layout->ranks = ranks;
}

/* Blanks the rows of empty cells that are cut off from @body, going outwards by @step. */
static void
blank_outer_rows (GPtrArray *lines, const BwLine *edge, int step)
{
  gboolean outside = FALSE;
  guint start = 0;

  g_ptr_array_find (lines, edge, &start);
  for (gint64 i = start; i >= 0 && i < lines->len; i += step)
    {
      BwLine *line = lines->pdata[i];

      if (line->role == BW_LINE_ROW && outside)
        line->role = BW_LINE_BLANK;
      outside |=
          line->role == BW_LINE_TITLE || line->role == BW_LINE_SIZE || line->role == BW_LINE_FILES;
    }
}

/* Looks again at the lines that are not in @body, now that the rows are known. */
static gboolean
review (GPtrArray *lines, Body body, gboolean ranked, GError **error)
{
  const BwLine *model = model_row (body);

  for (guint i = 0, next = 0; i < lines->len; i++)
    {
      BwLine *line = lines->pdata[i];

      if (next < body.count && line == body.lines[next])
        next++;
      else if (line->role == BW_LINE_ROW && (ranked || !bw_line_is_delimited (model)))
        line->role = BW_LINE_BLANK;
      else if (line->role != BW_LINE_SIZE && line->role != BW_LINE_FILES
               && bw_line_is_damaged_row (line, model))
        return bw_line_refuse_stray (line, error);
    }
  blank_outer_rows (lines, body.lines[0], -1);
  blank_outer_rows (lines, body.lines[body.count - 1], 1);
  return TRUE;
}

gboolean
bw_layout_find (BwLayout *layout, GPtrArray *lines, GError **error)
{
  g_autofree BwLine **candidates = g_new (BwLine *, lines->len + 1);
  Body body = { candidates, 0 };

  *layout = (BwLayout){ 0 };
  for (guint i = 0; i < lines->len; i++)
    {
      BwLine *line = lines->pdata[i];

      if (bw_line_is_rule (line))
        line->role = BW_LINE_RULE;
      else if (bw_line_is_comment (line))
        line->role = BW_LINE_COMMENT;
      else if (line->filled > 0)
        body.lines[body.count++] = line;
    }

  /* The bottom first, since a size is told from a rank label by the rows below it. */
  if (!peel (layout, &body, FALSE, error) || !peel (layout, &body, TRUE, error))
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    if (((BwLine *) lines->pdata[i])->role == BW_LINE_FILES
        && !read_files (layout, lines->pdata[i], error))
      return FALSE;
  if (body.count == 0)
    return TRUE;

  strip_ranks (layout, body, BW_SIDE_LEFT);
  strip_ranks (layout, body, BW_SIDE_RIGHT);
  return review (lines, body, layout->ranks.count > 0, error);
}
