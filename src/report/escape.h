/* Text made safe for a format, so that it stays text whatever is in it. */
#pragma once

#include <glib.h>

/* For a paragraph or a cell of LaTeX, with no package needed. */
char *bw_escape_latex (const char *text);

/* For after a %, in LaTeX or MiniZinc: on one line. */
char *bw_escape_comment (const char *text);

/* One cell, quoted where need be. What a spreadsheet would run gets an apostrophe before it. */
char *bw_escape_csv (const char *text);

/* A number as bw_number_to_text() writes it, for LaTeX's math mode. NULL if @text is not one. */
char *bw_number_text_to_latex (const char *text);
