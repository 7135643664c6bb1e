#include "figure/colour.h"

#include <math.h>

#define N_STOPS 18

/* Every fifteenth entry of the colour maps of Nathaniel Smith, Stéfan van der Walt and (viridis)
 * Eric Firing, which are in the public domain (CC0): https://github.com/BIDS/colormap */
static const BwColour stops[][N_STOPS] = {
  [BW_PALETTE_VIRIDIS] = { 0x440154, 0x481769, 0x472a7a, 0x433d84, 0x3d4e8a, 0x355e8d, 0x2e6d8e,
                           0x297b8e, 0x23898e, 0x1f978b, 0x21a585, 0x2eb37c, 0x46c06f, 0x65cb5e,
                           0x89d548, 0xb0dd2f, 0xd8e219, 0xfde725 },
  [BW_PALETTE_MAGMA] = { 0x000004, 0x090720, 0x1a1042, 0x311165, 0x4a1079, 0x621980, 0x792282,
                         0x912b81, 0xaa337d, 0xc23b75, 0xd9466b, 0xec5860, 0xf7725c, 0xfc8e64,
                         0xfeaa74, 0xfec68a, 0xfde2a3, 0xfcfdbf },
  [BW_PALETTE_PLASMA] = { 0x0d0887, 0x2f0596, 0x4903a0, 0x6100a7, 0x7801a8, 0x8e0ca4, 0xa21d9a,
                          0xb42e8d, 0xc43e7f, 0xd24f71, 0xde6164, 0xe97257, 0xf3854b, 0xf99a3e,
                          0xfdaf31, 0xfdc627, 0xf8df25, 0xf0f921 },
};

/* The part of each that is used: the ends that are left out would pass for the paper. */
static const struct
{
  double first, last;
} spans[] = {
  [BW_PALETTE_VIRIDIS] = { 0, 1 },
  [BW_PALETTE_MAGMA] = { 0.2, 0.92 },
  [BW_PALETTE_PLASMA] = { 0.12, 0.88 },
};

/* The series follow Okabe and Ito's set for colour-blind readers. */
static const BwTheme light_theme = {
  .paper = 0xffffff,
  .ink = 0x1f2328,
  .soft_ink = 0x5c636e,
  .wash = 0xffffff,
  .light_square = 0xf3f0e9,
  .dark_square = 0xddd7c9,
  .hole = 0x16181d,
  .wall = 0x9a5240,
  .mortar = 0xecdccd,
  .joined = 0x0072b2,
  .attack = 0xd1301f,
  .safe = 0x009e73,
  .series = { 0x0072b2, 0xd55e00, 0x009e73, 0xb8569a, 0x3a3f47 },
};

static const BwTheme dark_theme = {
  .paper = 0x1e1e22,
  .ink = 0xf2f2f4,
  .soft_ink = 0xa9adb6,
  .wash = 0x23273f,
  .least_picked = 0.3,
  .light_square = 0x4a4b53,
  .dark_square = 0x393a41,
  .hole = 0x08080a,
  .wall = 0x9a5240,
  .mortar = 0xd9c3b0,
  .joined = 0x56b4e9,
  .attack = 0xff7b63,
  .safe = 0x3fd6a4,
  .series = { 0x56b4e9, 0xe69f00, 0x3fd6a4, 0xe58fc4, 0xf0e442 },
};

const BwTheme *
bw_theme (gboolean dark)
{
  return dark ? &dark_theme : &light_theme;
}

BwColour
bw_colour_mix (BwColour from, BwColour to, double share)
{
  BwColour mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (BwColour) lround ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
             << shift;
  return mixed;
}

BwColour
bw_palette_colour (BwPalette palette, double level)
{
  double first = spans[palette].first;
  double place = (first + level * (spans[palette].last - first)) * (N_STOPS - 1);
  int below = CLAMP ((int) place, 0, N_STOPS - 2);

  return bw_colour_mix (stops[palette][below], stops[palette][below + 1], place - below);
}

static double
linear_light (guint channel)
{
  double share = (channel & 0xff) / 255.0;

  return share <= 0.04045 ? share / 12.92 : pow ((share + 0.055) / 1.055, 2.4);
}

static double
luminance (BwColour colour)
{
  return 0.2126 * linear_light (colour >> 16) + 0.7152 * linear_light (colour >> 8)
         + 0.0722 * linear_light (colour);
}

double
bw_colour_contrast (BwColour a, BwColour b)
{
  double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

BwColour
bw_colour_legible_on (BwColour ground)
{
  return bw_colour_contrast (ground, BW_BLACK) > bw_colour_contrast (ground, BW_WHITE) ? BW_BLACK
                                                                                       : BW_WHITE;
}
