/* A calculator for the equations of a working, which shares nothing with what writes them. */
#pragma once

#include "engine/number.h"

/* Reads + − × · / ! C(n,k), brackets, raised powers, decimals and grouped digits. FALSE for text
 * with anything else in it, such as a variable or a number that was cut short. */
gboolean test_calculate (mpq_t value, const char *text);
