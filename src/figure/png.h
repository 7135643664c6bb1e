/* The parts of the PNG format that Cairo does not write. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define BW_PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define BW_PNG_HEADER_END 33 /* of the signature and the first chunk */

/* Each appends one chunk to @chunks. A NULL @text makes none. */
void bw_png_append_text (GString *chunks, const char *keyword, const char *text);
void bw_png_append_density (GString *chunks, double pixels_per_inch);

/* Gives the RGB24 @image a PNG of 256 colours, which an SVG then embeds in place of a far larger
 * one. Does nothing if that would change a colour visibly. */
void bw_png_attach_indexed (cairo_surface_t *image);
