/* From options to a checked question. */
#pragma once

#include "document/options.h"

/* On failure @culprit, if given, is the option at fault. The message then quotes the value but
 * does not name the option, so it reads well beside a control; with no @culprit it begins with
 * "--option: ". */
BwQuestion *bw_question_parse (const BwOptions *options, BwOption *culprit, GError **error);
