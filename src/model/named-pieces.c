#include "model/piece.h"

#include <glib/gi18n.h>

/* Marks a singular and a plural for translation. */
#define NN_(one, many)                                                                             \
  {                                                                                                \
    one, many                                                                                      \
  }

const BwNamedPiece bw_named_pieces[] = {
  /* Translators: this and the following are pieces of chess, fairy chess, xiangqi and shogi. */
  { N_ ("knight"), "N", 'N', NN_ ("%lld knight", "%lld knights") },
  { N_ ("king"), "K", 'K', NN_ ("%lld king", "%lld kings") },
  { N_ ("queen"), "Q", 'Q', NN_ ("%lld queen", "%lld queens") },
  { N_ ("rook"), "R", 'R', NN_ ("%lld rook", "%lld rooks") },
  { N_ ("bishop"), "B", 'B', NN_ ("%lld bishop", "%lld bishops") },
  { N_ ("wazir"), "W", 0, NN_ ("%lld wazir", "%lld wazirs") },
  { N_ ("ferz"), "F", 0, NN_ ("%lld ferz", "%lld ferzes") },
  { N_ ("dabbaba"), "D", 0, NN_ ("%lld dabbaba", "%lld dabbabas") },
  { N_ ("alfil"), "A", 0, NN_ ("%lld alfil", "%lld alfils") },
  { N_ ("threeleaper"), "H", 0, NN_ ("%lld threeleaper", "%lld threeleapers") },
  { N_ ("tripper"), "G", 0, NN_ ("%lld tripper", "%lld trippers") },
  { N_ ("camel"), "C", 0, NN_ ("%lld camel", "%lld camels") },
  { N_ ("zebra"), "Z", 0, NN_ ("%lld zebra", "%lld zebras") },
  { N_ ("giraffe"), "1,4", 0, NN_ ("%lld giraffe", "%lld giraffes") },
  { N_ ("stag"), "2,4", 0, NN_ ("%lld stag", "%lld stags") },
  { N_ ("antelope"), "3,4", 0, NN_ ("%lld antelope", "%lld antelopes") },
  { N_ ("flamingo"), "1,6", 0, NN_ ("%lld flamingo", "%lld flamingos") },
  { N_ ("gnu"), "NC", 0, NN_ ("%lld gnu", "%lld gnus") },
  { N_ ("bison"), "CZ", 0, NN_ ("%lld bison", "%lld bisons") },
  { N_ ("buffalo"), "NCZ", 0, NN_ ("%lld buffalo", "%lld buffaloes") },
  { N_ ("squirrel"), "NAD", 0, NN_ ("%lld squirrel", "%lld squirrels") },
  { N_ ("centaur"), "KN", 0, NN_ ("%lld centaur", "%lld centaurs") },
  { N_ ("champion"), "WAD", 0, NN_ ("%lld champion", "%lld champions") },
  { N_ ("wizard"), "FC", 0, NN_ ("%lld wizard", "%lld wizards") },
  { N_ ("nightrider"), "NN", 0, NN_ ("%lld nightrider", "%lld nightriders") },
  { N_ ("amazon"), "QN", 0, NN_ ("%lld amazon", "%lld amazons") },
  { N_ ("archbishop"), "BN", 0, NN_ ("%lld archbishop", "%lld archbishops") },
  { N_ ("chancellor"), "RN", 0, NN_ ("%lld chancellor", "%lld chancellors") },
  { N_ ("dragon"), "RF", 0, NN_ ("%lld dragon", "%lld dragons") },
  { N_ ("mao"), "nN", 0, NN_ ("%lld mao", "%lld maos") },
  { N_ ("gold"), "WfF", 0, NN_ ("%lld gold general", "%lld gold generals") },
  { N_ ("silver"), "FfW", 0, NN_ ("%lld silver general", "%lld silver generals") },
  { N_ ("lance"), "fR", 0, NN_ ("%lld lance", "%lld lances") },
  { NULL },
};

const BwNamedPiece *
bw_named_piece_find (const char *name)
{
  for (const BwNamedPiece *named = bw_named_pieces; named->name != NULL; named++)
    if (g_ascii_strcasecmp (name, named->name) == 0)
      return named;
  return NULL;
}

char *
bw_piece_name_several (const BwPiece *piece, gint64 count)
{
  const BwNamedPiece *named = bw_named_piece_find (piece->notation);

  if (named == NULL)
    return g_strdup_printf ("%" G_GINT64_FORMAT " × %s", count, piece->title);
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
  return g_strdup_printf (ngettext (named->counted[0], named->counted[1], count),
                          (long long) count);
}
