/* 4ti2's Groebner basis of the lattice ideal of some moves: an independent way to the same answers.
 * A route is a vector of move counts, and the least route to each square is a standard monomial. */
#pragma once

#include "engine/question.h"

typedef struct
{
  GArray *moves;     /* BwSquare */
  GArray *binomials; /* gint64, one for each move in each; the positive ones are its leading term */
  double seconds;    /* that 4ti2 took */
} Groebner;

gboolean groebner_is_installed (void);

/* Runs 4ti2-groebner on the moves of the question's piece. */
Groebner *groebner_new (const BwQuestion *question);
void groebner_free (Groebner *basis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Groebner, groebner_free)

/* Whether @rings gives the number of standard monomials of each degree, to well past its start. */
gboolean groebner_confirms (const Groebner *basis, const BwFormula *rings);

/* Makes @route a shortest one to the same square. */
void groebner_reduce (const Groebner *basis, gint64 *route);
