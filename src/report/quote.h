/* Answers and questions as text to paste elsewhere. No number is cut short, so these may be slow.
 */
#pragma once

#include "report/wording.h"

/* @wordings holds BwWording of one question, and at least one. */
char *bw_quote_as_text (const GPtrArray *wordings);

/* A paragraph for each, which needs no package. */
char *bw_quote_as_latex (const GPtrArray *wordings);

/* For a POSIX shell. A question too long for a command line goes by standard input. */
char *bw_quote_as_command (const BwQuestion *question, gboolean exact);
