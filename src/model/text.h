/* The small pieces of text that every parser shares. None depends on the locale. */
#pragma once

#include "model/error.h"

/* No size, count or number of moves is larger, so a sum of a few cannot overflow. */
#define BW_MAX_INTEGER G_GINT64_CONSTANT (1000000000000000000)

/* Nor is any row or column. The slack lets users name the squares round one that is 10^18 away. */
#define BW_MAX_COORDINATE (2 * BW_MAX_INTEGER)

/* Reads a whole number, also written as 1e9 or 10^9. Fails with BW_ERROR_INPUT for anything else
 * or below @least, and with BW_ERROR_LIMIT when its size passes @most. */
gboolean bw_parse_integer (const char *text, gint64 least, gint64 most, gint64 *value,
                           GError **error);

/* The index of @text in the NULL-ended @choices, in any letter case; else -1 and an error that
 * lists them. */
int bw_parse_choice (const char *text, const char *const *choices, GError **error);

/* The items of a list separated by white space or semicolons. "1, 2" stays one item, but a
 * comma parts "a1,b2". */
GStrv bw_split_list (const char *text);

/* The one of the NULL-ended @choices that @text most likely misspells, or NULL. */
const char *bw_nearest_word (const char *text, const char *const *choices);

/* @text made fit to quote in a message: valid UTF-8, no control characters, and short. */
char *bw_excerpt (const char *text);
