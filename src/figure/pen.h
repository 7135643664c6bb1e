/* What every part of a figure draws with: a Cairo context, a theme, and text. */
#pragma once

#include "figure/colour.h"

#include <pango/pangocairo.h>

/* The size of coordinates, ticks and keys. */
#define BW_SMALL_TEXT 11.5

/* A notice may stick out of an area that is narrower. */
#define BW_LEAST_NOTICE_WIDTH 208

typedef struct
{
  double x, y;
} BwPoint;

typedef struct
{
  double x, y, width, height;
} BwBox;

typedef struct
{
  cairo_t *cr;
  const BwTheme *theme;

  /* Private. */
  PangoContext *context;
  GHashTable *layouts; /* a board repeats a few labels many times */
} BwPen;

typedef struct
{
  double size;
  BwColour colour;
  gboolean bold;
  double align; /* 0 starts the text at its point, 0.5 centres it, 1 ends it there */
  double room;  /* the most width, or 0; longer text is shrunk a little, then cut */
  int lines;    /* if more than 1, longer text is wrapped first */
} BwTextStyle;

/* Until it is cleared, all that is drawn on @cr is magnified by @scale. */
void bw_pen_init (BwPen *pen, cairo_t *cr, const BwTheme *theme, double scale);
void bw_pen_clear (BwPen *pen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwPen, bw_pen_clear)

void bw_pen_set_colour (BwPen *pen, BwColour colour, double opacity);

/* These two use up the current path. */
void bw_pen_fill (BwPen *pen, BwColour colour);
void bw_pen_stroke (BwPen *pen, BwColour colour, double width);

/* Strokes over a wider line of @casing, so that the path shows on any ground. */
void bw_pen_stroke_cased (BwPen *pen, BwColour colour, BwColour casing, double width);

/* These add to the current path. */
void bw_pen_line (BwPen *pen, BwPoint from, BwPoint to);
void bw_pen_circle (BwPen *pen, BwPoint centre, double radius);
void bw_pen_box (BwPen *pen, BwBox box, double corner_radius);

/* The two barbs of an arrow that points along @angle. */
void bw_pen_chevron (BwPen *pen, BwPoint tip, double angle, double length);

/* The outline of a chess glyph, its ink centred on @centre. */
void bw_pen_glyph (BwPen *pen, const char *glyph, BwPoint centre, double size);

/* Unhinted text has the same width on the screen and in every format. */
void bw_unhint_text (PangoContext *context);

/* Plain text, never markup, with the middle of its height at @at. */
void bw_pen_text (BwPen *pen, const char *text, BwPoint at, BwTextStyle style);

/* A dot with a rim of paper, so that it shows on any ground. */
void bw_pen_dot (BwPen *pen, BwPoint centre, double radius, BwColour colour);

/* The same in the shape of the series @index, so that series differ without colour. */
void bw_pen_marker (BwPen *pen, BwPoint centre, double radius, guint index);

/* A few bold characters on a plate of @colour, which is as large as bw_pen_measure_tag() says. */
void bw_pen_tag (BwPen *pen, const char *text, BwBox plate, BwColour colour);
BwBox bw_pen_measure_tag (BwPen *pen, const char *text);

/* A message on a plate in the middle of @area. */
void bw_pen_notice (BwPen *pen, const char *text, BwBox area);

double bw_pen_measure (BwPen *pen, const char *text, BwTextStyle style);

/* About the width of @text, which may be NULL, found without a font. */
double bw_guess_text_width (const char *text, double size);

/* Room enough for so many digits, found without a font so that layout needs no pen. */
static inline double
bw_digits_width (double n_digits, double size)
{
  return n_digits * size * 0.62;
}

static inline BwPoint
bw_point_between (BwPoint from, BwPoint to, double share)
{
  return (BwPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static inline BwPoint
bw_box_centre (BwBox box)
{
  return (BwPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

static inline BwBox
bw_box_inset (BwBox box, double margin)
{
  return (BwBox){ box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin };
}

static inline gboolean
bw_box_contains (BwBox box, BwPoint point)
{
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y
         && point.y < box.y + box.height;
}
