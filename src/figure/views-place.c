#include "figure/views.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

/* More lines than this hide the board. */
#define MOST_ATTACKS 2000

static const BwPiece *
piece_of (const BwQuestion *question, BwPlaced placed)
{
  return bw_question_group (question, placed.group)->piece;
}

static void
link_if_attacking (BwBoardScene *scene, BwPlaced a, BwPlaced b)
{
  const BwQuestion *question = scene->question;

  if (bw_moves_attacks (piece_of (question, a), question->board, a.square, b.square))
    bw_links_add (scene->attacks, piece_of (question, a), question->board, a.square, b.square);
  else if (bw_moves_attacks (piece_of (question, b), question->board, b.square, a.square))
    bw_links_add (scene->attacks, piece_of (question, b), question->board, b.square, a.square);
}

static gboolean
add_attacks (BwFigure *figure, BwRun *run, GError **error)
{
  BwBoardScene *scene = figure->board;
  const GArray *fixed = scene->question->fixed;

  for (guint i = 0; i < fixed->len; i++)
    {
      if (!bw_run_check (run, error))
        return FALSE;
      if (scene->attacks->len > MOST_ATTACKS)
        {
          bw_figure_add_remark (figure, _ ("Only some of the attacks are shown."));
          break;
        }
      for (guint j = 0; j < i; j++)
        link_if_attacking (scene, g_array_index (fixed, BwPlaced, j),
                           g_array_index (fixed, BwPlaced, i));
    }
  if (scene->attacks->len > 0)
    bw_board_scene_add_key (scene, BW_KEY_ATTACK, _ ("Attack"));
  return TRUE;
}

static char *
describe_freedom (const BwBoardScene *scene, BwSquare square)
{
  double value_log10 = bw_map_get_log10 (scene->values->map, square);

  if (isnan (value_log10))
    return g_strdup (_ ("Fixed piece"));
  return g_strdup (value_log10 == 0 ? _ ("Still safe") : _ ("Not safe"));
}

gboolean
bw_fill_free (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
              GError **error)
{
  BwBoardScene *scene = figure->board;
  BwSamples *samples = &scene->samples;

  for (gsize i = 0; i < bw_samples_count (samples); i++)
    if (samples->tones[i] == BW_TONE_BARE
        && bw_map_get_log10 (scene->values->map, bw_samples_square (samples, i)) == 0)
      samples->tones[i] = BW_TONE_SAFE;
  scene->describe = describe_freedom;
  bw_board_scene_add_key (scene, BW_KEY_SAFE, _ ("Still safe"));
  return add_attacks (figure, run, error);
}

gboolean
bw_fill_safe (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
              GError **error)
{
  figure->board->caption = _ ("Safe squares");
  figure->board->whole = TRUE;
  figure->board->palette = BW_PALETTE_VIRIDIS;
  return bw_board_scene_shade (figure->board, NULL, run, error);
}

static gboolean
is_fixed (const BwQuestion *question, BwSquare square)
{
  /* A BwPlaced begins with its square. */
  return question->fixed->len > 0
         && bsearch (&square, question->fixed->data, question->fixed->len, sizeof (BwPlaced),
                     bw_square_compare)
                != NULL;
}

gboolean
bw_fill_example (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing, BwRun *run,
                 GError **error)
{
  g_autoptr (BwAnswer) answer = bw_request (question, "example", run, error);
  const GArray *placement;

  if (answer == NULL)
    return FALSE;
  if (answer->placements->len == 0)
    {
      figure->board->notice = g_strdup (_ ("There is no safe placement."));
      return add_attacks (figure, run, error);
    }

  placement = answer->placements->pdata[0];
  for (guint i = 0; i < placement->len; i++)
    if (!is_fixed (question, g_array_index (placement, BwPlaced, i).square))
      g_array_append_val (figure->board->placed, g_array_index (placement, BwPlaced, i));
  return TRUE;
}

gboolean
bw_fill_occupancy (BwFigure *figure, const BwQuestion *question, const BwViewing *viewing,
                   BwRun *run, GError **error)
{
  figure->board->caption = _ ("Safe placements");
  figure->board->whole = TRUE;
  figure->board->palette = BW_PALETTE_MAGMA;
  return bw_board_scene_shade (figure->board, _ ("Never used"), run, error);
}
