/* The changes that clicks and files make to options. */
#pragma once

#include "document/options.h"
#include "model/board-file.h"

/* In these, @question is what @options parse to. */

/* Makes @square open, a hole or a wall. A target or a fixed piece on it goes; the start stays, and
 * its square stays open. Returns whether anything changed. */
gboolean bw_options_paint (BwOptions *options, const BwQuestion *question, BwSquare square,
                           BwCell cell);

/* Takes the fixed piece off @square, or else fixes one of @group there, raising the count if all
 * of that group are fixed already. */
void bw_options_toggle_fixed (BwOptions *options, const BwQuestion *question, BwSquare square,
                              guint group);

/* Sets the board's size, and drops what no longer fits on it: holes, walls, fixed pieces, the
 * target, the region, the wrap. The start moves to the nearest square. Text that is no size is
 * set all the same, for bw_question_parse() to explain. */
void bw_options_resize (BwOptions *options, const char *size);

/* Sets the size, holes and walls from @file, and the start or the fixed pieces from its letters.
 * On failure @options are unchanged. */
gboolean bw_options_apply_board_file (BwOptions *options, const BwBoardFile *file, GError **error);
