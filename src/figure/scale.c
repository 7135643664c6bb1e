#include "figure/scale.h"

#include "report/number-text.h"

#include <math.h>
#include <string.h>

#define MOST_PLAIN_DIGITS 7
#define MOST_TOOLTIP_DIGITS 40

BwScale
bw_scale_between (double least_log10, double greatest_log10, gboolean whole)
{
  BwScale scale = { 0 };

  if (isfinite (greatest_log10) && (greatest_log10 < -3 || greatest_log10 >= MOST_PLAIN_DIGITS))
    scale.exponent = floor (greatest_log10);
  scale.whole = whole && scale.exponent == 0;
  scale.low = bw_scale_units (&scale, least_log10);
  scale.high = bw_scale_units (&scale, greatest_log10);
  return scale;
}

double
bw_scale_units (const BwScale *scale, double value_log10)
{
  double units = exp ((value_log10 - scale->exponent) * G_LN10);

  return scale->whole ? round (units) : units;
}

double
bw_scale_share (const BwScale *scale, double units)
{
  return scale->high > scale->low ? (units - scale->low) / (scale->high - scale->low) : 0.5;
}

char *
bw_scale_caption (const BwScale *scale, const char *caption)
{
  g_autofree char *exponent = g_strdup_printf ("%.0f", scale->exponent);
  g_autofree char *power = bw_ticks_power_label (exponent);

  return scale->exponent == 0 ? g_strdup (caption) : g_strdup_printf ("%s (%s)", caption, power);
}

/* As far as is known. */
static gboolean
is_one (const BwNumber *value)
{
  g_auto (BwNumber) one;

  bw_number_init (&one);
  bw_number_set_integer (&one, 1);
  return bw_number_agrees (value, &one);
}

char *
bw_value_label (const BwNumber *value, int n_digits, const char *separator)
{

  g_autofree char *decimal = NULL;
  g_autofree char *power = NULL;
  char *exponent;

  if (bw_number_is_integer (value) && bw_number_log10 (value) < MAX (n_digits, MOST_PLAIN_DIGITS))
    return bw_number_to_text (value);

  decimal = bw_number_to_decimal (value, n_digits);
  exponent = g_ascii_isdigit (*decimal) ? strchr (decimal, 'e') : NULL;
  if (exponent == NULL)
    {
      /* "Nearly always" must not be rounded to "always". */
      if (g_ascii_strtod (decimal, NULL) == 1)
        return g_strdup (is_one (value) ? "1" : "≈1");
      return g_steal_pointer (&decimal);
    }

  *exponent = '\0';
  power = bw_ticks_power_label (exponent + 1);
  return g_strconcat (decimal, separator, power, NULL);
}

char *
bw_value_describe (const BwNumber *value)
{
  g_autofree char *decimal = NULL;
  g_autofree char *fraction = NULL;

  if (bw_number_is_integer (value))
    return bw_number_to_brief (value, MOST_TOOLTIP_DIGITS);

  decimal = bw_number_to_decimal (value, 6);
  if (value->kind != BW_NUMBER_EXACT
      || mpz_sizeinbase (mpq_denref (value->exact), 10) > MOST_TOOLTIP_DIGITS / 2)
    return g_steal_pointer (&decimal);

  fraction = bw_number_to_text (value);
  return g_strdup_printf ("%s (%s)", fraction, decimal);
}
