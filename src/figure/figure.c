#include "figure/figure-private.h"

#include "figure/board-draw.h"
#include "figure/diagram.h"
#include "figure/plot-draw.h"
#include "figure/reframe.h"
#include "report/restate.h"

#include <glib/gi18n.h>
#include <math.h>

#define TITLED_MARGIN 20
#define PLAIN_MARGIN 6
#define HEADING_HEIGHT 60

BwFigure *
bw_figure_new (char *title, const BwQuestion *question)
{
  BwFigure *figure = g_atomic_rc_box_new0 (BwFigure);

  figure->title = title;
  figure->subtitle = question != NULL ? bw_restate_briefly (question) : g_strdup ("");
  return figure;
}

void
bw_figure_add_remark (BwFigure *figure, const char *format, ...)
{
  g_autofree char *earlier = figure->remark;
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  figure->remark =
      earlier != NULL ? g_strjoin (" ", earlier, sentence, NULL) : g_steal_pointer (&sentence);
}

void
bw_figure_make_logarithmic (BwFigure *figure)
{
  if (!figure->plot->logarithmic && bw_plot_scene_has_zeros (figure->plot))
    bw_figure_add_remark (figure, _ ("Zeros are off the scale."));
  figure->plot->logarithmic = TRUE;
}

void
bw_figure_retitle (BwFigure *figure, char *title)
{
  g_free (figure->title);
  figure->title = title;
}

BwFigure *
bw_figure_new_piece_diagram (const BwPiece *piece)
{
  BwFigure *figure = bw_figure_new (g_strdup (piece->title), NULL);

  figure->piece = bw_piece_ref (piece);
  return figure;
}

BwFigure *
bw_figure_new_moved (const BwFigure *figure, BwRegion region)
{
  BwFigure *moved = bw_figure_new (g_strdup (figure->title), figure->board->question);

  moved->remark = g_strdup (figure->remark);
  moved->n_steps = figure->n_steps;
  moved->board = bw_board_scene_new_moved (figure->board, region);
  return moved;
}

BwFigure *
bw_figure_ref (BwFigure *figure)
{
  return g_atomic_rc_box_acquire (figure);
}

static void
clear_figure (gpointer data)
{
  BwFigure *figure = data;

  g_free (figure->title);
  g_free (figure->subtitle);
  g_free (figure->remark);
  g_clear_pointer (&figure->board, bw_board_scene_free);
  g_clear_pointer (&figure->plot, bw_plot_scene_free);
  g_clear_pointer (&figure->piece, bw_piece_unref);
}

void
bw_figure_unref (BwFigure *figure)
{
  g_atomic_rc_box_release_full (figure, clear_figure);
}

const char *
bw_figure_get_title (const BwFigure *figure)
{
  return figure->title;
}

const char *
bw_figure_get_remark (const BwFigure *figure)
{
  return figure->remark;
}

gint64
bw_figure_count_steps (const BwFigure *figure)
{
  return figure->n_steps;
}

gboolean
bw_figure_has_legend (const BwFigure *figure)
{
  if (figure->board != NULL)
    return figure->board->range != NULL || figure->board->keys->len > 0;
  return figure->plot != NULL;
}

/* The room for the scene. */
static BwBox
find_area (const BwFigure *figure, const BwLook *look, double width, double height)
{
  double plain_margin = figure->piece != NULL ? 0 : PLAIN_MARGIN;
  BwBox area =
      bw_box_inset ((BwBox){ 0, 0, width, height }, look->title ? TITLED_MARGIN : plain_margin);

  if (look->title)
    {
      area.y += HEADING_HEIGHT;
      area.height -= HEADING_HEIGHT;
    }
  area.width = MAX (area.width, 1);
  area.height = MAX (area.height, 1);
  return area;
}

void
bw_figure_get_natural_size (const BwFigure *figure, const BwLook *look, double *width,
                            double *height)
{
  const double trial = 1000;
  BwBox area = find_area (figure, look, trial, trial);
  BwPoint size = { 240, 240 };

  if (figure->board != NULL)
    size = bw_grid_natural_size (figure->board, look);
  else if (figure->plot != NULL)
    size = (BwPoint){ 640, bw_plot_scene_has_two_panels (figure->plot) ? 500 : 400 };
  *width = ceil (size.x + trial - area.width);
  *height = ceil (size.y + trial - area.height);
}

static void
draw_heading (BwPen *pen, const BwFigure *figure, BwBox area)
{
  BwTextStyle title = { 18, pen->theme->ink, .bold = TRUE, .align = 0.5, .room = area.width };
  BwTextStyle subtitle = { 12.5, pen->theme->soft_ink, .align = 0.5, .room = area.width };
  BwPoint at = { bw_box_centre (area).x,
                 area.y - HEADING_HEIGHT + (figure->remark != NULL ? 3 : 10) };

  bw_pen_text (pen, figure->title, at, title);
  bw_pen_text (pen, figure->subtitle, (BwPoint){ at.x, at.y + 22 }, subtitle);
  if (figure->remark != NULL)
    bw_pen_text (pen, figure->remark, (BwPoint){ at.x, at.y + 39 }, subtitle);
}

static void
draw_board (BwPen *pen, const BwBoardScene *scene, const BwLook *look, BwBox area)
{
  BwBoardCanvas canvas = { pen, scene, bw_grid_lay_out (scene, look, area) };

  if (bw_samples_count (&scene->samples) == 0)
    {
      bw_pen_notice (pen, scene->notice, area);
      return;
    }

  bw_board_scene_colours (scene, pen->theme, canvas.colours);
  bw_draw_cells (&canvas);
  bw_draw_edges (&canvas);
  bw_draw_trails (&canvas, look->has_frame ? look->frame : INFINITY);
  bw_draw_marks (&canvas);
  if (look->has_hover)
    bw_draw_hover (&canvas, look->hover);
  if (look->coordinates)
    bw_draw_coordinates (&canvas, area);
  if (look->legend)
    bw_draw_legend (&canvas);
  if (scene->notice != NULL)
    bw_pen_notice (pen, scene->notice, canvas.grid.board);
}

void
bw_figure_draw (const BwFigure *figure, const BwLook *look, cairo_t *cr, double width,
                double height)
{
  BwBox area = find_area (figure, look, width, height);
  g_auto (BwPen) pen;

  bw_pen_init (&pen, cr, bw_theme (look->dark));
  if (!look->transparent)
    {
      cairo_rectangle (cr, 0, 0, width, height);
      bw_pen_fill (&pen, pen.theme->paper);
    }
  if (look->title)
    draw_heading (&pen, figure, area);

  if (figure->board != NULL)
    draw_board (&pen, figure->board, look, area);
  else if (figure->plot != NULL)
    bw_draw_plot (&pen, figure->plot, look, area);
  else
    bw_draw_diagram (&pen, figure->piece, area);
}

gboolean
bw_figure_square_at (const BwFigure *figure, const BwLook *look, double width, double height,
                     double x, double y, BwSquare *square)
{
  BwGrid grid;

  if (figure->board == NULL)
    return FALSE;

  grid = bw_grid_lay_out (figure->board, look, find_area (figure, look, width, height));
  return bw_grid_square_at (&grid, (BwPoint){ x, y }, square);
}

gboolean
bw_figure_locate_square (const BwFigure *figure, const BwLook *look, double width, double height,
                         BwSquare square, double *x, double *y)
{
  BwGrid grid;
  BwPoint centre;

  if (figure->board == NULL || !bw_region_contains (figure->board->samples.region, square))
    return FALSE;

  grid = bw_grid_lay_out (figure->board, look, find_area (figure, look, width, height));
  centre = bw_grid_centre (&grid, square);
  *x = centre.x;
  *y = centre.y;
  return TRUE;
}

gboolean
bw_figure_get_region (const BwFigure *figure, BwRegion *region)
{
  if (figure->board == NULL || bw_samples_count (&figure->board->samples) == 0)
    return FALSE;

  *region = figure->board->samples.region;
  return TRUE;
}

BwRegion
bw_figure_pan (const BwFigure *figure, const BwLook *look, double width, double height, double dx,
               double dy)
{
  BwGrid grid = bw_grid_lay_out (figure->board, look, find_area (figure, look, width, height));
  BwPoint from = bw_box_centre (grid.board);

  return bw_reframe (&grid, figure->board->question->board, from,
                     (BwPoint){ from.x + dx, from.y + dy }, 1);
}

BwRegion
bw_figure_zoom (const BwFigure *figure, const BwLook *look, double width, double height, double x,
                double y, double factor)
{
  BwGrid grid = bw_grid_lay_out (figure->board, look, find_area (figure, look, width, height));

  return bw_reframe (&grid, figure->board->question->board, (BwPoint){ x, y }, (BwPoint){ x, y },
                     factor);
}

char *
bw_figure_describe_at (const BwFigure *figure, const BwLook *look, double width, double height,
                       double x, double y)
{
  BwBox area = find_area (figure, look, width, height);
  BwSquare square;
  gint64 position;

  if (bw_figure_square_at (figure, look, width, height, x, y, &square))
    return bw_board_scene_describe (figure->board, square);
  if (figure->plot != NULL
      && bw_panels_x_at (figure->plot, look, area, (BwPoint){ x, y }, &position))
    return bw_plot_scene_describe (figure->plot, position);
  return NULL;
}
