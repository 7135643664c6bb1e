#include "place/place.h"

static const BwMethod *const methods[] = { NULL };

const BwTopic bw_place_topic = {
  .name = "place",
  .default_piece = "queen",
  .methods = methods,
};
