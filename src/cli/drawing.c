#include "cli/drawing.h"

#include "config.h"
#include "figure/export.h"
#include "figure/sweep-plot.h"
#include "model/text.h"

#include <glib/gi18n.h>

void
bw_drawing_add_options (BwDrawing *drawing, GOptionContext *context)
{
  const GOptionArg text = G_OPTION_ARG_FILENAME, flag = G_OPTION_ARG_NONE;
  const GOptionEntry entries[] = {
    { "figure", 0, 0, text, &drawing->path, N_ ("Draw a figure in a .png, .svg or .pdf file"),
      N_ ("FILE") },
    { "view", 0, 0, text, &drawing->view_name, N_ ("Draw this figure, not the main one"),
      N_ ("NAME") },
    { "dark", 0, 0, flag, &drawing->dark, N_ ("Draw the figure in the dark style") },
    { "log", 0, 0, flag, &drawing->viewing.logarithmic,
      N_ ("Draw the figure on a logarithmic scale") },
    { "placement", 0, 0, text, &drawing->placement,
      N_ ("Draw the Nth safe placement, or a random one"), N_ ("N|random") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static gboolean
blame (const char *option, GError **error)
{
  g_prefix_error (error, "--%s: ", option);
  return FALSE;
}

/* One of the options given that shape a figure, or NULL. */
static const char *
find_shaping_option (const BwDrawing *drawing)
{
  if (drawing->dark)
    return "dark";
  if (drawing->view_name != NULL)
    return "view";
  if (drawing->placement != NULL)
    return "placement";
  return drawing->viewing.logarithmic ? "log" : NULL;
}

static gboolean
read_placement (BwDrawing *drawing, GError **error)
{
  gint64 number;

  if (drawing->view == NULL || !(drawing->view->controls & BW_CONTROL_PLACEMENT))
    return bw_fail (error, BW_ERROR_INPUT, _ ("--placement is for place with --view example."));

  drawing->viewing.random = g_str_equal (drawing->placement, "random");
  if (drawing->viewing.random)
    return TRUE;
  if (!bw_parse_integer (drawing->placement, 1, BW_MAX_INTEGER, &number, error))
    return blame ("placement", error);
  drawing->viewing.placement = number - 1;
  return TRUE;
}

static gboolean
read_view (BwDrawing *drawing, const BwSweep *sweep, BwRequest request, GError **error)
{
  if (sweep->is_range && drawing->view_name != NULL)
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("--view is for one question. A sweep is drawn as a plot of the quantity "
                       "that --only names."));
  if (sweep->is_range)
    return bw_sweep_plot_check (request, error) || blame ("figure", error);

  drawing->view = bw_views_find (sweep->questions->pdata[0], drawing->view_name, error);
  if (drawing->view == NULL)
    return blame ("view", error);
  return !drawing->viewing.logarithmic || (drawing->view->controls & BW_CONTROL_LOGARITHMIC)
         || bw_fail (error, BW_ERROR_INPUT, _ ("--log does not apply to the view “%s”."),
                     drawing->view->name);
}

gboolean
bw_drawing_read (BwDrawing *drawing, const BwSweep *sweep, BwRequest request, GError **error)
{
  const char *option = find_shaping_option (drawing);

  if (drawing->path == NULL)
    return option == NULL
           || bw_fail (error, BW_ERROR_INPUT, _ ("--%s needs --figure, as in --figure board.png."),
                       option);
  if (!bw_export_check_path (drawing->path, error))
    return blame ("figure", error);
  return read_view (drawing, sweep, request, error)
         && (drawing->placement == NULL || read_placement (drawing, error));
}

gboolean
bw_drawing_write (const BwDrawing *drawing, const BwResults *results, BwRun *run, GError **error)
{
  g_autoptr (BwFigure) figure = NULL;

  if (drawing->path == NULL)
    return TRUE;

  /* A forced method is for the report; a figure needs other quantities. */
  g_clear_pointer (&run->method, g_free);
  if (drawing->view == NULL)
    figure = bw_sweep_plot_new (results, &drawing->viewing);
  else
    figure = bw_figure_compute_viewed (drawing->view, results->sweep->questions->pdata[0],
                                       &drawing->viewing, run, error);
  return figure != NULL && bw_export_figure (figure, drawing->dark, drawing->path, error);
}

void
bw_drawing_clear (BwDrawing *drawing)
{
  g_free (drawing->path);
  g_free (drawing->view_name);
  g_free (drawing->placement);
}
