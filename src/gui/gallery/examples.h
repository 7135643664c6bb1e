/* The worked examples: those that the pages open on, and the rest of the gallery. */
#pragma once

#include "document/options.h"

typedef struct
{
  const char *name;
  const char *title;       /* marked with N_() */
  const char *description; /* two sentences that say what to look at, marked with N_() */
  const BwTopic *topic;
  const char *values[BW_N_OPTIONS]; /* those that differ from the defaults */
  const char *shows[4];             /* the board view, then further quantities; NULL-ended */
  const char *credit;               /* whose figure it redraws, marked with N_(); or NULL */
} BwExample;

/* Ended by one with no name. */
extern const BwExample bw_examples[];

BwQuestion *bw_example_to_question (const BwExample *example);

/* The question that the page of @topic opens on. */
BwQuestion *bw_first_question_new (const BwTopic *topic);
