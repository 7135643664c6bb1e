/* A saved question, as in a .boardwalk file. docs/file-formats.md describes the format. */
#pragma once

#include "document/presentation.h"
#include "document/sweep.h"

#define BW_DOCUMENT_ENDING ".boardwalk"

typedef struct
{
  BwSweep *sweep; /* most often of one question */
  BwPresentation *presentation;
} BwDocument;

/* JSON in UTF-8, ending with a newline. @presentation may be NULL for the plain one. */
GBytes *bw_document_to_bytes (const BwOptions *options, const BwPresentation *presentation);

/* Whether @contents are JSON, sound or not, rather than a board file. */
gboolean bw_document_is_json (GBytes *contents);

/* Reads a saved question, or the question of a JSON report. */
BwDocument *bw_document_parse (GBytes *contents, GError **error);

void bw_document_free (BwDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwDocument, bw_document_free)
