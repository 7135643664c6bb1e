/* tests/gui/test-gallery.c checks every number in a description against the engine. */
#include "gui/gallery/examples.h"

#include "document/parse.h"
#include "document/topics.h"

#include <glib/gi18n.h>

#define ON_PLANE(moves, region)                                                                    \
  {                                                                                                \
    [BW_OPTION_BOARD] = "inf", [BW_OPTION_MOVES] = (moves), [BW_OPTION_REGION] = (region)          \
  }

static const char maze_walls[] =
    "0,1 0,7 1,1 1,3 1,4 1,5 1,7 2,1 2,3 3,1 3,3 3,5 3,6 3,7 4,3 4,5 5,1 5,2 5,3 5,5 5,7 5,8 6,1 "
    "6,5 7,1 7,3 7,5 7,7 8,3 8,7";

static const char paper[] = N_ ("After Miller and Farnsworth");

/* Each page opens on the first of its topic. */
const BwExample bw_examples[] = {
  { "corner-knight",
    N_ ("A Knight in the Corner"),
    N_ ("Only 64 of the 512 sequences of 3 moves stay on the board, a chance of 1/8. Click a "
        "square near the centre and watch the chance rise."),
    &bw_walk_topic,
    { NULL },
    { "survival" } },
  { "knight-rings",
    /* Translators: a formula in the number of moves k. */
    N_ ("28k − 20 New Squares"),
    N_ ("On an endless board, a knight first reaches 28k − 20 squares on move k, from move 5 "
        "onwards. Play the moves and watch the rings settle into octagons."),
    &bw_reach_topic,
    ON_PLANE ("5", NULL),
    { "ring" } },
  { "two-queens",
    N_ ("Two Queens"),
    N_ ("Of the 2016 ways to drop two queens, 1288 are safe, a chance of 23/36. Each square shows "
        "how many safe ones a queen there leaves for the other."),
    &bw_place_topic,
    { NULL },
    { "safe" } },
  { "return",
    N_ ("The 168-Move Return"),
    N_ ("A knight that makes legal moves at random needs 168 on average to get back to its "
        "corner. Compare the centre, where it needs only 42."),
    &bw_walk_topic,
    { [BW_OPTION_RULE] = "legal" },
    { "return-time" } },
  { "keypad",
    N_ ("The Phone Keypad"),
    N_ ("A knight that starts on any key and makes 6 hops can dial 1256 different numbers. Look "
        "at the middle key, which it can never leave."),
    &bw_walk_topic,
    { [BW_OPTION_BOARD] = "4x3",
      [BW_OPTION_HOLES] = "3,0 3,2",
      [BW_OPTION_FROM] = "any",
      [BW_OPTION_MOVES] = "6" },
    { "survival" } },
  { "eight-rooks",
    N_ ("Eight Rooks"),
    N_ ("Safe rooks take one row and one column each, so there are 8! = 40320 placements. Step "
        "through them and see that each is a shuffle of the rows."),
    &bw_place_topic,
    { [BW_OPTION_PIECE] = "rook", [BW_OPTION_COUNT] = "8" },
    { "example" } },
  { "corner-to-corner",
    N_ ("Corner to Corner"),
    N_ ("A knight crosses the board in 6 moves, by any of 108 routes. The arrows show one, and "
        "every green square lies on some such route."),
    &bw_reach_topic,
    { [BW_OPTION_FROM] = "a1", [BW_OPTION_TO] = "h8", [BW_OPTION_MOVES] = "6" },
    { "within" } },
  { "bell-curve",
    N_ ("A King Spreads Like Ink"),
    N_ ("After 60 random moves, the king’s whereabouts form a round hill, though its steps are "
        "square. Drag the slider back to see the hill grow from a point."),
    &bw_walk_topic,
    { [BW_OPTION_PIECE] = "king",
      [BW_OPTION_BOARD] = "41",
      [BW_OPTION_FROM] = "20,20",
      [BW_OPTION_MOVES] = "60" },
    { "position" } },
  { "eight-queens",
    N_ ("Eight Queens"),
    N_ ("The classic puzzle has 92 solutions, or 12 if turning and mirroring the board count for "
        "nothing. Step through them with the arrows."),
    &bw_place_topic,
    { [BW_OPTION_COUNT] = "8" },
    { "example", "distinct" } },
  { "maze",
    N_ ("Through a Maze"),
    N_ ("The wazir steps one square at a time, and finds the way out in 24 moves. Paint a wall "
        "across its path, or open a shortcut."),
    &bw_reach_topic,
    { [BW_OPTION_PIECE] = "wazir",
      [BW_OPTION_BOARD] = "9",
      [BW_OPTION_WALLS] = maze_walls,
      [BW_OPTION_TO] = "8,8",
      [BW_OPTION_MOVES] = "24" },
    { "within" } },
  { "far-corner",
    N_ ("Stumbling to the Far Corner"),
    N_ ("Moving at random, a knight takes about 213 moves to hit the opposite corner. See how "
        "little the start matters, unless it is a leap from the target."),
    &bw_walk_topic,
    { [BW_OPTION_RULE] = "legal", [BW_OPTION_FROM] = "a1", [BW_OPTION_TO] = "h8" },
    { "hitting-time" } },
  { "most-kings",
    N_ ("As Many Kings as Fit"),
    N_ ("At most 16 kings fit, in 281571 ways. The colours show how often each square is used, "
        "and the corners are used most."),
    &bw_place_topic,
    { [BW_OPTION_PIECE] = "king", [BW_OPTION_COUNT] = "max" },
    { "occupancy" } },
  { "giraffe",
    N_ ("The Giraffe’s Lace"),
    N_ ("A longer leap leaves gaps that take many moves to fill. From move 9 onwards the rings "
        "grow evenly, by the formula 92k − 132."),
    &bw_reach_topic,
    { [BW_OPTION_PIECE] = "giraffe", [BW_OPTION_BOARD] = "inf", [BW_OPTION_MOVES] = "5" },
    { "within" } },
  { "finish-the-queens",
    N_ ("Finish the Puzzle"),
    N_ ("With these queens fixed, only 2 solutions of the eight queens puzzle are left. Click a "
        "marked square to add a queen, and see whether one survives."),
    &bw_place_topic,
    { [BW_OPTION_COUNT] = "8", [BW_OPTION_FIXED] = "b4 d5" },
    { "free" } },
  { "exit-time",
    N_ ("How Long Until It Falls?"),
    N_ ("From the middle of this board, a knight that may leap off lasts about 59 moves. See the "
        "colours fall away to the corners, where it lasts about 3."),
    &bw_walk_topic,
    { [BW_OPTION_BOARD] = "30", [BW_OPTION_FROM] = "14,14", [BW_OPTION_MOVES] = "20" },
    { "exit-time" } },
  { "torus-queens",
    N_ ("Queens on a Doughnut"),
    N_ ("With opposite edges joined, 7 queens fit on this board in 28 ways. Try 8 queens on a "
        "board of side 8, and there is no way at all."),
    &bw_place_topic,
    { [BW_OPTION_BOARD] = "7", [BW_OPTION_WRAP] = "torus", [BW_OPTION_COUNT] = "7" },
    { "example" } },

  { "eight-moves",
    N_ ("The Eight Moves"),
    N_ ("The knight’s first move reaches 8 squares. Add a move, and 32 new ones appear."),
    &bw_reach_topic,
    ON_PLANE ("1", "-4,-4:4,4"),
    { "ring" },
    paper },
  { "regions",
    N_ ("Distances and Regions"),
    N_ ("Each square shows how many moves the knight needs to get there. The 120 that need 5 fall "
        "into four regions of 24 and four of 6."),
    &bw_reach_topic,
    ON_PLANE ("5", "-12,-12:12,12"),
    { "regions", "type-i", "type-ii" },
    paper },
  { "type-i",
    N_ ("A Type I Region"),
    N_ ("From move 5 onwards, the region round an axis gains 4k + 4 squares on move k. Count "
        "the 28 of move 6."),
    &bw_reach_topic,
    ON_PLANE ("6", "-8,0:8,14"),
    { "regions", "type-i" },
    paper },
  { "type-ii",
    N_ ("A Type II Region"),
    N_ ("From move 5 onwards, the region round a diagonal gains 3k − 9 squares on move k. "
        "Count the 9 of move 6."),
    &bw_reach_topic,
    ON_PLANE ("6", "-12,0:0,12"),
    { "regions", "type-ii" },
    paper },
  { NULL },
};

BwQuestion *
bw_example_to_question (const BwExample *example)
{
  g_autoptr (BwOptions) options = bw_options_new (example->topic);

  for (BwOption option = 0; option < BW_N_OPTIONS; option++)
    bw_options_set (options, option, example->values[option]);
  return bw_question_parse (options, NULL, NULL);
}

BwQuestion *
bw_first_question_new (const BwTopic *topic)
{
  const BwExample *example = bw_examples;

  while (example->topic != topic)
    example++;
  return bw_example_to_question (example);
}
