#include "model/text.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXCERPT_LENGTH 40
#define LONGEST_WORD 32
#define MINUS_SIGN "−"

/* Reads digits and moves @cursor past them. Too many give G_MAXUINT64. */
static gboolean
read_digits (const char **cursor, guint64 *value)
{
  char *end;

  if (!g_ascii_isdigit (**cursor))
    return FALSE;
  *value = g_ascii_strtoull (*cursor, &end, 10);
  *cursor = end;
  return TRUE;
}

static guint64
scale_saturating (guint64 value, guint64 base, guint64 power)
{
  /* Past 64 steps the value has either saturated or stopped changing. */
  for (guint64 i = 0; i < MIN (power, 64); i++)
    if (!g_uint64_checked_mul (&value, value, base))
      return G_MAXUINT64;
  return value;
}

static gboolean
read_magnitude (const char *text, guint64 *magnitude)
{
  guint64 power;
  char marker;

  if (!read_digits (&text, magnitude))
    return FALSE;
  if (*text == '\0')
    return TRUE;

  marker = g_ascii_tolower (*text++);
  if ((marker != 'e' && marker != '^') || !read_digits (&text, &power) || *text != '\0')
    return FALSE;
  *magnitude = marker == 'e' ? scale_saturating (*magnitude, 10, power)
                             : scale_saturating (1, *magnitude, power);
  return TRUE;
}

gboolean
bw_parse_integer (const char *text, gint64 least, gint64 most, gint64 *value, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *quoted = NULL;
  gsize minus = g_str_has_prefix (trimmed, MINUS_SIGN) ? strlen (MINUS_SIGN) : trimmed[0] == '-';
  guint64 magnitude = 0;
  gboolean is_number = read_magnitude (trimmed + minus + (trimmed[0] == '+'), &magnitude);
  gint64 clamped = (gint64) MIN (magnitude, G_MAXINT64) * (minus > 0 ? -1 : 1);

  if (is_number && magnitude <= (guint64) most && clamped >= least)
    {
      *value = clamped;
      return TRUE;
    }

  quoted = bw_excerpt (trimmed);
  if (!is_number)
    return bw_fail (error, BW_ERROR_INPUT, _ ("“%s” is not a whole number."), quoted);
  if (clamped < least && least >= 0)
    return bw_fail (error, BW_ERROR_INPUT, _ ("“%s” is too small: use %lld or more."), quoted,
                    (long long) least);
  return bw_fail (error, BW_ERROR_LIMIT, _ ("“%s” is too large: the limit is %lld."), quoted,
                  (long long) most);
}

int
bw_parse_choice (const char *text, const char *const *choices, GError **error)
{
  g_autofree char *quoted = NULL;
  g_autofree char *listed = NULL;

  for (int i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0)
      return i;

  quoted = bw_excerpt (text);
  listed = g_strjoinv (", ", (char **) choices);
  g_set_error (error, BW_ERROR, BW_ERROR_INPUT, _ ("“%s” is not known. Choose one of: %s."), quoted,
               listed);
  return -1;
}

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

/* Whether @at is a comma between two items, as in "a1,b2" or "(1,2), (2,1)", and not inside one. */
static gboolean
is_list_comma (const char *at, const GString *item)
{
  const char *after = *at == ',' ? skip_spaces (at + 1) : "";

  return (g_ascii_isalpha (*after) || *after == '(')
         && strspn (item->str, "+-" G_CSET_DIGITS) < item->len;
}

GStrv
bw_split_list (const char *text)
{
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();
  g_autoptr (GString) item = g_string_new (NULL);

  for (;;)
    {
      const char *next = skip_spaces (text);
      gboolean beside_comma = *next == ',' || (item->len > 0 && item->str[item->len - 1] == ',');
      gboolean is_separator = *next == ';' || is_list_comma (next, item);
      gboolean separated = *next == '\0' || is_separator || (next != text && !beside_comma);

      if (separated && item->len > 0)
        {
          g_strv_builder_add (items, item->str);
          g_string_truncate (item, 0);
        }
      if (*next == '\0')
        return g_strv_builder_end (items);
      if (!is_separator)
        g_string_append_c (item, *next);
      text = next + 1;
    }
}

/* The fewest letters to add, drop or change. */
static gsize
edit_distance (const char *a, const char *b)
{
  gsize length = strlen (b);
  gsize row[LONGEST_WORD + 1];

  if (length > LONGEST_WORD)
    return G_MAXSIZE;
  for (gsize j = 0; j <= length; j++)
    row[j] = j;
  for (; *a != '\0'; a++)
    {
      gsize diagonal = row[0]++;

      for (gsize j = 1; j <= length; j++)
        {
          gsize changed = diagonal + (g_ascii_tolower (*a) != g_ascii_tolower (b[j - 1]));

          diagonal = row[j];
          row[j] = MIN (changed, MIN (row[j], row[j - 1]) + 1);
        }
    }
  return row[length];
}

const char *
bw_nearest_word (const char *text, const char *const *choices)
{
  const char *nearest = NULL;
  gsize least = MIN (2, strlen (text) / 2) + 1;

  for (; *choices != NULL; choices++)
    {
      gsize distance = edit_distance (*choices, text);

      if (distance < least)
        {
          least = distance;
          nearest = *choices;
        }
    }
  return nearest;
}

char *
bw_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *next = valid;

  for (int i = 0; i < EXCERPT_LENGTH && *next != '\0'; i++, next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    }
  if (*next != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
