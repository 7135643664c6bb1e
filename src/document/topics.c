#include "document/topics.h"

#include "model/text.h"

const BwTopic *const bw_topics[] = { &bw_walk_topic, &bw_reach_topic, &bw_place_topic, NULL };

const BwTopic *
bw_topics_find (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (bw_topics)] = { NULL };
  int found;

  for (gsize i = 0; bw_topics[i] != NULL; i++)
    names[i] = bw_topics[i]->name;
  found = bw_parse_choice (name, names, error);
  return found < 0 ? NULL : bw_topics[found];
}
