/* The walk: a piece moves at random. */
#pragma once

#include "engine/topic.h"

/* The ids of the topic's quantities. */
typedef enum
{
  BW_WALK_SURVIVAL,
  BW_WALK_CURVE,
  BW_WALK_SEQUENCES,
  BW_WALK_AT_TARGET,
  BW_WALK_SURVIVAL_MAP,
  BW_WALK_POSITION_MAP,
} BwWalkQuantity;

extern const BwTopic bw_walk_topic;
