#include "figure/panels.h"

#include <math.h>

#define LEAST_DOT_PITCH 11
#define SWATCH_WIDTH 18
#define KEY_GAP 14

typedef struct
{
  BwPen *pen;
  const BwPlotScene *scene;
  const BwPanel *panel;
} Canvas;

static BwPoint
place_point (const Canvas *canvas, const BwPlotPoint *point)
{
  const BwPanel *panel = canvas->panel;

  return (BwPoint){ bw_panel_x (panel, point->x),
                    bw_panel_y (panel, bw_scale_units (&panel->scale, point->value_log10)) };
}

static BwPoint
trace_point (const Canvas *canvas, const BwTrace *trace, guint index)
{
  return place_point (canvas, &g_array_index (trace->points, BwPlotPoint, index));
}

static double
baseline (const Canvas *canvas)
{
  return canvas->panel->box.y + canvas->panel->box.height;
}

static void
draw_y_axis (const Canvas *canvas, gboolean labelled)
{
  const BwPanel *panel = canvas->panel;
  const BwTheme *theme = canvas->pen->theme;

  for (int i = 0; i < panel->ticks.count; i++)
    {
      g_autofree char *label = bw_ticks_label (panel->ticks, i);
      double y = round (bw_panel_y (panel, bw_ticks_value (panel->ticks, i))) + 0.5;

      bw_pen_line (canvas->pen, (BwPoint){ panel->box.x, y },
                   (BwPoint){ panel->box.x + panel->box.width, y });
      bw_pen_set_colour (canvas->pen, theme->soft_ink, i == 0 ? 1 : 0.2);
      cairo_set_line_width (canvas->pen->cr, 1);
      cairo_stroke (canvas->pen->cr);
      if (labelled)
        bw_pen_text (canvas->pen, label, (BwPoint){ panel->box.x - 7, y },
                     (BwTextStyle){ BW_SMALL_TEXT, theme->soft_ink, .align = 1 });
    }
}

static void
draw_x_axis (const Canvas *canvas)
{
  const BwPanel *panel = canvas->panel;
  const BwPlotScene *scene = canvas->scene;
  BwTextStyle style = { BW_SMALL_TEXT, canvas->pen->theme->soft_ink, .align = 0.5 };
  g_autofree char *longest = bw_ticks_integer_label (scene->last);
  double room = bw_digits_width (g_utf8_strlen (longest, -1), style.size) + 22;
  gint64 step = bw_ticks_whole_step (room / panel->pitch);

  for (gint64 x = bw_ticks_first_multiple (scene->first, step); x <= scene->last; x += step)
    {
      g_autofree char *label = bw_ticks_integer_label (x);
      BwPoint at = { bw_panel_x (panel, x), baseline (canvas) };
      double last_x =
          panel->outer.x + panel->outer.width + 4 - bw_pen_measure (canvas->pen, label, style) / 2;

      bw_pen_line (canvas->pen, at, (BwPoint){ at.x, at.y + 4 });
      bw_pen_stroke (canvas->pen, style.colour, 1);
      bw_pen_text (canvas->pen, label, (BwPoint){ MIN (at.x, last_x), at.y + 14 }, style);
    }
  bw_pen_text (
      canvas->pen, scene->x_label,
      (BwPoint){ bw_box_centre (panel->box).x, baseline (canvas) + 32 },
      (BwTextStyle){ 12, canvas->pen->theme->ink, .align = 0.5, .room = panel->box.width });
}

static void
stroke_in_style (BwPen *pen, BwTraceStyle style, BwColour colour)
{
  const double dash = 4.5;

  cairo_set_dash (pen->cr, &dash, style == BW_TRACE_DASHED ? 1 : 0, 0);
  bw_pen_stroke (pen, colour, 2);
  cairo_set_dash (pen->cr, NULL, 0, 0);
}

static void
draw_dot (BwPen *pen, BwPoint at, double radius, BwColour colour)
{
  bw_pen_circle (pen, at, radius + 1.2);
  bw_pen_fill (pen, pen->theme->paper);
  bw_pen_circle (pen, at, radius);
  bw_pen_fill (pen, colour);
}

static void
follow_trace (const Canvas *canvas, const BwTrace *trace)
{
  for (guint i = 0; i < trace->points->len; i++)
    {
      BwPoint at = trace_point (canvas, trace, i);

      cairo_line_to (canvas->pen->cr, at.x, at.y);
    }
}

static void
draw_line (const Canvas *canvas, const BwTrace *trace, BwColour colour)
{
  BwPen *pen = canvas->pen;
  guint length = trace->points->len;
  double left = trace_point (canvas, trace, 0).x;
  double right = trace_point (canvas, trace, length - 1).x;

  if (trace->style != BW_TRACE_DASHED)
    {
      cairo_move_to (pen->cr, left, baseline (canvas));
      follow_trace (canvas, trace);
      cairo_line_to (pen->cr, right, baseline (canvas));
      bw_pen_set_colour (pen, colour, trace->style == BW_TRACE_BARS ? 0.5 : 0.11);
      cairo_fill (pen->cr);
    }
  follow_trace (canvas, trace);
  stroke_in_style (pen, trace->style, colour);
  for (guint i = 0; i < length && right - left >= LEAST_DOT_PITCH * (length - 1); i++)
    draw_dot (pen, trace_point (canvas, trace, i), 3, colour);
}

static double
bar_width (const Canvas *canvas)
{
  return MIN (canvas->panel->pitch * 0.68, 44);
}

static void
draw_bars (const Canvas *canvas, const BwTrace *trace, BwColour colour)
{
  double width = bar_width (canvas);

  for (guint i = 0; i < trace->points->len; i++)
    {
      BwPoint top = trace_point (canvas, trace, i);

      bw_pen_box (canvas->pen,
                  (BwBox){ top.x - width / 2, top.y, width, baseline (canvas) - top.y }, 0);
    }
  bw_pen_fill (canvas->pen, colour);
}

static void
draw_trace (const Canvas *canvas, guint index)
{
  const BwTrace *trace = &canvas->scene->traces[index];
  BwColour colour = canvas->pen->theme->series[index];

  if (trace->points->len == 0)
    return;
  if (trace->style == BW_TRACE_BARS && canvas->panel->pitch >= 5)
    draw_bars (canvas, trace, colour);
  else
    draw_line (canvas, trace, colour);
}

static void
draw_mark_line (const Canvas *canvas)
{
  const double dash = 3;
  double x = bw_panel_x (canvas->panel, canvas->scene->mark);

  cairo_set_dash (canvas->pen->cr, &dash, 1, 0);
  bw_pen_line (canvas->pen, (BwPoint){ x, canvas->panel->box.y },
               (BwPoint){ x, baseline (canvas) });
  bw_pen_stroke (canvas->pen, canvas->pen->theme->soft_ink, 1);
  cairo_set_dash (canvas->pen->cr, NULL, 0, 0);
}

/* Writes the value at @point on a tag, which keeps inside the panel. */
static void
draw_tag (const Canvas *canvas, guint index, const BwPlotPoint *point)
{
  const BwTrace *trace = &canvas->scene->traces[index];
  BwPen *pen = canvas->pen;
  BwColour colour = pen->theme->series[index];
  BwTextStyle style = { 12, bw_colour_legible_on (colour), .bold = TRUE, .align = 0.5 };
  BwBox box = canvas->panel->box;
  g_autofree char *label = bw_value_label (&point->value, 3, "");
  BwPoint at = place_point (canvas, point);
  BwBox tag = { .width = bw_pen_measure (pen, label, style) + 14, .height = 19 };

  tag.x = MAX (MIN (at.x - tag.width / 2, box.x + box.width + 4 - tag.width), box.x);
  tag.y = at.y - 28;
  if (tag.y < box.y - 8)
    {
      /* No room above, so beside the point and clear of a bar. */
      double gap = 9 + (trace->style == BW_TRACE_BARS ? bar_width (canvas) / 2 : 0);

      tag.x = at.x - gap - tag.width >= box.x ? at.x - gap - tag.width : at.x + gap;
      tag.y = MAX (at.y - 16, box.y - 9);
    }
  if (trace->style != BW_TRACE_BARS)
    draw_dot (pen, at, 4.5, colour);
  bw_pen_box (pen, bw_box_inset (tag, -1), 6);
  bw_pen_fill (pen, pen->theme->paper);
  bw_pen_box (pen, tag, 5);
  bw_pen_fill (pen, colour);
  bw_pen_text (pen, label, bw_box_centre (tag), style);
}

/* Only the highest series gets a tag, since the others' would cover it. */
static void
draw_marked_value (const Canvas *canvas)
{
  const BwPlotScene *scene = canvas->scene;
  const BwPlotPoint *highest = NULL;
  guint index = 0;

  for (guint i = 0; i < scene->n_traces; i++)
    {
      const BwPlotPoint *point = bw_trace_nearest (&scene->traces[i], scene->mark);

      if (canvas->panel->traces >> i & 1 && point != NULL && point->x == scene->mark
          && (highest == NULL || point->value_log10 > highest->value_log10))
        {
          highest = point;
          index = i;
        }
    }
  if (highest != NULL)
    draw_tag (canvas, index, highest);
}

static void
draw_swatch (const Canvas *canvas, guint index, BwPoint at)
{
  BwTraceStyle style = canvas->scene->traces[index].style;
  BwColour colour = canvas->pen->theme->series[index];

  if (style == BW_TRACE_BARS)
    {
      bw_pen_box (canvas->pen, (BwBox){ at.x + 2, at.y - 6, 12, 12 }, 2);
      bw_pen_fill (canvas->pen, colour);
      return;
    }
  bw_pen_line (canvas->pen, at, (BwPoint){ at.x + SWATCH_WIDTH - 4.5, at.y });
  stroke_in_style (canvas->pen, style, colour);
}

static void
draw_header (const Canvas *canvas)
{
  const BwPanel *panel = canvas->panel;
  BwPoint at = { panel->outer.x + 1, panel->outer.y + 9 };
  int n_left = __builtin_popcount (panel->traces);

  for (guint i = 0; i < canvas->scene->n_traces; i++)
    if (panel->traces >> i & 1)
      {
        g_autofree char *label = bw_scale_caption (&panel->scale, canvas->scene->traces[i].label);
        double share = (panel->outer.x + panel->outer.width + KEY_GAP - at.x) / n_left--;
        BwTextStyle style = { 12, canvas->pen->theme->ink,
                              .room = MAX (share - SWATCH_WIDTH - KEY_GAP, 1) };

        draw_swatch (canvas, i, at);
        at.x += SWATCH_WIDTH + 1;
        bw_pen_text (canvas->pen, label, at, style);
        at.x += bw_pen_measure (canvas->pen, label, style) + KEY_GAP;
      }
}

static void
draw_panel (const Canvas *canvas, const BwLook *look)
{
  const BwPlotScene *scene = canvas->scene;
  guint traces = canvas->panel->traces;

  draw_y_axis (canvas, look->coordinates);
  if (look->coordinates && canvas->panel->has_x_labels)
    draw_x_axis (canvas);
  if (look->legend || look->coordinates)
    draw_header (canvas);
  if (scene->has_mark && scene->mark < scene->last)
    draw_mark_line (canvas);
  for (guint i = 0; i < scene->n_traces; i++)
    if (traces >> i & 1)
      draw_trace (canvas, i);

  if (scene->has_mark && look->coordinates)
    draw_marked_value (canvas);
}

void
bw_draw_plot (BwPen *pen, const BwPlotScene *scene, const BwLook *look, BwBox area)
{
  BwPanel panels[BW_MOST_PANELS];
  guint n_panels = bw_panels_lay_out (scene, look, area, panels);

  for (guint i = 0; i < n_panels; i++)
    draw_panel (&(Canvas){ pen, scene, &panels[i] }, look);
}
