/* The worked examples that the pages open on. */
#pragma once

#include "engine/topic.h"

BwQuestion *bw_example_new (const BwTopic *topic);
