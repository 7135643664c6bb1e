#include "figure/panels.h"

#include <math.h>

#define X_LABELS_HEIGHT 40
#define Y_TICK_PITCH 34
#define END_MARGIN 12
#define PANEL_GAP 20
#define LEAST_STACKED_HEIGHT 300
#define LEAST_PAIRED_WIDTH 500

static double
greatest_log10 (const BwPlotScene *scene, guint traces)
{
  double greatest = -INFINITY;

  for (guint i = 0; i < scene->n_traces; i++)
    for (guint j = 0; traces >> i & 1 && j < scene->traces[i].points->len; j++)
      greatest =
          MAX (greatest, g_array_index (scene->traces[i].points, BwPlotPoint, j).value_log10);
  return greatest;
}

/* From 0 up to the first tick that is not below any value. */
static void
choose_y_axis (BwPanel *panel, const BwPlotScene *scene)
{
  double greatest = greatest_log10 (scene, panel->traces);
  BwScale *scale = &panel->scale;
  double step;

  *scale = bw_scale_between (-INFINITY, isfinite (greatest) ? greatest : 0, scene->whole);
  step = bw_ticks_between (0, scale->high, CLAMP (panel->box.height / Y_TICK_PITCH, 2, 7),
                           scale->whole)
             .step;
  panel->ticks = (BwTicks){ 0, step, (int) ceil (scale->high / step - 1e-9) + 1 };
  scale->high = bw_ticks_value (panel->ticks, panel->ticks.count - 1);
}

static void
choose_x_axis (BwPanel *panel, const BwPlotScene *scene, double gutter)
{
  double span = (double) (scene->last - scene->first);
  double margin = END_MARGIN;

  panel->box.x = round (panel->outer.x + gutter);
  panel->box.width = MAX (panel->outer.width - gutter - 4, 1);
  for (guint i = 0; i < scene->n_traces; i++)
    if (scene->traces[i].style == BW_TRACE_BARS || span == 0)
      margin = MAX (margin, panel->box.width / (span + 1) / 2);
  panel->first = scene->first;
  panel->first_at = panel->box.x + margin;
  panel->pitch = MAX (panel->box.width - 2 * margin, 1) / MAX (span, 1);
}

static double
find_gutter (const BwPanel *panel)
{
  g_autofree char *longest = bw_ticks_label (panel->ticks, panel->ticks.count - 1);

  return bw_digits_width (g_utf8_strlen (longest, -1), BW_SMALL_TEXT) + 8;
}

/* Sets each panel's outer box and traces. */
static guint
divide (const BwPlotScene *scene, BwBox area, BwPanel panels[BW_MOST_PANELS])
{
  gboolean paired = area.width >= LEAST_PAIRED_WIDTH && area.width > 2 * area.height;
  gboolean divided = paired || area.height >= LEAST_STACKED_HEIGHT;

  panels[0] = panels[1] = (BwPanel){ .outer = area, .has_x_labels = TRUE };
  for (guint i = 0; i < scene->n_traces; i++)
    panels[divided ? scene->traces[i].panel : 0].traces |= 1U << i;
  if (panels[1].traces == 0)
    return 1;

  if (paired)
    {
      panels[0].outer.width = panels[1].outer.width = (area.width - PANEL_GAP) / 2;
      panels[1].outer.x += panels[0].outer.width + PANEL_GAP;
      return 2;
    }
  panels[0].has_x_labels = FALSE;
  panels[0].outer.height = (area.height - X_LABELS_HEIGHT) / 2;
  panels[1].outer.y += panels[0].outer.height + PANEL_GAP / 2.0;
  panels[1].outer.height -= panels[0].outer.height + PANEL_GAP / 2.0;
  return 2;
}

guint
bw_panels_lay_out (const BwPlotScene *scene, const BwLook *look, BwBox area,
                   BwPanel panels[BW_MOST_PANELS])
{
  guint n_panels = divide (scene, area, panels);
  double above = look->legend || look->coordinates ? BW_PANEL_HEADER : 4;
  double gutter = 0;

  for (BwPanel *panel = panels; panel < panels + n_panels; panel++)
    {
      double below = look->coordinates && panel->has_x_labels ? X_LABELS_HEIGHT : 4;

      panel->box.y = round (panel->outer.y + above);
      panel->box.height = MAX (round (panel->outer.height - above - below), 1);
      choose_y_axis (panel, scene);
      gutter = MAX (gutter, look->coordinates ? find_gutter (panel) : 0);
    }
  for (guint i = 0; i < n_panels; i++)
    choose_x_axis (&panels[i], scene, gutter);
  return n_panels;
}

gboolean
bw_panels_x_at (const BwPlotScene *scene, const BwLook *look, BwBox area, BwPoint point, gint64 *x)
{
  BwPanel panels[BW_MOST_PANELS];
  guint n_panels = bw_panels_lay_out (scene, look, area, panels);

  for (const BwPanel *panel = panels; panel < panels + n_panels; panel++)
    if (bw_box_contains (bw_box_inset (panel->box, -4), point))
      {
        double offset = (point.x - panel->first_at) / panel->pitch;

        *x = scene->first + llround (CLAMP (offset, 0, (double) (scene->last - scene->first)));
        return TRUE;
      }
  return FALSE;
}
