#pragma once

#include "engine/topic.h"

extern const BwTopic bw_walk_topic;
