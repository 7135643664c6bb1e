/* The list of questions that Boardwalk answers. */
#pragma once

#include "place/place.h"
#include "reach/reach.h"
#include "walk/walk.h"

/* NULL-ended. */
extern const BwTopic *const bw_topics[];

const BwTopic *bw_topics_find (const char *name, GError **error);
