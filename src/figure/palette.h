/* The palettes that values are shown in. In each, lightness rises evenly with the value, so it
 * reads the same in greyscale and to colour-blind readers. */
#pragma once

#include "figure/colour.h"

typedef enum
{
  BW_PALETTE_OWN, /* whichever the view has chosen */
  BW_PALETTE_VIRIDIS,
  BW_PALETTE_MAGMA,
  BW_PALETTE_PLASMA,
  BW_PALETTE_CIVIDIS,
  BW_PALETTE_GREY,
  BW_N_PALETTES,
} BwPalette;

/* What --palette takes and files store, by BwPalette; NULL-ended. */
extern const char *const bw_palette_names[];

/* Translated. */
const char *bw_palette_label (BwPalette palette);

/* @level runs from 0 to 1. BW_PALETTE_OWN stands for viridis here. */
BwColour bw_palette_colour (BwPalette palette, double level);
