/* The lines of a board file, each cut into cells. Private to the board-file reader. */
#pragma once

#include "model/board.h"

#define BW_SEPARATORS ";,|\t"
#define BW_PADDING " \"'"
#define BW_FILLER BW_SEPARATORS BW_PADDING

/* In BwLine.cells, beside the symbols themselves. */
#define BW_EMPTY_CELL ' '
#define BW_STRAY_CELL '?'

typedef enum
{
  BW_LINE_ROW,
  BW_LINE_TITLE,   /* words above or below the grid */
  BW_LINE_COMMENT, /* may stand between rows */
  BW_LINE_RULE,    /* part of a drawn frame, or an underline */
  BW_LINE_SIZE,
  BW_LINE_FILES, /* file labels */
  BW_LINE_BLANK,
} BwLineRole;

typedef struct
{
  guint number; /* from 1, as an editor counts */
  char *text;
  BwLineRole role;
  char separator; /* one of BW_SEPARATORS, a space, or 0 if the cells are run together */
  GString *cells; /* one byte each */
  guint filled;   /* cells that are not empty */
  char *stray;    /* the first cell that is no symbol, fit to quote, or NULL */
} BwLine;

/* Decodes @contents into its BwLine, without the blank ones. Typographic characters become the
 * ASCII that they stand for. @encoding is set to a name, or to NULL for UTF-8. */
GPtrArray *bw_lines_decode (GBytes *contents, const char **encoding, GError **error);

BwLine *bw_line_new (guint number, const char *text, gsize length);
void bw_line_free (BwLine *line);

/* Keeps only the bytes from @start to @end of the text, and cuts it into cells again. */
void bw_line_narrow (BwLine *line, const char *start, const char *end);

/* The runs of text between separators, spaces and quotes. */
GStrv bw_line_words (const BwLine *line);

/* Whether an empty cell can be written in it. */
static inline gboolean
bw_line_is_delimited (const BwLine *line)
{
  return line->separator != 0 && line->separator != ' ';
}

/* Whether they have the same separator and as many cells. */
static inline gboolean
bw_lines_match (const BwLine *a, const BwLine *b)
{
  return a->separator == b->separator && a->cells->len == b->cells->len;
}

/* What a grid's @symbol stands for: open for a piece letter, outside if it is no symbol. */
BwCell bw_symbol_cell (char symbol);

/* The BwNamedPiece.letter that @symbol is in either case, or 0. */
char bw_symbol_piece (char symbol);

/* "K Q R B N ...", for messages. */
char *bw_symbol_list_pieces (void);
