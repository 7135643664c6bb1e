/* What the files that parse a question share. */
#pragma once

#include "document/options.h"

typedef struct
{
  const BwOptions *options;
  BwQuestion *question;
  BwOption current; /* the option last looked at, which a failure is blamed on */
} BwParser;

/* The text of @option or of its default, or NULL. */
static inline const char *
bw_parser_read (BwParser *parser, BwOption option)
{
  parser->current = option;
  return bw_options_get (parser->options, option);
}

static inline gboolean
bw_parser_has (const BwParser *parser, BwOption option)
{
  return parser->options->values[option] != NULL;
}

/* Reads a square that a piece can stand on. */
gboolean bw_parser_read_open_square (const BwParser *parser, const char *text, BwSquare *square,
                                     GError **error);

/* Reads the groups and the fixed pieces, once the board and the single piece are known. */
gboolean bw_parser_read_placement (BwParser *parser, GError **error);
