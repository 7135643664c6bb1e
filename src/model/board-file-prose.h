/* Telling the lines that people write around a grid from its rows. Private to the reader. */
#pragma once

#include "model/board-file-line.h"

/* Whether it is a frame line such as "+---+", an underline or a Markdown fence. */
gboolean bw_line_is_rule (const BwLine *line);

/* Whether it opens with "#" or "//" and cannot be a row. */
gboolean bw_line_is_comment (const BwLine *line);

/* Whether it holds words or a date, and cannot be a row. */
gboolean bw_line_is_prose (const BwLine *line);

/* Whether it is all letters, a piece's among them: a possible row, but also a possible title. */
gboolean bw_line_is_letters (const BwLine *line);

/* Whether such letters can be spoken, as "Rook" can and "RNBK" cannot. */
gboolean bw_line_is_word (const BwLine *line);

/* Whether a line taken for one of the above is more likely a row like @model with a slip in it. */
gboolean bw_line_is_damaged_row (const BwLine *line, const BwLine *model);

/* Reads a line such as "8", "6 9" or "6x9". */
gboolean bw_line_read_size (const BwLine *line, BwSquare *size);
