#pragma once

#include "engine/topic.h"

extern const BwTopic bw_reach_topic;
