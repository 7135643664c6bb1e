/* The kernels for one width of vector. kernels.c includes this once for each, having defined
 * NAMED(name), TARGET, LANES, and LANES_FROM(i) as the list of LANES numbers from i. */

#define Vector NAMED (Vector)
typedef double Vector
    __attribute__ ((vector_size (LANES * sizeof (double)), aligned (sizeof (double)), may_alias));

#define AT(pointer) (*(Vector *) (pointer))

/* The vector that begins @shift lanes into @low and runs on into @high. */
#define STRADDLE(low, high, shift) __builtin_shufflevector (low, high, LANES_FROM (shift))

/* Four vectors at a time, so that the additions overlap and share their addressing. */
TARGET static void
NAMED (sweep_any) (double *out, double *const *rows, const GArray *stencil, gssize col, gssize end)
{
  const BwSquare *first = (const BwSquare *) stencil->data;
  const gssize lanes = LANES;
  const guint n_terms = stencil->len;

  for (; col + 4 * lanes <= end; col += 4 * lanes)
    {
      Vector a = { 0 }, b = { 0 }, c = { 0 }, d = { 0 };

      for (guint i = 0; i < n_terms; i++)
        {
          const double *term = rows[first[i].row] + first[i].col + col;

          a += AT (term);
          b += AT (term + lanes);
          c += AT (term + 2 * lanes);
          d += AT (term + 3 * lanes);
        }
      AT (out + col) = a;
      AT (out + col + lanes) = b;
      AT (out + col + 2 * lanes) = c;
      AT (out + col + 3 * lanes) = d;
    }
  for (; col < end; col += lanes)
    {
      Vector sum = { 0 };

      for (guint i = 0; i < n_terms; i++)
        sum += AT (rows[first[i].row] + first[i].col + col);
      AT (out + col) = sum;
    }
}

/* The knight's stencil factors: add the two near rows and the two far rows, then take the first sum
 * from two columns either side and the second from one. That is four aligned loads and five
 * additions, for eight unaligned loads and seven. */
TARGET static void
NAMED (sweep_knight) (double *out, double *const *rows, const GArray *stencil, gssize col,
                      gssize end)
{
  const double *up2 = rows[-2], *up1 = rows[-1], *down1 = rows[1], *down2 = rows[2];
  Vector near_left = AT (up1 + col - LANES) + AT (down1 + col - LANES);
  Vector far_left = AT (up2 + col - LANES) + AT (down2 + col - LANES);
  Vector near = AT (up1 + col) + AT (down1 + col);
  Vector far = AT (up2 + col) + AT (down2 + col);
  Vector near_behind = STRADDLE (near_left, near, LANES - 2);
  Vector far_behind = STRADDLE (far_left, far, LANES - 1);

  while (col < end)
#pragma GCC unroll 4
    for (int part = 0; part < BW_KERNEL_LANES / LANES; part++, col += LANES)
      {
        Vector near_right = AT (up1 + col + LANES) + AT (down1 + col + LANES);
        Vector far_right = AT (up2 + col + LANES) + AT (down2 + col + LANES);

        AT (out + col) = (near_behind + STRADDLE (near, near_right, 2))
                         + (far_behind + STRADDLE (far, far_right, 1));
        /* Made a turn early, these share their slow crossing of halves with the two above. */
        near_behind = STRADDLE (near, near_right, LANES - 2);
        far_behind = STRADDLE (far, far_right, LANES - 1);
        near = near_right;
        far = far_right;
      }
}

#undef AT
#undef LANES
#undef LANES_FROM
#undef NAMED
#undef STRADDLE
#undef TARGET
#undef Vector
