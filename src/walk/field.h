/* A value on each open square of a stage, and how an answer is read from it.
 * A method's own field begins with a BwField, and supplies the arithmetic. */
#pragma once

#include "walk/stage.h"

typedef struct BwField BwField;

typedef struct
{
  /* The task's value on an open @square of the stage, and bw_number_log10() of it. */
  void (*get) (const BwField *field, BwSquare square, BwNumber *value);
  double (*get_log10) (const BwField *field, BwSquare square);
  /* The sum of get() over the real board. Asked only of a field that steps backwards. */
  void (*get_total) (const BwField *field, BwNumber *total);
  /* Makes one move, or part of it if the run is stopped. Only bw_field_walk() needs it. */
  void (*step) (BwField *field, BwRun *run);
  /* Frees what the method added to the BwField. */
  void (*clear) (BwField *field);
} BwFieldKind;

struct BwField
{
  const BwFieldKind *kind;
  BwStage *stage; /* owned */
};

/* A zeroed field of @size bytes, on a new stage for @task. */
gpointer bw_field_new (gsize size, const BwFieldKind *kind, const BwTask *task);
void bw_field_free (BwField *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwField, bw_field_free)

/* The number or the map that the task asks for, if the moves are all made. Takes @field. */
BwAnswer *bw_field_into_answer (BwField *field);

/* Makes all the moves, one at a time, and answers the task. Takes @field. */
BwAnswer *bw_field_walk (BwField *field, BwRun *run, GError **error);
