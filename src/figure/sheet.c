/* A figure on a sheet of some size: its heading, the drawing, and the way from points to squares.
 *
 * Large text magnifies the whole drawing, which is then laid out for a smaller sheet. So margins
 * grow with their labels, and what fits at one scale fits at all. */
#include "figure/board-draw.h"
#include "figure/diagram.h"
#include "figure/figure-private.h"
#include "figure/plot-draw.h"
#include "figure/reframe.h"
#include "figure/signs.h"

#include <math.h>

#define TITLED_MARGIN 20
#define PLAIN_MARGIN 6
#define HEADING_HEIGHT 60

/* Text grows only while it leaves the drawing this much room. */
#define LEAST_MAGNIFIED_WIDTH 240
#define LEAST_MAGNIFIED_HEIGHT 150

typedef struct
{
  double scale; /* the caller's units to one of the drawing */
  BwBox area;   /* the room for the scene */
} Sheet;

static double
text_scale (const BwLook *look)
{
  return look->text_scale > 0 ? look->text_scale : 1;
}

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

static Sheet
lay_out (const BwFigure *figure, const BwLook *look, double width, double height)
{
  double most = MIN (width / LEAST_MAGNIFIED_WIDTH, height / LEAST_MAGNIFIED_HEIGHT);
  double scale = MIN (text_scale (look), MAX (most, 1));

  return (Sheet){ scale, find_area (figure, look, width / scale, height / scale) };
}

static BwPoint
on_sheet (Sheet sheet, double x, double y)
{
  return (BwPoint){ x / sheet.scale, y / sheet.scale };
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
draw_heading (BwPen *pen, const BwFigure *figure, const BwLook *look, BwBox area)
{
  BwTextStyle title = { 18, pen->theme->ink, .bold = TRUE, .align = 0.5, .room = area.width };
  BwTextStyle subtitle = { 12.5, pen->theme->soft_ink, .align = 0.5, .room = area.width };
  BwPoint at = { bw_box_centre (area).x,
                 area.y - HEADING_HEIGHT + (figure->remark != NULL ? 3 : 10) };

  bw_pen_text (pen, look->own_title != NULL ? look->own_title : figure->title, at, title);
  bw_pen_text (pen, figure->subtitle, (BwPoint){ at.x, at.y + 22 }, subtitle);
  if (figure->remark != NULL)
    bw_pen_text (pen, figure->remark, (BwPoint){ at.x, at.y + 39 }, subtitle);
}

static void
draw_board (BwPen *pen, const BwBoardScene *scene, const BwLook *look, BwBox area)
{
  BwBoardCanvas canvas = { pen, scene, look, bw_grid_lay_out (scene, look, area) };

  if (bw_samples_count (&scene->samples) == 0)
    {
      bw_pen_notice (pen, scene->notice, area);
      return;
    }

  bw_board_scene_colours (scene, pen->theme,
                          look->palette != BW_PALETTE_OWN ? look->palette : scene->palette,
                          canvas.colours);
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
  if (look->has_cursor)
    bw_draw_cursor (&canvas, look->cursor);
}

void
bw_figure_draw (const BwFigure *figure, const BwLook *look, cairo_t *cr, double width,
                double height)
{
  Sheet sheet = lay_out (figure, look, width, height);
  BwTheme theme =
      look->high_contrast ? bw_theme_in_high_contrast (look->dark) : *bw_theme (look->dark);
  g_auto (BwPen) pen;

  bw_pen_init (&pen, cr, &theme, sheet.scale);
  if (!look->transparent)
    {
      cairo_rectangle (cr, 0, 0, width / sheet.scale, height / sheet.scale);
      bw_pen_fill (&pen, theme.paper);
    }
  if (look->title)
    draw_heading (&pen, figure, look, sheet.area);

  if (figure->board != NULL)
    draw_board (&pen, figure->board, look, sheet.area);
  else if (figure->plot != NULL)
    bw_draw_plot (&pen, figure->plot, look, sheet.area);
  else
    bw_draw_diagram (&pen, figure->piece, sheet.area);
}

gboolean
bw_figure_square_at (const BwFigure *figure, const BwLook *look, double width, double height,
                     double x, double y, BwSquare *square)
{
  Sheet sheet = lay_out (figure, look, width, height);
  BwGrid grid;

  if (figure->board == NULL)
    return FALSE;

  grid = bw_grid_lay_out (figure->board, look, sheet.area);
  return bw_grid_square_at (&grid, on_sheet (sheet, x, y), square);
}

gboolean
bw_figure_locate_square (const BwFigure *figure, const BwLook *look, double width, double height,
                         BwSquare square, double *x, double *y)
{
  Sheet sheet = lay_out (figure, look, width, height);
  BwGrid grid;
  BwPoint centre;

  if (figure->board == NULL || !bw_region_contains (figure->board->samples.region, square))
    return FALSE;

  grid = bw_grid_lay_out (figure->board, look, sheet.area);
  centre = bw_grid_centre (&grid, square);
  *x = centre.x * sheet.scale;
  *y = centre.y * sheet.scale;
  return TRUE;
}

BwRegion
bw_figure_pan (const BwFigure *figure, const BwLook *look, double width, double height, double dx,
               double dy)
{
  Sheet sheet = lay_out (figure, look, width, height);
  BwGrid grid = bw_grid_lay_out (figure->board, look, sheet.area);
  BwPoint from = bw_box_centre (grid.board), shift = on_sheet (sheet, dx, dy);

  return bw_reframe (&grid, figure->board->question->board, from,
                     (BwPoint){ from.x + shift.x, from.y + shift.y }, 1);
}

BwRegion
bw_figure_zoom (const BwFigure *figure, const BwLook *look, double width, double height, double x,
                double y, double factor)
{
  Sheet sheet = lay_out (figure, look, width, height);
  BwGrid grid = bw_grid_lay_out (figure->board, look, sheet.area);
  BwPoint centre = on_sheet (sheet, x, y);

  return bw_reframe (&grid, figure->board->question->board, centre, centre, factor);
}

char *
bw_figure_describe_at (const BwFigure *figure, const BwLook *look, double width, double height,
                       double x, double y)
{
  Sheet sheet = lay_out (figure, look, width, height);
  BwSquare square;
  gint64 position;

  if (bw_figure_square_at (figure, look, width, height, x, y, &square))
    return bw_board_scene_describe (figure->board, square);
  if (figure->plot != NULL
      && bw_panels_x_at (figure->plot, look, sheet.area, on_sheet (sheet, x, y), &position))
    return bw_plot_scene_describe (figure->plot, position);
  return NULL;
}

gboolean
bw_figure_locate_point (const BwFigure *figure, const BwLook *look, double width, double height,
                        guint index, double *x, double *y)
{
  Sheet sheet = lay_out (figure, look, width, height);
  BwPanel panels[BW_MOST_PANELS];
  const BwPanel *panel = panels;
  const BwPlotPoint *point;
  guint longest;

  if (index >= bw_figure_count_points (figure))
    return FALSE;

  longest = bw_plot_scene_longest_trace (figure->plot);
  point = bw_trace_point (&figure->plot->traces[longest], index);
  bw_panels_lay_out (figure->plot, look, sheet.area, panels);
  if (!(panel->traces >> longest & 1))
    panel++;
  *x = bw_panel_x (panel, point->x) * sheet.scale;
  *y = bw_panel_y (panel, bw_scale_units (&panel->scale, point->value_log10));
  *y = CLAMP (*y, panel->box.y, panel->box.y + panel->box.height) * sheet.scale;
  return TRUE;
}

gboolean
bw_figure_get_cell_size (const BwFigure *figure, const BwLook *look, double width, double height,
                         double *cell_width, double *cell_height)
{
  Sheet sheet = lay_out (figure, look, width, height);
  BwGrid grid;

  if (figure->board == NULL || bw_samples_count (&figure->board->samples) == 0)
    return FALSE;

  grid = bw_grid_lay_out (figure->board, look, sheet.area);
  *cell_width = grid.cell_width * sheet.scale;
  *cell_height = grid.cell_height * sheet.scale;
  return TRUE;
}

void
bw_figure_draw_piece (const BwPiece *piece, const BwLook *look, cairo_t *cr, double size)
{
  g_auto (BwPen) pen;

  bw_pen_init (&pen, cr, bw_theme (look->dark), 1);
  bw_sign_piece (&pen, piece, FALSE, (BwPoint){ size / 2, size / 2 }, size);
}
