#include "report/escape.h"

#include <string.h>

static const char *
latex_for (gunichar character)
{
  switch (character)
    {
    case '\\':
      return "\\textbackslash{}";
    case '^':
      return "\\textasciicircum{}";
    case '~':
      return "\\textasciitilde{}";
    case '<':
      return "\\textless{}";
    case '>':
      return "\\textgreater{}";
    case '|':
      return "\\textbar{}";
    case '[': /* which \\ at the end of the row before would take for its own, as it would * */
      return "{[}";
    case '*':
      return "{*}";
    case 0xd7:
      return "$\\times$";
    default:
      return g_unichar_iscntrl (character) ? " " : NULL;
    }
}

char *
bw_escape_latex (const char *text)
{
  GString *escaped = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (latex_for (g_utf8_get_char (c)) != NULL)
      g_string_append (escaped, latex_for (g_utf8_get_char (c)));
    else
      g_string_append_unichar (g_string_append (escaped, strchr ("#$%&_{}", *c) ? "\\" : ""),
                               g_utf8_get_char (c));
  return g_string_free (escaped, FALSE);
}

char *
bw_escape_comment (const char *text)
{
  return g_strdelimit (g_strdup (text), "\n\r\f\v", ' ');
}

static gboolean
is_negative_integer (const char *text)
{
  return text[0] == '-' && text[1] != '\0' && text[1 + strspn (text + 1, G_CSET_DIGITS)] == '\0';
}

char *
bw_escape_csv (const char *text)
{
  gboolean would_run =
      text[0] != '\0' && strchr ("=+-@\t\r", text[0]) && !is_negative_integer (text);
  GString *cell = g_string_append (g_string_new (would_run ? "'" : ""), text);

  if (strpbrk (text, ",;\"\n\r") != NULL)
    {
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (cell, '"'), '"');
    }
  return g_string_free (cell, FALSE);
}

static char *
interval_to_latex (const char *text)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);
  g_autofree char *low = bw_number_text_to_latex (ends[0]);
  g_autofree char *high = bw_number_text_to_latex (ends[1]);

  return low != NULL && high != NULL ? g_strdup_printf ("[%s, %s]", low, high) : NULL;
}

char *
bw_number_text_to_latex (const char *text)
{
  int length = (int) strcspn (text, "/e");

  if (g_str_equal (text, "inf"))
    return g_strdup ("\\infty");
  if (!g_ascii_isdigit (text[text[0] == '-']) || text[strspn (text, G_CSET_DIGITS "-+./e")] != '\0')
    return NULL;
  if (strstr (text, "..") != NULL)
    return interval_to_latex (text);
  if (text[length] == '/')
    return g_strdup_printf ("\\frac{%.*s}{%s}", length, text, text + length + 1);
  if (text[length] == 'e')
    return g_strdup_printf ("%.*s \\times 10^{%s}", length, text,
                            text + length + 1 + (text[length + 1] == '+'));
  return g_strdup (text);
}
