/* The working of a walk of K moves. Under the blind rule all sequences are equally likely, so a
 * chance is a share of them. Under the legal rule they are not, and nothing here says so. */
#include "walk/walk.h"

#include "report/formula-text.h"
#include "report/working/pad.h"

#define MOST_LISTED_CHOICES 1e6
#define MOST_POWER_BITS 1e7

/* Every sequence of a blind walk, on the board or not. */
typedef struct
{
  const char *power; /* "8³", or with every start "64 × 8³" */
  mpz_srcptr count;  /* NULL if it is too long to hold */
} Sequences;

static gboolean
rays_may_overlap (const BwPiece *piece)
{
  for (guint i = 0; i < piece->n_rays; i++)
    for (guint j = 0; j < i; j++)
      {
        BwSquare a = piece->rays[i].leap, b = piece->rays[j].leap;

        if (a.row * b.col == a.col * b.row && a.row * b.row + a.col * b.col > 0)
          return TRUE;
      }
  return FALSE;
}

static mpz_srcptr
sum_ranges (BwPad *pad)
{
  const BwPiece *piece = pad->question->piece;
  const BwBoard *board = pad->question->board;
  gint64 across = MAX (MAX (board->rows, board->cols) - 1, 1);
  mpz_ptr sum = bw_pad_new_integer (pad, 0);

  for (guint i = 0; i < piece->n_rays; i++)
    mpz_add_ui (sum, sum,
                piece->rays[i].range == BW_RANGE_UNLIMITED ? across : piece->rays[i].range);
  return sum;
}

mpz_srcptr
bw_walk_count_choices (BwPad *pad)
{
  const BwQuestion *question = pad->question;
  gboolean is_blind = question->rule == BW_RULE_BLIND;
  g_autoptr (GArray) moves = NULL;

  if (is_blind && !rays_may_overlap (question->piece))
    return sum_ranges (pad);
  if ((!is_blind && question->from_any)
      || bw_moves_bound (question->piece, question->board, question->rule) > MOST_LISTED_CHOICES)
    return NULL;

  moves = is_blind ? bw_moves_displacements (question->piece, question->board) : bw_squares_new ();
  if (!is_blind)
    bw_moves_list (question->piece, question->board, BW_RULE_LEGAL, question->from, moves);
  return bw_pad_new_integer (pad, moves->len);
}

static Sequences
count_sequences (BwPad *pad, mpz_srcptr choices, gint64 moves)
{
  mpz_srcptr starts =
      pad->question->from_any ? bw_pad_open_squares (pad) : bw_pad_new_integer (pad, 1);
  GString *power = g_string_new (NULL);
  mpz_ptr count = NULL;

  if (pad->question->from_any)
    g_string_printf (power, "%s × ", bw_pad_integer (pad, starts));
  bw_append_superscript (g_string_append (power, bw_pad_integer (pad, choices)), moves);
  if ((double) moves * (double) mpz_sizeinbase (choices, 2) <= MOST_POWER_BITS)
    {
      count = bw_pad_new_integer (pad, 0);
      mpz_pow_ui (count, choices, moves);
      mpz_mul (count, count, starts);
    }
  return (Sequences){ bw_pad_keep (pad, g_string_free (power, FALSE)), count };
}

static void
say_choices (BwPad *pad, mpz_srcptr choices)
{
  if (choices == NULL)
    bw_pad_say (pad, _ ("At each turn all the moves of the piece are equally likely."));
  else
    bw_pad_say (pad,
                ngettext ("At each turn the piece has just %s move.",
                          "At each turn the piece picks one of %s moves, all equally likely.",
                          bw_plural_of (choices)),
                bw_pad_integer (pad, choices));
  if (pad->question->from_any)
    bw_pad_say (pad, _ ("Every open square is equally likely as the start, and sequences from "
                        "different starts count separately."));
}

static void
say_all_sequences (BwPad *pad, Sequences all)
{
  gint64 moves = pad->question->moves;

  bw_pad_say (pad,
              ngettext ("Multiplying the choices gives the number of sequences of %s move, all "
                        "equally likely.",
                        "Multiplying the choices gives the number of sequences of %s moves, all "
                        "equally likely.",
                        moves),
              bw_pad_count (pad, moves));
  if (all.count != NULL)
    bw_pad_show (pad, "%s = %s", all.power, bw_pad_integer (pad, all.count));
  else
    bw_pad_show (pad, "%s", all.power);
}

/* The sequences that are left after each move, from the chances in @curve. */
static void
show_survivors (BwPad *pad, const BwSeries *curve, mpz_srcptr choices)
{
  GString *counts = g_string_new (NULL);

  for (gsize k = 1; k < curve->length; k++)
    {
      mpz_srcptr all = count_sequences (pad, choices, (gint64) k).count;

      g_string_append_printf (
          counts, "%s%s", k > 1 ? " → " : "",
          bw_pad_integer (pad, bw_pad_part_of (pad, curve->values[k].exact, all)));
    }
  bw_pad_show (pad, "%s", bw_pad_keep (pad, g_string_free (counts, FALSE)));
}

static void
say_pruning (BwPad *pad, mpz_srcptr choices)
{
  const BwQuestion *question = pad->question;
  const BwAnswer *curve = NULL;

  if (choices != NULL && question->moves > 1 && question->moves <= BW_MOST_TERMS)
    curve = bw_pad_ask (pad, question, BW_WALK_CURVE);
  if (bw_board_has_blocked (question->board))
    bw_pad_say (pad, _ ("Move by move, count the sequences that are left: one drops out when it "
                        "leaves the open squares or a wall stops it."));
  else
    bw_pad_say (pad, _ ("Move by move, count the sequences that are left: one drops out when it "
                        "leaves the board."));
  if (curve != NULL)
    show_survivors (pad, &curve->series, choices);
}

static void
say_favourable (BwPad *pad, mpz_srcptr count, Sequences all)
{
  if (pad->id == BW_WALK_AT_TARGET)
    /* Translators: a count, and then a power such as 8³. */
    bw_pad_say (pad,
                ngettext ("%s of the %s sequences stays on the board and ends on the target.",
                          "%s of the %s sequences stay on the board and end on the target.",
                          bw_plural_of (count)),
                bw_pad_integer (pad, count), all.power);
  else
    /* Translators: a count, and then a power such as 8³. */
    bw_pad_say (pad,
                ngettext ("%s of the %s sequences stays on the board.",
                          "%s of the %s sequences stay on the board.", bw_plural_of (count)),
                bw_pad_integer (pad, count), all.power);
}

static void
explain_blind (BwPad *pad)
{
  mpz_srcptr choices = bw_walk_count_choices (pad);
  Sequences all = { NULL };

  say_choices (pad, choices);
  if (choices != NULL)
    {
      all = count_sequences (pad, choices, pad->question->moves);
      say_all_sequences (pad, all);
    }
  say_pruning (pad, choices);

  if (pad->exact != NULL && pad->id == BW_WALK_SEQUENCES && choices != NULL)
    say_favourable (pad, mpq_numref (pad->exact), all);
  else if (pad->exact != NULL && all.count != NULL)
    {
      mpz_srcptr favourable = bw_pad_part_of (pad, pad->exact, all.count);

      say_favourable (pad, favourable, all);
      bw_pad_say (pad, _ ("The chance is their share of all the sequences."));
      bw_pad_show_share (pad, favourable, all.count);
    }
  else
    {
      if (pad->id == BW_WALK_SEQUENCES)
        bw_pad_say (pad, _ ("The answer is the number that are left after the last move."));
      else if (pad->id == BW_WALK_AT_TARGET)
        bw_pad_say (pad, _ ("The chance is the share of all the sequences that are left after "
                            "the last move and end on the target."));
      else
        bw_pad_say (pad, _ ("The chance is the share of all the sequences that are left after "
                            "the last move."));
      bw_pad_show_result (pad);
    }
}

static void
say_legal_choices (BwPad *pad)
{
  mpz_srcptr choices = bw_walk_count_choices (pad);

  bw_pad_say (pad, _ ("The piece picks evenly among the squares it can move to, and stays where it "
                      "is if there are none."));
  if (choices != NULL && pad->id != BW_WALK_SURVIVAL)
    bw_pad_say (pad,
                ngettext ("From the start it can move to %s square.",
                          "From the start it can move to %s squares.", bw_plural_of (choices)),
                bw_pad_integer (pad, choices));
}

static void
explain_legal (BwPad *pad)
{
  say_legal_choices (pad);
  if (pad->id == BW_WALK_SURVIVAL)
    bw_pad_say (pad, _ ("So no move takes it off the board, and it is certain to stay on."));
  else if (pad->id == BW_WALK_SEQUENCES)
    bw_pad_say (pad, _ ("Move by move, the sequences that end on a square carry on to each square "
                        "it can move to. Having to stay counts as one way. Add them up after the "
                        "last move."));
  else
    bw_pad_say (pad, _ ("Move by move, the chance of each square is shared evenly among the "
                        "squares it can move to. Read off the target after the last move."));

  if (pad->question->from_any && pad->id == BW_WALK_SEQUENCES)
    bw_pad_say (pad, _ ("The counts from all the open squares are added."));
  else if (pad->question->from_any && pad->id == BW_WALK_AT_TARGET)
    bw_pad_say (pad, _ ("The start is random, so take the average over all the open squares."));
  bw_pad_show_result (pad);
}

static void
explain_curve (BwPad *pad)
{
  if (pad->question->rule == BW_RULE_LEGAL)
    bw_pad_say (pad, _ ("The piece only makes moves that stay on the board, so every term is 1."));
  else
    {
      say_choices (pad, bw_walk_count_choices (pad));
      if (pad->id == BW_WALK_CURVE)
        bw_pad_say (pad, _ ("For 0 moves, 1 move and so on, each term is the share of the "
                            "sequences of that length that stay on the board."));
      else
        bw_pad_say (pad, _ ("At evenly spaced numbers of moves from 0 on, each term is the share "
                            "of the sequences of that length that stay on the board."));
    }
  bw_pad_show_terms (pad, pad->series);
}

static void
explain_visited (BwPad *pad)
{
  bw_pad_say (pad, _ ("For each square, take the chance that the walk stands on it at least once. "
                      "The square it starts on counts as visited."));
  bw_pad_say (pad, _ ("The mean number of different squares visited is the sum of these chances."));
  bw_pad_show_result (pad);
}

static void
explain_estimates (BwPad *pad)
{
  bw_pad_say (pad, _ ("Walks are drawn at random. As the sample grows, each term estimates the "
                      "chance as the share of them that stayed on the board."));
  bw_pad_show_terms (pad, pad->series);
}

static void
explain_by_rule (BwPad *pad)
{
  if (pad->question->rule == BW_RULE_LEGAL)
    explain_legal (pad);
  else
    explain_blind (pad);
}

void
bw_explain_walk (BwPad *pad)
{
  static const BwExplainer explainers[] = {
    [BW_WALK_SURVIVAL] = explain_by_rule,         [BW_WALK_SEQUENCES] = explain_by_rule,
    [BW_WALK_AT_TARGET] = explain_by_rule,        [BW_WALK_CURVE] = explain_curve,
    [BW_WALK_CURVE_POINTS] = explain_curve,       [BW_WALK_ESTIMATE_CURVE] = explain_estimates,
    [BW_WALK_VISITED] = explain_visited,          [BW_WALK_EXIT_TIME] = bw_explain_mean_time,
    [BW_WALK_RETURN_TIME] = bw_explain_mean_time, [BW_WALK_HITTING_TIME] = bw_explain_mean_time,
    [BW_WALK_STATIONARY] = bw_explain_time_share, [BW_WALK_DECAY_RATE] = bw_explain_decay,
  };

  if (bw_board_open_area (pad->question->board) == 0)
    bw_pad_say (pad, _ ("The board has no open square, so there is no walk and the answer is 0."));
  else
    bw_pad_explain (pad, explainers, G_N_ELEMENTS (explainers));
}
