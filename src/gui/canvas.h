/* Shows a figure, and turns the pointer into squares.
 *
 * "square-pressed" and then "square-dragged", for each square that the pointer crosses, carry a
 * const BwSquare *. "released" ends them. */
#pragma once

#include "figure/figure.h"

#include <gtk/gtk.h>

#define BW_TYPE_CANVAS (bw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (BwCanvas, bw_canvas, BW, CANVAS, GtkWidget)

/* @figure may be NULL. */
void bw_canvas_set_figure (BwCanvas *self, BwFigure *figure);

/* Shows how @piece moves, or nothing for NULL. */
void bw_canvas_show_piece (BwCanvas *self, const BwPiece *piece);

/* A canvas starts as a mere picture. This adds the legend, the coordinates, tooltips and clicks. */
void bw_canvas_make_interactive (BwCanvas *self);

/* The centre of @square in the widget. FALSE if it is not in view. */
gboolean bw_canvas_locate_square (BwCanvas *self, BwSquare square, double *x, double *y);
