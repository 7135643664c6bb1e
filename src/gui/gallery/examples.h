/* The worked examples: those that the pages open on, and the rest of the Examples menu. */
#pragma once

#include "engine/topic.h"

#include <gio/gio.h>

/* The one that the page of @topic opens on. */
BwQuestion *bw_example_new (const BwTopic *topic);

/* Adds an item for each, whose action is "win.example" with its index. */
void bw_examples_fill_menu (GMenu *menu);

/* NULL if there is no such example. */
BwQuestion *bw_example_get_question (guint index);

/* The views and the further quantities that it shows. */
const char *const *bw_example_get_names (guint index);
