/* Reach: where a piece can get, and in how many moves. docs/reach.md describes the methods. */
#pragma once

#include "engine/topic.h"

extern const BwTopic bw_reach_topic;
