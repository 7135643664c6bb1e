/* The squares: shapes while they are few, and large enough to have any, else one image whose cost
 * follows the pixels. */
#include "figure/board-draw.h"
#include "figure/png.h"
#include "figure/signs.h"

#include <math.h>
#include <string.h>

#define LEAST_SHAPED_CELL 11
#define LEAST_ROUNDED_CELL 15 /* for squares that are picked out */
#define LEAST_SIGNED_CELL 6
#define MOST_SMALL_SIGNS 300
#define LEAST_DISTINCT_PIXELS 3
#define MOST_IMAGE_SIDE 4096
#define PRINT_DENSITY 3 /* 288 pixels to the inch */

static BwColour
square_colour (const BwTheme *theme, BwSquare square)
{
  return (square.row ^ square.col) & 1 ? theme->dark_square : theme->light_square;
}

static gboolean
is_rounded (const BwBoardCanvas *canvas, BwTone tone)
{
  return tone < BW_TONE_MUTED && canvas->scene->has_picked
         && bw_grid_cell_size (&canvas->grid) >= LEAST_ROUNDED_CELL;
}

static BwColour
ground_colour (const BwBoardCanvas *canvas, BwTone tone, BwSquare square)
{
  if (tone == BW_TONE_BARE || tone == BW_TONE_HOLE)
    return square_colour (canvas->pen->theme, square);
  if (is_rounded (canvas, tone))
    return canvas->colours[BW_TONE_MUTED + tone];
  return canvas->colours[tone];
}

static void
draw_grounds (BwBoardCanvas *canvas)
{
  const BwSamples *samples = &canvas->scene->samples;
  BwPen *pen = canvas->pen;

  /* Smoothing would leave seams between squares that do not end on a pixel. */
  cairo_save (pen->cr);
  cairo_set_antialias (pen->cr, CAIRO_ANTIALIAS_NONE);
  for (gsize i = 0; i < bw_samples_count (samples); i++)
    {
      BwSquare square = bw_samples_square (samples, i);

      bw_pen_box (pen, bw_grid_cell (&canvas->grid, square), 0);
      bw_pen_fill (pen, ground_colour (canvas, samples->tones[i], square));
    }
  cairo_restore (pen->cr);
}

static void
draw_rules (BwBoardCanvas *canvas)
{
  const BwGrid *grid = &canvas->grid;
  BwBox board = grid->board;
  BwPen *pen = canvas->pen;

  for (int row = 1; row < grid->region.rows; row++)
    cairo_rectangle (pen->cr, board.x, board.y + row * grid->cell_height - 0.5, board.width, 1);
  for (int col = 1; col < grid->region.cols; col++)
    cairo_rectangle (pen->cr, board.x + col * grid->cell_width - 0.5, board.y, 1, board.height);
  if (pen->theme->high_contrast)
    bw_pen_set_colour (pen, pen->theme->ink, 0.8);
  else
    bw_pen_set_colour (pen, pen->theme->paper, bw_grid_cell_size (grid) >= 24 ? 0.6 : 0.3);
  cairo_fill (pen->cr);
}

static void
draw_shapes (BwBoardCanvas *canvas)
{
  const BwSamples *samples = &canvas->scene->samples;

  draw_grounds (canvas);
  if (canvas->scene->values != NULL || canvas->pen->theme->high_contrast)
    draw_rules (canvas);
  for (gsize i = 0; i < bw_samples_count (samples); i++)
    {
      BwTone tone = samples->tones[i];
      BwBox cell = bw_grid_cell (&canvas->grid, bw_samples_square (samples, i));

      if (tone == BW_TONE_HOLE)
        bw_sign_hole (canvas->pen, cell);
      else if (tone == BW_TONE_WALL)
        bw_sign_wall (canvas->pen, cell);
      else if (tone == BW_TONE_SAFE)
        bw_sign_safe (canvas->pen, cell);
      else if (is_rounded (canvas, tone))
        bw_sign_picked (canvas->pen, cell, canvas->colours[tone]);
      if (bw_tone_is_on_routes (tone))
        bw_sign_on_routes (canvas->pen, cell, canvas->colours[tone]);
    }
}

/* The two samples along one axis that a pixel shows. Where a sample has too few pixels to be told
 * apart, they are neighbours, whose mean hides the beat between alternating squares and the pixels.
 */
typedef struct
{
  int first, second;
} Pair;

/* The image along one axis. */
typedef struct
{
  int n_pixels, n_samples;
  gboolean distinct; /* each sample is shown large enough to be told apart */
} Axis;

static Pair *
pair_pixels (Axis axis)
{
  Pair *pairs = g_new (Pair, axis.n_pixels);

  for (int pixel = 0; pixel < axis.n_pixels; pixel++)
    {
      int sample = (int) ((pixel + 0.5) * axis.n_samples / axis.n_pixels);

      pairs[pixel] = axis.distinct ? (Pair){ sample, sample }
                                   : (Pair){ sample & ~1, MIN (sample | 1, axis.n_samples - 1) };
    }
  return pairs;
}

/* The mean colour of four samples. Bare and muted ones give way to any that has a level, so that a
 * map which alternates keeps the colours of its legend; all give way to the shortest routes. */
static BwColour
blend (const BwColour *colours, const BwTone tones[4])
{
  const guint32 red_and_blue = 0xff00ff, green = 0x00ff00;
  BwTone least = MIN (MIN (tones[0], tones[1]), MIN (tones[2], tones[3]));
  const BwTone on_routes = BW_TONE_MUTED + BW_TONE_ROUTES;
  guint32 outer = 0, middle = 0;

  for (int i = 0; i < 4; i++)
    if (tones[i] == on_routes)
      return colours[on_routes];

  for (int i = 0; i < 4; i++)
    {
      gboolean gives_way =
          least < BW_TONE_MUTED && tones[i] >= BW_TONE_MUTED && tones[i] <= BW_TONE_BARE;
      BwColour colour = colours[gives_way ? least : tones[i]];

      outer += colour & red_and_blue;
      middle += colour & green;
    }
  return (outer >> 2 & red_and_blue) | (middle >> 2 & green);
}

static void
fill_row (const BwBoardCanvas *canvas, guint32 *pixels, Pair down, const Pair *across, int width)
{
  const BwSamples *samples = &canvas->scene->samples;
  const BwTone *upper = samples->tones + (gsize) down.first * samples->cols;
  const BwTone *lower = samples->tones + (gsize) down.second * samples->cols;
  gboolean checkered = bw_grid_cell_size (&canvas->grid) >= LEAST_DISTINCT_PIXELS;

  for (int x = 0; x < width; x++)
    {
      int left = across[x].first, right = across[x].second;
      BwTone tones[4] = { upper[left], upper[right], lower[left], lower[right] };
      BwSquare square = { samples->region.top + down.first, samples->region.left + left };

      if (x > 0 && left == across[x - 1].first)
        pixels[x] = pixels[x - 1];
      else if (checkered && tones[0] == BW_TONE_BARE)
        pixels[x] = square_colour (canvas->pen->theme, square);
      else
        pixels[x] = blend (canvas->colours, tones);
    }
}

static void
fill_image (const BwBoardCanvas *canvas, cairo_surface_t *image, Axis width, Axis height)
{
  g_autofree Pair *across = pair_pixels (width);
  g_autofree Pair *down = pair_pixels (height);
  guint8 *row = cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image);

  for (int y = 0; y < height.n_pixels; y++, row += stride)
    if (y > 0 && down[y].first == down[y - 1].first)
      memcpy (row, row - stride, stride);
    else
      fill_row (canvas, (guint32 *) row, down[y], across, width.n_pixels);
  cairo_surface_mark_dirty (image);
}

static double
pixels_per_unit (cairo_t *cr)
{
  double x = 1, y = 0, scale_x, scale_y;

  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    return PRINT_DENSITY;

  cairo_user_to_device_distance (cr, &x, &y);
  cairo_surface_get_device_scale (cairo_get_target (cr), &scale_x, &scale_y);
  return hypot (x, y) * scale_x;
}

static Axis
choose_axis (cairo_t *cr, double length, int n_samples)
{
  int n_pixels = (int) CLAMP (round (length * pixels_per_unit (cr)), 1, MOST_IMAGE_SIDE);
  Axis axis = { n_pixels, n_samples, n_pixels >= LEAST_DISTINCT_PIXELS * n_samples };
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  gboolean is_file = type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF;

  /* Cairo enlarges an image quickly and sharply. The viewer of a file may blur it, which shows
   * only where the samples are few. Those that are shown in pairs need a pixel a pair. */
  if (is_file ? n_samples >= BW_MOST_SAMPLES / 2 : axis.distinct)
    axis.n_pixels = MIN (n_pixels, axis.distinct ? n_samples : (n_samples + 1) / 2);
  return axis;
}

static void
draw_image (BwBoardCanvas *canvas)
{
  cairo_t *cr = canvas->pen->cr;
  BwBox board = canvas->grid.board;
  Axis width = choose_axis (cr, board.width, canvas->scene->samples.cols);
  Axis height = choose_axis (cr, board.height, canvas->scene->samples.rows);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width.n_pixels, height.n_pixels);

  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    {
      fill_image (canvas, image, width, height);
      if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_SVG)
        bw_png_attach_indexed (image);
    }

  cairo_save (cr);
  cairo_translate (cr, board.x, board.y);
  cairo_scale (cr, board.width / width.n_pixels, board.height / height.n_pixels);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* In an image, only its colour tells a hole or a wall from a value. A few can have their signs. */
static void
draw_blocked (BwBoardCanvas *canvas, const GArray *squares, void (*draw_sign) (BwPen *, BwBox))
{
  for (guint i = 0; squares->len <= MOST_SMALL_SIGNS && i < squares->len; i++)
    {
      BwSquare square = g_array_index (squares, BwSquare, i);

      if (!bw_region_contains (canvas->grid.region, square))
        continue;
      bw_pen_box (canvas->pen, bw_grid_cell (&canvas->grid, square), 0);
      bw_pen_fill (canvas->pen, canvas->colours[BW_TONE_BARE]);
      draw_sign (canvas->pen, bw_grid_cell (&canvas->grid, square));
    }
}

void
bw_draw_cells (BwBoardCanvas *canvas)
{
  const BwBoard *board = canvas->scene->question->board;
  double cell = bw_grid_cell_size (&canvas->grid);

  if (cell >= LEAST_SHAPED_CELL
      && bw_samples_count (&canvas->scene->samples) <= BW_MOST_SHAPED_SQUARES)
    {
      draw_shapes (canvas);
      return;
    }

  draw_image (canvas);
  if (cell >= LEAST_SIGNED_CELL)
    {
      draw_blocked (canvas, board->holes, bw_sign_hole);
      draw_blocked (canvas, board->walls, bw_sign_wall);
    }
}
