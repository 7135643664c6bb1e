/* Comparing the walk's methods on questions that are too large for the reference. */
#pragma once

#include "support/ask.h"

/* The answer of the named @method, which must serve the task. */
BwAnswer *solve_with (const BwQuestion *question, const char *quantity, const char *method,
                      BwKernel kernel, guint threads);

/* Asserts that two methods, each on one thread, agree. */
void assert_pair_agrees (const BwQuestion *question, const char *quantity, const char *first,
                         const char *second);
