/* The work behind one thing on view: a figure or a number. Asking it a new question cancels the
 * run before, whose result is then never seen. It emits "changed" with each new state. */
#pragma once

#include "engine/cache.h"

#include <glib-object.h>

typedef enum
{
  BW_JOB_IDLE,
  BW_JOB_STARTING, /* for a moment, in which what was on view may fade rather than blink */
  BW_JOB_RUNNING,
  BW_JOB_STOPPED,
  BW_JOB_DONE,
  BW_JOB_FAILED,
} BwJobState;

typedef struct
{
  /* Runs on a worker. @subject is a row of a static table: a view or a quantity. */
  gpointer (*compute) (gconstpointer subject, const BwQuestion *question, BwRun *run,
                       GError **error);
  GDestroyNotify free_result;
} BwJobKind;

#define BW_TYPE_JOB (bw_job_get_type ())
G_DECLARE_FINAL_TYPE (BwJob, bw_job, BW, JOB, GObject)

BwJob *bw_job_new (const BwJobKind *kind, BwCache *cache);

/* Does nothing if that is what it was last asked. With no @subject or no @question it goes idle. */
void bw_job_ask (BwJob *self, gconstpointer subject, const BwQuestion *question);

/* Each does nothing where it has no meaning. Neither waits. */
void bw_job_stop (BwJob *self);
void bw_job_resume (BwJob *self);

BwJobState bw_job_get_state (BwJob *self);

/* Whether it is starting or running. */
gboolean bw_job_is_busy (BwJob *self);

/* From 0 to 1, while it is busy. */
double bw_job_get_progress (BwJob *self);

/* NULL unless it is done. */
gpointer bw_job_get_result (BwJob *self);

/* Why there is no result, if it failed or was stopped; else NULL. */
const char *bw_job_get_message (BwJob *self);
