/* A placement question as a MiniZinc model, whose solutions are the safe placements, once each. */
#pragma once

#include "engine/question.h"

/* Fails, having written nothing, for another topic or a board too large to list its attacks. */
gboolean bw_write_minizinc (FILE *stream, const BwQuestion *question, GError **error);
