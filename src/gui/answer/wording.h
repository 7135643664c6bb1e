/* An answer in words. A worker writes it, as a long number is slow to print. */
#pragma once

#include "engine/topic.h"

typedef struct
{
  char *value;  /* a number; NULL if there is markup */
  char *detail; /* or NULL */
  char *markup; /* formulas or a route; else NULL */
  char *provenance;
  gboolean is_estimate;
} BwWording;

/* Whether the answers to @quantity can be put in words. */
gboolean bw_wording_suits (const BwQuantity *quantity);

BwWording *bw_wording_new (const BwAnswer *answer);
void bw_wording_free (BwWording *wording);

/* Whether @value is more than can be taken in at a glance. */
gboolean bw_wording_is_long (const char *value);
