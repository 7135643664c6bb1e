#include "reach/reach.h"

static const BwMethod *const methods[] = { NULL };

const BwTopic bw_reach_topic = {
  .name = "reach",
  .default_piece = "knight",
  .methods = methods,
};
