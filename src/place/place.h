#pragma once

#include "engine/topic.h"

extern const BwTopic bw_place_topic;
