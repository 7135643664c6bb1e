/* The worker's part of opening: from a file or pasted text to a checked question. */
#pragma once

#include "document/arguments.h"
#include "document/sweep.h"
#include "gui/origin.h"

typedef struct
{
  char *path; /* or else */
  GBytes *text;
  BwQuestion *before;           /* on view, to which a board file gives a new board */
  const BwArguments *overrides; /* borrowed, or NULL */

  /* What bw_import_read() finds. */
  BwSweep *sweep;
  BwPresentation *presentation; /* NULL for a board file, */
  BwOrigin *origin;             /* and so is this */
  char *reading;                /* how a board file was understood, or NULL */
} BwImport;

/* Tells the kinds of file apart by their contents. */
gboolean bw_import_read (BwImport *import, GError **error);

void bw_import_free (BwImport *import);
