#include "gui/examples.h"

#include "document/parse.h"

/* What differs from a topic's defaults, which are the corner knight and the two queens. */
static const struct
{
  const char *topic;
  BwOption option;
  const char *value;
} settings[] = {
  { "reach", BW_OPTION_BOARD, "inf" },
  { "reach", BW_OPTION_MOVES, "5" },
};

BwQuestion *
bw_example_new (const BwTopic *topic)
{
  g_autoptr (BwOptions) options = bw_options_new (topic);

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    if (g_str_equal (settings[i].topic, topic->name))
      bw_options_set (options, settings[i].option, settings[i].value);
  return bw_question_parse (options, NULL, NULL);
}
