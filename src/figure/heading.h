/* The title of a figure, with its question and its remark. */
#pragma once

#include "figure/figure.h"
#include "figure/pen.h"

/* With the gap under it. Long text takes more lines. */
double bw_heading_height (const BwFigure *figure, const BwLook *look, double width);

/* From the top of @area. */
void bw_draw_heading (BwPen *pen, const BwFigure *figure, const BwLook *look, BwBox area);
