#include "figure/png.h"

#include <gio/gio.h>
#include <math.h>

#define INCHES_PER_METRE (1 / 0.0254)
#define N_INDICES 256
#define MOST_TOLERANCE 12 /* in any channel, of 255 */

static void
append_big_endian (GString *text, guint32 value)
{
  value = GUINT32_TO_BE (value);
  g_string_append_len (text, (const char *) &value, sizeof value);
}

static guint32
crc32_of (const char *data, gsize length)
{
  guint32 crc = G_MAXUINT32;

  for (gsize i = 0; i < length; i++)
    {
      crc ^= (guint8) data[i];
      for (int bit = 0; bit < 8; bit++)
        crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
  return ~crc;
}

/* @chunk is its four-letter type, then its data. */
static void
append_chunk (GString *chunks, const GString *chunk)
{
  append_big_endian (chunks, (guint32) chunk->len - 4);
  g_string_append_len (chunks, chunk->str, (gssize) chunk->len);
  append_big_endian (chunks, crc32_of (chunk->str, chunk->len));
}

/* The plain kind of text chunk, which every program reads, is only for Latin-1. */
void
bw_png_append_text (GString *chunks, const char *keyword, const char *text)
{
  gboolean is_plain = text == NULL || g_str_is_ascii (text);
  g_autoptr (GString) chunk = g_string_new (is_plain ? "tEXt" : "iTXt");

  if (text == NULL)
    return;

  g_string_append (chunk, keyword);
  g_string_append_len (chunk, "\0\0\0\0", is_plain ? 1 : 5);
  g_string_append (chunk, text);
  append_chunk (chunks, chunk);
}

void
bw_png_append_density (GString *chunks, double pixels_per_inch)
{
  g_autoptr (GString) chunk = g_string_new ("pHYs");

  for (int axis = 0; axis < 2; axis++)
    append_big_endian (chunk, (guint32) lround (pixels_per_inch * INCHES_PER_METRE));
  g_string_append_c (chunk, 1); /* by the metre */
  append_chunk (chunks, chunk);
}

typedef struct
{
  guint8 colours[N_INDICES][3];
  int length, tolerance;
} Palette;

/* The nearest entry, or a new one if none is near enough; -1 if there is no room for that. */
static int
find_index (Palette *palette, guint32 colour)
{
  const guint8 wanted[3] = { colour >> 16, colour >> 8, colour };
  int nearest = -1, least = palette->tolerance + 1;

  for (int i = 0; i < palette->length; i++)
    {
      int distance = 0;

      for (int channel = 0; channel < 3; channel++)
        distance = MAX (distance, ABS (palette->colours[i][channel] - wanted[channel]));
      nearest = distance < least ? i : nearest;
      least = MIN (least, distance);
    }
  if (nearest >= 0 || palette->length == N_INDICES)
    return nearest;

  memcpy (palette->colours[palette->length], wanted, sizeof wanted);
  return palette->length++;
}

/* The rows of a PNG before compression, or NULL if @palette overflows. */
static GString *
index_rows (cairo_surface_t *image, Palette *palette)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL); /* each index, plus 1 */
  const guint8 *row = cairo_image_surface_get_data (image);
  int width = cairo_image_surface_get_width (image);

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    {
      g_string_append_c (rows, 0); /* not filtered */
      for (int x = 0; x < width; x++)
        {
          guint32 colour = ((const guint32 *) row)[x];
          int index = GPOINTER_TO_INT (g_hash_table_lookup (known, GUINT_TO_POINTER (colour))) - 1;

          if (index < 0)
            {
              index = find_index (palette, colour);
              if (index < 0)
                return NULL;
              g_hash_table_insert (known, GUINT_TO_POINTER (colour), GINT_TO_POINTER (index + 1));
            }
          g_string_append_c (rows, (char) index);
        }
      row += cairo_image_surface_get_stride (image);
    }
  return g_steal_pointer (&rows);
}

static void
append_data (GString *png, const char *type, gconstpointer data, gsize size)
{
  g_autoptr (GString) chunk = g_string_new (type);

  append_chunk (png, g_string_append_len (chunk, data, (gssize) size));
}

static void
append_compressed (GString *png, const GString *rows)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (zlib));

  g_output_stream_write_all (stream, rows->str, rows->len, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  append_data (png, "IDAT", g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
               g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

static GString *
write_indexed (cairo_surface_t *image, const Palette *palette, const GString *rows)
{
  GString *png = g_string_new (BW_PNG_SIGNATURE);
  g_autoptr (GString) header = g_string_new ("IHDR");

  append_big_endian (header, cairo_image_surface_get_width (image));
  append_big_endian (header, cairo_image_surface_get_height (image));
  g_string_append_len (header, "\10\3\0\0", 5); /* 8 bits, indexed, and the usual methods */
  append_chunk (png, header);
  append_data (png, "PLTE", palette->colours, palette->length * sizeof *palette->colours);
  append_compressed (png, rows);
  append_data (png, "IEND", "", 0);
  return png;
}

void
bw_png_attach_indexed (cairo_surface_t *image)
{
  for (int tolerance = 0; tolerance <= MOST_TOLERANCE; tolerance += 1 + tolerance / 3)
    {
      Palette palette = { .tolerance = tolerance };
      g_autoptr (GString) rows = index_rows (image, &palette);
      GString *png;
      gsize size;
      char *data;

      if (rows == NULL)
        continue;

      png = write_indexed (image, &palette, rows);
      size = png->len;
      data = g_string_free (png, FALSE);
      cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_PNG, (guint8 *) data, size, g_free, data);
      return;
    }
}
