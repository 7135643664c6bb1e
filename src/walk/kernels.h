/* The inner loop of the sweep: one row, one move. Every kernel for a stencil adds in the same
 * order, so the processor does not change the result. */
#pragma once

#include "engine/cpu.h"
#include "model/square.h"

/* The doubles in the widest vector. Rows are aligned to it, and so are the columns swept. */
#define BW_KERNEL_LANES 8

/* Sets out[col], for col from @first up to @end, to the sum of rows[d.row][col + d.col] over each d
 * of @stencil. May read BW_KERNEL_LANES further to either side. */
typedef void (*BwRowFunc) (double *out, double *const *rows, const GArray *stencil, gssize first,
                           gssize end);

typedef struct
{
  BwRowFunc func;
  guint roundings; /* the most additions that a term goes through */
  double seconds;  /* for one square, on a plain core */
} BwRowKernel;

/* @stencil is BwSquare, in reading order. */
BwRowKernel bw_row_kernel_choose (const GArray *stencil, BwKernel level);
