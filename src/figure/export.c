#include "figure/export.h"

#include "document/files.h"
#include "model/text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

typedef struct
{
  const char *ending;
  double scale; /* the format's units to one of the drawing */
  cairo_surface_t *(*begin) (GByteArray *output, double width, double height);
} Format;

static cairo_status_t
collect (void *output, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (output, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
begin_png (GByteArray *output, double width, double height)
{
  return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height);
}

static cairo_surface_t *
begin_svg (GByteArray *output, double width, double height)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (collect, output, width, height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

static cairo_surface_t *
begin_pdf (GByteArray *output, double width, double height)
{
  return cairo_pdf_surface_create_for_stream (collect, output, width, height);
}

/* Pixels are doubled for print and for dense screens; a PDF is in points. */
static const Format formats[] = {
  { ".png", 2, begin_png },
  { ".svg", 2, begin_svg },
  { ".pdf", 0.75, begin_pdf },
};

static const Format *
find_format (const char *path, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autofree char *quoted = bw_excerpt (path);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_str_has_suffix (lower, formats[i].ending))
      return &formats[i];

  g_set_error (error, BW_ERROR, BW_ERROR_INPUT,
               _ ("“%s” names no format for a figure. End it in .png, .svg or .pdf."), quoted);
  return NULL;
}

gboolean
bw_export_check_path (const char *path, GError **error)
{
  return find_format (path, error) != NULL;
}

static cairo_status_t
render (const BwFigure *figure, const BwLook *look, const Format *format, GByteArray *output)
{
  double width, height;
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;

  bw_figure_get_natural_size (figure, look, &width, &height);
  surface = format->begin (output, width * format->scale, height * format->scale);
  cr = cairo_create (surface);
  cairo_scale (cr, format->scale, format->scale);
  bw_figure_draw (figure, look, cr, width, height);
  status = cairo_status (cr);
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS && format->begin == begin_png)
    status = cairo_surface_write_to_png_stream (surface, collect, output);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

gboolean
bw_export_figure (const BwFigure *figure, gboolean dark, const char *path, GError **error)
{
  const BwLook look = {
    .dark = dark, .title = TRUE, .legend = bw_figure_has_legend (figure), .coordinates = TRUE
  };
  const Format *format = find_format (path, error);
  g_autoptr (GBytes) contents = NULL;
  GByteArray *output;
  cairo_status_t status;

  if (format == NULL)
    return FALSE;

  output = g_byte_array_new ();
  status = render (figure, &look, format, output);
  contents = g_byte_array_free_to_bytes (output);
  if (status != CAIRO_STATUS_SUCCESS)
    return bw_fail (error, BW_ERROR_FILE, _ ("The figure could not be drawn: %s."),
                    cairo_status_to_string (status));
  return bw_file_write (path, contents, error);
}
