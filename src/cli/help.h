/* The parts of --help that are not options. The man page and the completions are made from them. */
#pragma once

#include <glib.h>

char *bw_help_to_text (GOptionContext *context);
