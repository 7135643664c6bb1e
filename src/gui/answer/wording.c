#include "gui/answer/wording.h"

#include "gui/widgets.h"
#include "report/formula-text.h"
#include "report/number-text.h"
#include "report/restate.h"
#include "report/values.h"

#include <glib/gi18n.h>

#define MOST_DIGITS_SHOWN 30
#define LONGEST_LARGE_VALUE 9
#define MOST_CASES_SHOWN 4
#define MOST_LEGS_SHOWN 24

gboolean
bw_wording_suits (const BwQuantity *quantity)
{
  return quantity->type == BW_ANSWER_NUMBER || quantity->type == BW_ANSWER_FORMULAS
         || quantity->type == BW_ANSWER_ROUTE;
}

gboolean
bw_wording_is_long (const char *value)
{
  return g_utf8_strlen (value, -1) > LONGEST_LARGE_VALUE;
}

/* A fraction comes with its decimal, and the one that can be taken in at a glance leads, unless
 * that was rounded to look whole. */
static void
word_number (BwWording *wording, const BwNumber *number)
{
  char *brief = bw_number_to_brief (number, MOST_DIGITS_SHOWN);
  gboolean is_fraction = number->kind == BW_NUMBER_EXACT && !bw_number_is_integer (number);
  char *decimal = is_fraction ? bw_number_to_decimal (number, BW_MOST_DIGITS) : NULL;
  gboolean decimal_leads = is_fraction && bw_wording_is_long (brief)
                           && strlen (decimal) < strlen (brief) && strchr (decimal, '.');

  wording->value = decimal_leads ? decimal : brief;
  wording->detail = decimal_leads ? brief : decimal;
}

static void
word_estimate (BwWording *wording, const BwNumber *number)
{
  g_autofree char *value = bw_number_to_text (number);
  g_autofree char *low = bw_number_end_to_text (number, FALSE);
  g_autofree char *high = bw_number_end_to_text (number, TRUE);

  wording->value = g_strconcat ("≈ ", value, NULL);
  wording->detail = g_strdup_printf (_ ("An estimate: likely between %s and %s"), low, high);
  wording->is_estimate = TRUE;
}

/* Takes @text, and returns it as markup with the variable in italics. */
static char *
typeset (const BwFormula *formula, char *text)
{
  g_autofree char *plain = text;
  GString *markup = g_string_new (NULL);
  g_autofree char *escaped = g_markup_escape_text (plain, -1);

  for (const char *c = escaped; *c; c++)
    g_string_append_printf (markup, *c == formula->variable ? "<i>%c</i>" : "%c", *c);
  return g_string_free (markup, FALSE);
}

static void
append_formula (GString *markup, const BwFormula *formula)
{
  guint unseen = formula->period - MIN (formula->period, MOST_CASES_SHOWN);

  for (guint i = 0; i < formula->period - unseen; i++)
    {
      g_autofree char *polynomial =
          typeset (formula, bw_formula_case_to_text (formula, i, BW_TYPE_UNICODE));
      g_autofree char *range =
          typeset (formula, bw_formula_range_to_text (formula, i, BW_TYPE_UNICODE));

      g_string_append_printf (markup,
                              "%s = <b>%s</b>\u2003<span size='small' alpha='75%%' "
                              "allow_breaks='false'>%s</span>\n",
                              formula->name, polynomial, range);
    }
  if (unseen > 0)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("and %u more case", "and %u more cases", unseen), unseen);
      g_autofree char *line = g_markup_printf_escaped ("<small>%s</small>\n", more);

      g_string_append (markup, line);
    }
}

static char *
word_formulas (const GPtrArray *formulas)
{
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < formulas->len; i++)
    append_formula (markup, formulas->pdata[i]);
  return g_strchomp (g_string_free (markup, FALSE));
}

static char *
word_route (const GArray *legs)
{
  if (!legs || legs->len == 0)
    return g_markup_escape_text (legs ? _ ("It is there already.") : _ ("There is none."), -1);

  g_autofree char *text = bw_route_to_text (legs);
  g_auto (GStrv) words = g_strsplit (text, " ", MOST_LEGS_SHOWN + 1);
  GString *markup = g_string_new (NULL);

  for (guint i = 0; words[i]; i++)
    g_string_append_printf (markup, "%s<span allow_breaks='false'>%s</span>", i ? " + " : "",
                            i < MOST_LEGS_SHOWN ? words[i] : "…");
  g_string_replace (markup, "*", " × ", 0);
  g_string_replace (markup, "-", "−", 0);
  return g_string_free (markup, FALSE);
}

BwWording *
bw_wording_new (const BwAnswer *answer)
{
  BwWording *wording = g_new0 (BwWording, 1);
  g_autofree char *provenance = bw_describe_provenance (answer);

  if (answer->type == BW_ANSWER_FORMULAS)
    wording->markup = word_formulas (answer->formulas);
  else if (answer->type == BW_ANSWER_ROUTE)
    wording->markup = word_route (answer->route);
  else if (answer->number.kind == BW_NUMBER_ESTIMATED)
    word_estimate (wording, &answer->number);
  else
    word_number (wording, &answer->number);
  wording->provenance = bw_capitalize (provenance);
  return wording;
}

void
bw_wording_free (BwWording *wording)
{
  g_free (wording->value);
  g_free (wording->detail);
  g_free (wording->markup);
  g_free (wording->provenance);
  g_free (wording);
}
