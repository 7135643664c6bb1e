/* The pad on which a working is written. Private to the layer.
 *
 * The pad owns every text, integer and answer that these functions return, so that a step is one
 * call. A sentence may claim only what holds for every question that reaches it. */
#pragma once

#include "report/readable.h"
#include "report/working.h"

#include <glib/gi18n.h>

/* The most terms of a series that a step spells out. */
#define BW_MOST_TERMS 12

typedef struct
{
  const BwQuestion *question;
  int id; /* of the quantity */
  BwRun *run;

  /* What is being explained. Each is NULL if the answer is not of that kind or is a remainder. */
  const BwAnswer *answer;
  const BwNumber *number;
  mpq_srcptr exact;
  const BwSeries *series;

  GPtrArray *steps;
  GPtrArray *texts, *integers, *answers;
} BwPad;

void bw_pad_init (BwPad *pad, const BwTask *task, BwRun *run);
void bw_pad_clear (BwPad *pad);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwPad, bw_pad_clear)

/* Begins a step. */
void bw_pad_say (BwPad *pad, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds an equation to the last step. */
void bw_pad_show (BwPad *pad, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Shows the answer if it is a number with no interval; the last step of all gives any other. */
void bw_pad_show_result (BwPad *pad);

/* Shows the first terms of @series with commas between. */
void bw_pad_show_terms (BwPad *pad, const BwSeries *series);

/* Shows the exact terms of @series added up to @sum, if they are few. */
void bw_pad_show_sum (BwPad *pad, const BwSeries *series, const mpz_t sum);

/* Shows @part over @whole, which is the exact answer, and says how it reduces if it does. */
void bw_pad_show_share (BwPad *pad, const mpz_t part, const mpz_t whole);

/* Shows the case of @formula that applies at @at, and adds a step that works it out there. */
void bw_pad_show_formula_at (BwPad *pad, const BwFormula *formula, gint64 at);

/* Takes @text. */
const char *bw_pad_keep (BwPad *pad, char *text);

const char *bw_pad_count (BwPad *pad, gint64 count);
const char *bw_pad_integer (BwPad *pad, const mpz_t value);
const char *bw_pad_number (BwPad *pad, const BwNumber *number);

/* The same, and after a fraction its decimal: "23/36 ≈ 0.638889". */
const char *bw_pad_value (BwPad *pad, const BwNumber *number);

mpz_ptr bw_pad_new_integer (BwPad *pad, gint64 value);

/* The number of open squares of a finite board. */
mpz_ptr bw_pad_open_squares (BwPad *pad);

/* @share of @whole, which must come to an integer. */
mpz_ptr bw_pad_part_of (BwPad *pad, const mpq_t share, const mpz_t whole);

/* The exact answer to the quantity @id of @question; NULL if that is not quick to find. */
const BwAnswer *bw_pad_ask (BwPad *pad, const BwQuestion *question, int id);

/* The same, for a quantity of the pad's question that is an integer. */
mpz_srcptr bw_pad_ask_integer (BwPad *pad, int id);

typedef void (*BwExplainer) (BwPad *pad);

/* Calls the one of the @count @explainers that has the id of the pad's quantity. With none, the
 * working is the name of the method and the answer. */
void bw_pad_explain (BwPad *pad, const BwExplainer *explainers, gsize count);

void bw_explain_walk (BwPad *pad);
void bw_explain_reach (BwPad *pad);
void bw_explain_place (BwPad *pad);

void bw_explain_mean_time (BwPad *pad);
void bw_explain_time_share (BwPad *pad);
void bw_explain_decay (BwPad *pad);

/* The moves that a walk picks among: under the legal rule those from its start, which may be none.
 * NULL if there is no one number, or it is slow to find. */
mpz_srcptr bw_walk_count_choices (BwPad *pad);
