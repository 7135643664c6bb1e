#include "gui/gallery/examples.h"

#include "document/parse.h"
#include "place/place.h"
#include "reach/reach.h"
#include "walk/walk.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *section; /* the heading of the section that it begins, or NULL */
  const char *label;
  const BwTopic *topic;
  const char *values[BW_N_OPTIONS]; /* those that differ from the defaults */
  const char *names[4];             /* NULL-ended */
} Example;

#define ON_PLANE(moves, region)                                                                    \
  {                                                                                                \
    [BW_OPTION_BOARD] = "inf", [BW_OPTION_MOVES] = (moves), [BW_OPTION_REGION] = (region)          \
  }

/* Each page opens on the first of its topic. */
static const Example examples[] = {
  { N_ ("Walk"), N_ ("A Knight in the Corner"), &bw_walk_topic },
  { NULL,
    N_ ("How Long Until It Returns?"),
    &bw_walk_topic,
    { [BW_OPTION_RULE] = "legal" },
    { "return-time" } },
  { N_ ("Reach"), N_ ("A Knight on the Infinite Board"), &bw_reach_topic, ON_PLANE ("5", NULL) },
  { N_ ("Miller and Farnsworth’s Figures"), N_ ("The Eight Moves"), &bw_reach_topic,
    ON_PLANE ("1", "-4,-4:4,4") },
  { NULL,
    N_ ("Distances and Regions"),
    &bw_reach_topic,
    ON_PLANE ("5", "-12,-12:12,12"),
    { "regions", "type-i", "type-ii" } },
  { NULL,
    N_ ("A Type I Region"),
    &bw_reach_topic,
    ON_PLANE ("6", "-8,0:8,14"),
    { "regions", "type-i" } },
  { NULL,
    N_ ("A Type II Region"),
    &bw_reach_topic,
    ON_PLANE ("6", "-12,0:0,12"),
    { "regions", "type-ii" } },
  { N_ ("Place"), N_ ("Two Queens"), &bw_place_topic },
  { NULL,
    N_ ("Eight Queens"),
    &bw_place_topic,
    { [BW_OPTION_COUNT] = "8" },
    { "example", "distinct" } },
  { NULL,
    N_ ("As Many Kings as Fit"),
    &bw_place_topic,
    { [BW_OPTION_PIECE] = "king", [BW_OPTION_COUNT] = "max" },
    { "occupancy" } },
};

BwQuestion *
bw_example_new (const BwTopic *topic)
{
  guint index = 0;

  while (examples[index].topic != topic)
    index++;
  return bw_example_get_question (index);
}

void
bw_examples_fill_menu (GMenu *menu)
{
  g_autoptr (GMenu) section = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (examples[i].label), NULL);

      if (examples[i].section)
        {
          g_clear_object (&section);
          section = g_menu_new ();
          g_menu_append_section (menu, _ (examples[i].section), G_MENU_MODEL (section));
        }
      g_menu_item_set_action_and_target (item, "win.example", "u", i);
      g_menu_append_item (section, item);
    }
}

BwQuestion *
bw_example_get_question (guint index)
{
  if (index >= G_N_ELEMENTS (examples))
    return NULL;

  g_autoptr (BwOptions) options = bw_options_new (examples[index].topic);
  for (BwOption option = 0; option < BW_N_OPTIONS; option++)
    bw_options_set (options, option, examples[index].values[option]);
  return bw_question_parse (options, NULL, NULL);
}

const char *const *
bw_example_get_names (guint index)
{
  return examples[index].names;
}
