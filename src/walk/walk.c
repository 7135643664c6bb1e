#include "walk/walk.h"

static const BwMethod *const methods[] = { NULL };

const BwTopic bw_walk_topic = {
  .name = "walk",
  .default_piece = "knight",
  .methods = methods,
};
