/* Figures as files. */
#include "figure/export.h"
#include "picture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static char *folder;

/* Exports to a file called @name, and returns what was in it. */
static GString *
export_as (const BwFigure *figure, gboolean dark, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  gsize length;

  bw_export_to_file (figure, &(BwExportSettings){ .dark = dark }, path, &error);
  g_assert_no_error (error);
  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  g_assert_no_errno (g_remove (path));
  return g_string_new_len (contents, (gssize) length);
}

static cairo_surface_t *
export_png (const BwFigure *figure, gboolean dark)
{
  g_autofree char *path = g_build_filename (folder, "figure.png", NULL);
  cairo_surface_t *image;

  g_assert_true (bw_export_to_file (figure, &(BwExportSettings){ .dark = dark }, path, NULL));
  image = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  g_assert_no_errno (g_remove (path));
  return image;
}

static void
assert_well_formed (const GString *svg)
{
  static const GMarkupParser parser = { 0 };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);

  g_assert_true (g_markup_parse_context_parse (context, svg->str, (gssize) svg->len, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
}

static void
test_formats (void)
{
  g_autoptr (BwFigure) figure = test_figure ("walk --holes d4", "survival");
  g_autoptr (GString) svg = export_as (figure, FALSE, "figure.SVG");
  g_autoptr (GString) pdf = export_as (figure, FALSE, "figure.pdf");
  cairo_surface_t *image = export_png (figure, TRUE);
  g_autofree char *size =
      g_strdup_printf ("width=\"%dpx\" height=\"%dpx\"", cairo_image_surface_get_width (image),
                       cairo_image_surface_get_height (image));

  assert_colour (*(guint32 *) cairo_image_surface_get_data (image), bw_theme (TRUE)->paper);
  assert_well_formed (svg);
  g_assert_nonnull (strstr (svg->str, size));
  g_assert_null (strstr (svg->str, "<image"));
  g_assert_true (g_str_has_prefix (pdf->str, "%PDF-"));
  g_assert_true (g_str_has_suffix (pdf->str + pdf->len - 6, "%%EOF\n"));
  cairo_surface_destroy (image);
}

static void
test_size_follows_shape (void)
{
  g_autoptr (BwFigure) wide = test_figure ("walk --board 3x20", "survival");
  g_autoptr (BwFigure) tall = test_figure ("walk --board 20x3", "survival");
  double width, height;

  bw_figure_get_natural_size (wide, &full_look, &width, &height);
  g_assert_cmpfloat (width, >, 1.8 * height);
  bw_figure_get_natural_size (tall, &full_look, &width, &height);
  g_assert_cmpfloat (height, >, 1.2 * width);
}

static void
test_large_map_is_small_svg (void)
{
  g_autoptr (BwFigure) figure = test_figure ("walk --board 1000 --moves 100", "survival");
  g_autoptr (GString) svg = export_as (figure, FALSE, "large.svg");

  g_assert_null (bw_figure_get_remark (figure));
  assert_well_formed (svg);
  g_assert_cmpuint (svg->len, <, 250000);
}

static void
test_unknown_format (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (bw_export_find_format ("figure.png.jpg", &(BwExportFormat){ 0 }, &error));
  g_assert_error (error, BW_ERROR, BW_ERROR_INPUT);
  g_assert_nonnull (strstr (error->message, "figure.png.jpg"));
}

/* A limit on the size of files stands in for a full disk. */
static void
test_failure_keeps_old_file (void)
{
  g_autoptr (BwFigure) figure = test_figure ("walk", "survival");
  g_autofree char *path = g_build_filename (folder, "old.svg", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  struct rlimit usual;
  gboolean exported;

  g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }));
  exported = bw_export_to_file (figure, &(BwExportSettings){ 0 }, path, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_false (exported);
  g_assert_error (error, BW_ERROR, BW_ERROR_FILE);
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "old");
  g_assert_no_errno (g_remove (path));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp ("boardwalk-figure-XXXXXX", NULL);
  g_test_add_func ("/figure/export/formats", test_formats);
  g_test_add_func ("/figure/export/size-follows-shape", test_size_follows_shape);
  g_test_add_func ("/figure/export/large-map", test_large_map_is_small_svg);
  g_test_add_func ("/figure/export/unknown-format", test_unknown_format);
  g_test_add_func ("/figure/export/failure-keeps-old-file", test_failure_keeps_old_file);
  status = g_test_run ();

  /* This fails if an export left a temporary file behind. */
  g_assert_no_errno (g_rmdir (folder));
  g_free (folder);
  return status;
}
