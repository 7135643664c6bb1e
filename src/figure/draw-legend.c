/* The colour bar and the keys, beside the board or under it. */
#include "figure/board-draw.h"
#include "figure/signs.h"

#include <glib/gi18n.h>
#include <math.h>

#define BAR_THICKNESS 13
#define MOST_STEPS 16 /* whole values up to so many get a block each */
#define SWATCH 17
#define SWATCH_GAP 7
#define KEY_GAP 16

typedef struct
{
  BwBox box;
  gboolean upright;
  int n_steps; /* 0 for a smooth bar */
} Bar;

static BwTextStyle
small_text (const BwBoardCanvas *canvas, double align, double room)
{
  return (BwTextStyle){ BW_SMALL_TEXT, canvas->pen->theme->soft_ink, .align = align, .room = room };
}

static int
count_steps (const BwRange *range)
{
  if (range->ends[0] != NULL)
    return range->ends[1] == NULL ? 1 : 0;
  if (range->scale.whole && range->scale.high - range->scale.low < MOST_STEPS)
    return (int) (range->scale.high - range->scale.low) + 1;
  return 0;
}

/* On the side of the bar that has the ticks, a @share of the way from its low end. */
static BwPoint
along_bar (Bar bar, double share)
{
  BwBox box = bar.box;

  return bar.upright ? (BwPoint){ box.x + box.width, box.y + box.height * (1 - share) }
                     : (BwPoint){ box.x + box.width * share, box.y + box.height };
}

static void
add_stop (cairo_pattern_t *gradient, double offset, BwColour colour)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, (colour >> 16) / 255.0,
                                    (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
}

static void
fill_bar (BwBoardCanvas *canvas, Bar bar, const BwColour *colours)
{
  BwPoint low = along_bar (bar, 0), high = along_bar (bar, 1);
  cairo_pattern_t *gradient = cairo_pattern_create_linear (low.x, low.y, high.x, high.y);

  for (int step = 0; step < bar.n_steps; step++)
    {
      double share = bar.n_steps > 1 ? step / (bar.n_steps - 1.0) : 0.5;
      BwColour colour = colours[lround (share * (BW_N_LEVELS - 1))];

      add_stop (gradient, (double) step / bar.n_steps, colour);
      add_stop (gradient, (step + 0.999) / bar.n_steps, colour);
    }
  for (int level = 0; bar.n_steps == 0 && level < BW_N_LEVELS; level += 5)
    add_stop (gradient, level / (BW_N_LEVELS - 1.0), colours[level]);

  cairo_set_source (canvas->pen->cr, gradient);
  bw_pen_box (canvas->pen, bar.box, 0);
  cairo_fill (canvas->pen->cr);
  cairo_pattern_destroy (gradient);
}

/* With squares picked out, the bar shows each colour both ways. */
static void
paint_bar (BwBoardCanvas *canvas, Bar bar)
{
  Bar half = bar;

  *(bar.upright ? &half.box.width : &half.box.height) /= 2;
  cairo_save (canvas->pen->cr);
  bw_pen_box (canvas->pen, bar.box, 3);
  cairo_clip (canvas->pen->cr);
  fill_bar (canvas, bar, canvas->colours + (canvas->scene->has_picked ? BW_TONE_MUTED : 0));
  if (canvas->scene->has_picked)
    fill_bar (canvas, half, canvas->colours);
  cairo_restore (canvas->pen->cr);
}

static void
draw_tick (BwBoardCanvas *canvas, Bar bar, double share, const char *label, double align)
{
  BwBox legend = canvas->grid.legend;
  BwPoint at = along_bar (bar, share);

  bw_pen_line (canvas->pen, at, (BwPoint){ at.x + 3 * bar.upright, at.y + 3 * !bar.upright });
  bw_pen_stroke (canvas->pen, canvas->pen->theme->soft_ink, 1);
  if (bar.upright)
    bw_pen_text (canvas->pen, label, (BwPoint){ at.x + 7, at.y },
                 small_text (canvas, 0, legend.x + legend.width - at.x - 7));
  else
    bw_pen_text (canvas->pen, label, (BwPoint){ at.x, at.y + 12 },
                 small_text (canvas, align, bar.box.width / (bar.n_steps == 1 ? 1 : 2.1)));
}

static BwTicks
choose_ticks (const BwScale *scale, Bar bar)
{
  BwTicks ticks = bw_ticks_between (scale->low, scale->high, 8, scale->whole);
  g_autofree char *longest = bw_ticks_label (ticks, ticks.count - 1);
  double pitch = bw_digits_width (g_utf8_strlen (longest, -1), BW_SMALL_TEXT) + 14;
  double room = bar.upright ? bar.box.height / 19 : bar.box.width / pitch;

  return bw_ticks_between (scale->low, scale->high, bar.n_steps > 0 ? room - 1 : MIN (room, 8),
                           scale->whole);
}

static void
draw_ticks (BwBoardCanvas *canvas, Bar bar)
{
  const BwRange *range = canvas->scene->range;
  BwTicks ticks = choose_ticks (&range->scale, bar);

  for (int i = 0; i < ticks.count; i++)
    {
      g_autofree char *label = bw_ticks_label (ticks, i);
      double share = bw_scale_share (&range->scale, bw_ticks_value (ticks, i));

      if (bar.n_steps > 0)
        share = (share * (bar.n_steps - 1) + 0.5) / bar.n_steps;
      draw_tick (canvas, bar, share, label, 0.5);
    }
}

static void
draw_bar (BwBoardCanvas *canvas, Bar bar)
{
  const BwRange *range = canvas->scene->range;

  paint_bar (canvas, bar);
  if (range->ends[0] == NULL)
    draw_ticks (canvas, bar);
  else if (range->ends[1] == NULL)
    {
      /* Translators: the one value that all the coloured squares have. */
      g_autofree char *label = g_strdup_printf (_ ("all %s"), range->ends[0]);

      draw_tick (canvas, bar, 0.5, label, 0.5);
    }
  else
    for (int end = 0; end < 2; end++)
      draw_tick (canvas, bar, end, range->ends[end], end);
}

/* Returns the height that it took. */
static double
draw_captioned_bar (BwBoardCanvas *canvas)
{
  const BwBoardScene *scene = canvas->scene;
  BwBox legend = canvas->grid.legend;
  g_autofree char *caption = bw_scale_caption (&scene->range->scale, scene->caption);
  BwTextStyle style = { 12, canvas->pen->theme->ink, .room = legend.width };
  Bar bar = { .upright = canvas->grid.legend_beside, .n_steps = count_steps (scene->range) };
  BwPoint at = { legend.x, legend.y + 8 };

  if (bar.upright)
    {
      gboolean wraps =
          bw_pen_measure (canvas->pen, caption, (BwTextStyle){ style.size }) > legend.width;
      double extra = wraps ? 16 : 0;
      double room = legend.height - scene->keys->len * BW_KEY_HEIGHT - 46 - extra;

      style.lines = 2;
      at.y += extra / 2;
      bar.box = (BwBox){ legend.x, legend.y + 28 + extra, SWATCH,
                         CLAMP (room, 24, bar.n_steps > 0 ? MIN (28 * bar.n_steps, 280) : 240) };
    }
  else
    {
      double width = MIN (legend.width - 48, 380);

      style.align = 0.5;
      at.x += legend.width / 2;
      bar.box = (BwBox){ round (at.x - width / 2), legend.y + 18, width, BAR_THICKNESS };
    }
  bw_pen_text (canvas->pen, caption, at, style);
  draw_bar (canvas, bar);
  return bar.upright ? bar.box.y + bar.box.height + 18 - legend.y : BW_BAR_HEIGHT;
}

static void
draw_swatch (BwBoardCanvas *canvas, const BwKey *key, BwBox box)
{
  BwPen *pen = canvas->pen;
  BwPoint centre = bw_box_centre (box);
  BwPoint left = { box.x, centre.y }, right = { box.x + box.width, centre.y };

  switch (key->kind)
    {
    case BW_KEY_PIECE:
    case BW_KEY_FIXED:
      bw_sign_piece (pen, key->piece, key->kind == BW_KEY_FIXED, centre, SWATCH + 4);
      break;
    case BW_KEY_TARGET:
      bw_sign_target (pen, box);
      break;
    case BW_KEY_HOLE:
    case BW_KEY_BARE:
    case BW_KEY_SAFE:
      bw_pen_box (pen, box, 2);
      bw_pen_fill (pen, canvas->colours[key->kind == BW_KEY_SAFE ? BW_TONE_SAFE : BW_TONE_BARE]);
      if (key->kind != BW_KEY_BARE)
        (key->kind == BW_KEY_SAFE ? bw_sign_safe : bw_sign_hole) (pen, box);
      break;
    case BW_KEY_WALL:
      bw_sign_wall (pen, box);
      break;
    case BW_KEY_JOINED:
      bw_sign_joined (pen, left, right, 1);
      break;
    case BW_KEY_GOES_ON:
      bw_sign_goes_on (pen, left, (BwPoint){ 1, 0 });
      break;
    case BW_KEY_PICKED:
      bw_sign_picked (pen, box, canvas->colours[canvas->scene->picked_tone]);
      break;
    case BW_KEY_ROUTE:
    case BW_KEY_ATTACK:
      left.x -= 4;
      right.x += 4;
      (key->kind == BW_KEY_ROUTE ? bw_sign_move : bw_sign_attack) (pen, left, right, SWATCH, FALSE);
      break;
    }
}

static const BwKey *
key_at (const BwBoardCanvas *canvas, guint index)
{
  return &g_array_index (canvas->scene->keys, BwKey, index);
}

static BwTextStyle
key_style (const BwBoardCanvas *canvas)
{
  return small_text (canvas, 0, canvas->grid.legend.width - SWATCH - SWATCH_GAP);
}

static double
key_width (BwBoardCanvas *canvas, guint index)
{
  return SWATCH + SWATCH_GAP
         + bw_pen_measure (canvas->pen, key_at (canvas, index)->label, key_style (canvas));
}

/* Draws the keys from @first on that fit in a row, and returns the next one. */
static guint
draw_key_row (BwBoardCanvas *canvas, guint first, double top)
{
  const BwGrid *grid = &canvas->grid;
  double width = key_width (canvas, first);
  guint end = first + 1;
  double x;

  while (!grid->legend_beside && end < canvas->scene->keys->len
         && width + KEY_GAP + key_width (canvas, end) <= grid->legend.width)
    width += KEY_GAP + key_width (canvas, end++);

  x = grid->legend.x + (grid->legend_beside ? 0 : (grid->legend.width - width) / 2);
  for (guint i = first; i < end; i++)
    {
      BwBox swatch = { round (x), round (top) + 2, SWATCH, SWATCH };

      draw_swatch (canvas, key_at (canvas, i), swatch);
      bw_pen_text (canvas->pen, key_at (canvas, i)->label,
                   (BwPoint){ x + SWATCH + SWATCH_GAP, bw_box_centre (swatch).y },
                   key_style (canvas));
      x += key_width (canvas, i) + KEY_GAP;
    }
  return end;
}

void
bw_draw_legend (BwBoardCanvas *canvas)
{
  double top = canvas->grid.legend.y;

  if (canvas->scene->range != NULL)
    top += draw_captioned_bar (canvas);
  for (guint next = 0; next < canvas->scene->keys->len; top += BW_KEY_HEIGHT)
    next = draw_key_row (canvas, next, top);
}
