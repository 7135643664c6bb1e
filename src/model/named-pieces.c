#include "model/piece.h"

#include <glib/gi18n.h>

const BwNamedPiece bw_named_pieces[] = {
  { N_ ("knight"), "N", 'N' },    { N_ ("king"), "K", 'K' },
  { N_ ("queen"), "Q", 'Q' },     { N_ ("rook"), "R", 'R' },
  { N_ ("bishop"), "B", 'B' },    { N_ ("wazir"), "W", 0 },
  { N_ ("ferz"), "F", 0 },        { N_ ("dabbaba"), "D", 0 },
  { N_ ("alfil"), "A", 0 },       { N_ ("threeleaper"), "H", 0 },
  { N_ ("tripper"), "G", 0 },     { N_ ("camel"), "C", 0 },
  { N_ ("zebra"), "Z", 0 },       { N_ ("giraffe"), "1,4", 0 },
  { N_ ("stag"), "2,4", 0 },      { N_ ("antelope"), "3,4", 0 },
  { N_ ("flamingo"), "1,6", 0 },  { N_ ("gnu"), "NC", 0 },
  { N_ ("bison"), "CZ", 0 },      { N_ ("buffalo"), "NCZ", 0 },
  { N_ ("squirrel"), "NAD", 0 },  { N_ ("centaur"), "KN", 0 },
  { N_ ("champion"), "WAD", 0 },  { N_ ("wizard"), "FC", 0 },
  { N_ ("nightrider"), "NN", 0 }, { N_ ("amazon"), "QN", 0 },
  { N_ ("archbishop"), "BN", 0 }, { N_ ("chancellor"), "RN", 0 },
  { N_ ("dragon"), "RF", 0 },     { N_ ("mao"), "nN", 0 },
  { N_ ("gold"), "WfF", 0 },      { N_ ("silver"), "FfW", 0 },
  { N_ ("lance"), "fR", 0 },      { NULL, NULL, 0 },
};
