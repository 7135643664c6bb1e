/* How an answer was found and how far to trust it, in words, translated. */
#pragma once

#include "engine/topic.h"

/* In one phrase: "exact, by stepping the whole board". */
char *bw_describe_provenance (const BwAnswer *answer);

/* The status alone, with the interval of a number that has one: "An estimate: likely between …". */
char *bw_describe_status (const BwAnswer *answer);

/* "Under a millisecond", "2.5 seconds". */
char *bw_describe_duration (double seconds);

typedef enum
{
  BW_VERDICT_AGREED,
  BW_VERDICT_DISAGREED,
  BW_VERDICT_UNCHECKED, /* no second method can */
} BwVerdictKind;

typedef struct
{
  BwVerdictKind kind;
  char *sentence;
} BwVerdict;

/* Checks @answer by a second method, which may take long. NULL if @run is stopped. */
BwVerdict *bw_verdict_new (const BwTask *task, const BwAnswer *answer, BwRun *run, GError **error);

void bw_verdict_free (BwVerdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwVerdict, bw_verdict_free)
