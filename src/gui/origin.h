/* The file that a question was opened from or saved to, and what that file holds. The steps of a
 * history share one until another question is opened, so Undo also goes back to the file before. */
#pragma once

#include "document/options.h"
#include "document/presentation.h"

typedef struct
{
  char *path; /* or NULL, and then so are the rest */
  BwOptions *options;
  BwPresentation *presentation;
} BwOrigin;

/* With no file yet. */
BwOrigin *bw_origin_new (void);

BwOrigin *bw_origin_ref (BwOrigin *origin);
void bw_origin_unref (BwOrigin *origin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwOrigin, bw_origin_unref)

/* Copies all three. */
void bw_origin_set (BwOrigin *origin, const char *path, const BwOptions *options,
                    const BwPresentation *presentation);

/* Whether it has a file, and that holds just these. */
gboolean bw_origin_holds (const BwOrigin *origin, const BwOptions *options,
                          const BwPresentation *presentation);
