/* Figures: a board or a plot, drawn by one function for the screen and for every export. */
#pragma once

#include "engine/topic.h"

#include <cairo.h>

typedef enum
{
  BW_VIEW_BOARD,
  BW_VIEW_PLOT,
} BwViewKind;

/* One way to picture a question. */
typedef struct
{
  const BwTopic *topic;
  BwViewKind kind;
  const char *name;  /* what --view takes */
  const char *label; /* a word or two for a button, marked with N_() */
} BwView;

/* The views that suit @question, the main board view first. The array borrows them. */
GPtrArray *bw_views_list (const BwQuestion *question);

/* The view called @name, or the main one for NULL; else an error that lists the names. */
const BwView *bw_views_find (const BwQuestion *question, const char *name, GError **error);

/* How a figure is drawn. All zero is a light figure with nothing round it. */
typedef struct
{
  gboolean dark;
  gboolean title;
  gboolean legend;
  gboolean coordinates;
  gboolean transparent; /* no background, as in the window */
  gboolean has_hover;
  BwSquare hover; /* outlined */
} BwLook;

/* Immutable, so a worker can make it and hand it to the window. */
typedef struct BwFigure BwFigure;

/* Solves whatever the view shows, so this belongs on a worker thread. */
BwFigure *bw_figure_compute (const BwView *view, const BwQuestion *question, BwRun *run,
                             GError **error);

/* At once: the board, its holes, walls and pieces, with no values. It is laid out as the computed
 * figure will be, so squares stay under the pointer. */
BwFigure *bw_figure_new_bare_board (const BwQuestion *question);

/* At once: a small diagram of how @piece moves. */
BwFigure *bw_figure_new_piece_diagram (const BwPiece *piece);

BwFigure *bw_figure_ref (BwFigure *figure);
void bw_figure_unref (BwFigure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwFigure, bw_figure_unref)

/* What it shows, translated. */
const char *bw_figure_get_title (const BwFigure *figure);

/* What a reader must know besides, such as that only part of the board is shown; or NULL. It is
 * drawn with the title, so whoever leaves that out should show this. */
const char *bw_figure_get_remark (const BwFigure *figure);

/* FALSE if its legend would be empty, so that an export need keep no room for it. */
gboolean bw_figure_has_legend (const BwFigure *figure);

/* A size that suits its shape. */
void bw_figure_get_natural_size (const BwFigure *figure, const BwLook *look, double *width,
                                 double *height);

void bw_figure_draw (const BwFigure *figure, const BwLook *look, cairo_t *cr, double width,
                     double height);

/* The square at @x, @y of a board drawn at this size. FALSE off the board, and for a plot. */
gboolean bw_figure_square_at (const BwFigure *figure, const BwLook *look, double width,
                              double height, double x, double y, BwSquare *square);

/* The centre of @square in a board drawn at this size. FALSE if it is not in view. */
gboolean bw_figure_locate_square (const BwFigure *figure, const BwLook *look, double width,
                                  double height, BwSquare square, double *x, double *y);

/* The square or the plotted point at @x, @y with its value, as plain text for a tooltip; or NULL.
 */
char *bw_figure_describe_at (const BwFigure *figure, const BwLook *look, double width,
                             double height, double x, double y);
