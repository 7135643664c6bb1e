#include "figure/ticks.h"

#include <math.h>
#include <string.h>

/* Lets 0.3 / 0.1 count as 3. */
#define SLACK 1e-9

double
bw_ticks_round_step (double least)
{
  double power = pow (10, floor (log10 (least)));
  double lead = least / power - SLACK;

  return power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}

gint64
bw_ticks_whole_step (double least)
{
  return llround (bw_ticks_round_step (CLAMP (least, 1, 2e18)));
}

gint64
bw_ticks_first_multiple (gint64 low, gint64 step)
{
  gint64 toward_zero = low / step * step;

  return toward_zero < low ? toward_zero + step : toward_zero;
}

BwTicks
bw_ticks_between (double low, double high, double most_gaps, gboolean whole)
{
  double least = high > low ? (high - low) / MAX (most_gaps, 1) : 1;
  double step = bw_ticks_round_step (whole ? MAX (least, 1) : least);
  double first = ceil (low / step - SLACK);

  return (BwTicks){ first * step, step, (int) (floor (high / step + SLACK) - first) + 1 };
}

char *
bw_ticks_label (BwTicks ticks, int index)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *format =
      g_strdup_printf ("%%.%df", MAX (0, (int) ceil (-log10 (ticks.step) - SLACK)));
  double value = bw_ticks_value (ticks, index);

  if (fabs (value) < ticks.step / 2)
    return g_strdup ("0");
  return g_strdup (g_ascii_formatd (text, sizeof text, format, value));
}

char *
bw_ticks_power_label (const char *exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  GString *label = g_string_new ("×10");

  if (*exponent == '-')
    g_string_append (label, "⁻");
  for (const char *digit = exponent + strspn (exponent, "+-0"); *digit != '\0'; digit++)
    g_string_append (label, raised[*digit - '0']);
  return g_string_free (label, FALSE);
}

char *
bw_ticks_integer_label (gint64 value)
{
  const char *sign = value < 0 ? "−" : "";
  g_autofree char *digits = g_strdup_printf ("%" G_GINT64_FORMAT, ABS (value));
  int length = (int) strlen (digits);

  if (length < BW_LONGEST_INTEGER_LABEL)
    return g_strconcat (sign, digits, NULL);

  if ((int) strspn (digits + 2, "0") == length - 2 && (digits[1] == '0' || value > 0))
    {
      g_autofree char *exponent = g_strdup_printf ("%d", length - 1);
      g_autofree char *power = bw_ticks_power_label (exponent);

      return digits[1] == '0' ? g_strdup_printf ("%s%c%s", sign, digits[0], power)
                              : g_strdup_printf ("%c.%c%s", digits[0], digits[1], power);
    }
  return g_strconcat (sign, "…", digits + length - 5, NULL);
}
