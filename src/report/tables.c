/* Results as a table of plain text, from which the tabular formats are written. */
#include "report/formula-text.h"
#include "report/number-text.h"
#include "report/writers.h"

GPtrArray *
bw_table_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

GPtrArray *
bw_table_add_row (GPtrArray *table)
{
  GPtrArray *row = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (table, row);
  return row;
}

static void
add_integer (GPtrArray *row, gint64 value)
{
  g_ptr_array_add (row, g_strdup_printf ("%" G_GINT64_FORMAT, value));
}

typedef struct
{
  GPtrArray *table;
  const BwResults *results;
  guint question;
  gboolean for_people;
} Builder;

static GPtrArray *
start_row (const Builder *builder)
{
  GPtrArray *row = bw_table_add_row (builder->table);

  if (builder->results->sweep->is_range)
    add_integer (row, builder->results->sweep->first + builder->question);
  return row;
}

static void
add_value (const Builder *builder, GPtrArray *row, const BwFinding *finding, const BwNumber *number)
{
  if (number == NULL)
    g_ptr_array_add (row, g_strdup (""));
  else if (builder->for_people && finding->task.precision == BW_PRECISION_AUTO
           && !bw_number_is_integer (number))
    g_ptr_array_add (row, bw_number_to_decimal (number, BW_MOST_DIGITS));
  else
    g_ptr_array_add (row, bw_value_to_text (finding, number));

  if (!builder->for_people)
    g_ptr_array_add (row,
                     g_strdup (number != NULL ? bw_status_names[finding->answer->status] : ""));
}

static void
add_square (GPtrArray *row, BwSquare square)
{
  add_integer (row, square.row);
  add_integer (row, square.col);
}

static void
add_map_rows (const Builder *builder, const BwFinding *finding)
{
  const BwMap *map = finding->answer->map;
  g_auto (BwNumber) value;

  bw_number_init (&value);
  for (gsize i = 0; (double) i < bw_region_area (map->region); i++)
    {
      GPtrArray *row = start_row (builder);

      bw_map_get (map, bw_region_square (map->region, i), &value);
      add_square (row, bw_region_square (map->region, i));
      add_value (builder, row, finding, value.kind != BW_NUMBER_NONE ? &value : NULL);
    }
}

static void
add_placement_rows (const Builder *builder, const BwFinding *finding)
{
  for (guint i = 0; i < finding->answer->placements->len; i++)
    {
      const GArray *placement = finding->answer->placements->pdata[i];

      for (guint j = 0; j < placement->len; j++)
        {
          BwPlaced placed = g_array_index (placement, BwPlaced, j);
          const BwPiece *piece = bw_question_group (finding->task.question, placed.group)->piece;
          GPtrArray *row = start_row (builder);

          add_integer (row, i + 1);
          add_square (row, placed.square);
          /* A list of jumps may begin with a minus, which a spreadsheet would take for a formula.
           */
          g_ptr_array_add (row, g_strdup (piece->listed ? "jumps" : piece->notation));
        }
    }
}

static void
add_formula_rows (const Builder *builder, const BwAnswer *answer)
{
  BwTypeStyle style = builder->for_people ? BW_TYPE_LATEX : BW_TYPE_PLAIN;

  for (guint i = 0; i < answer->formulas->len; i++)
    {
      const BwFormula *formula = answer->formulas->pdata[i];

      for (guint remainder = 0; remainder < formula->period; remainder++)
        {
          g_autofree char *polynomial = bw_formula_case_to_text (formula, remainder, style);
          g_autofree char *range = bw_formula_range_to_text (formula, remainder, style);
          const char *dollar = style == BW_TYPE_LATEX ? "$" : "";
          GPtrArray *row = start_row (builder);

          g_ptr_array_add (row, g_strdup (formula->name));
          g_ptr_array_add (row, g_strconcat (dollar, polynomial, dollar, NULL));
          g_ptr_array_add (row, g_strconcat (dollar, range, dollar, NULL));
          g_ptr_array_add (row, g_strdup (bw_status_names[answer->status]));
        }
    }
}

static void
add_route_rows (const Builder *builder, const GArray *legs)
{
  for (guint i = 0; legs != NULL && i < legs->len; i++)
    {
      BwLeg leg = g_array_index (legs, BwLeg, i);
      GPtrArray *row = start_row (builder);

      add_square (row, leg.move);
      g_ptr_array_add (row, g_strdup_printf ("%" G_GUINT64_FORMAT, leg.times));
    }
}

static gboolean
is_column (const BwResults *results, const BwFinding *finding)
{
  return results->request.only != NULL || finding->task.quantity->type == BW_ANSWER_NUMBER;
}

static void
add_number_row (const Builder *builder)
{
  GPtrArray *row = start_row (builder);

  for (guint i = 0; i < bw_results_row_length (builder->results, builder->question); i++)
    {
      const BwFinding *finding = bw_results_finding (builder->results, builder->question, i);

      if (is_column (builder->results, finding))
        add_value (builder, row, finding, finding->answer ? &finding->answer->number : NULL);
    }
}

static void
add_rows (const Builder *builder)
{
  const BwFinding *finding = bw_results_finding (builder->results, builder->question, 0);
  const BwAnswer *answer = finding->answer;

  switch (answer->type)
    {
    case BW_ANSWER_NUMBER:
      add_number_row (builder);
      break;
    case BW_ANSWER_SERIES:
      for (gsize i = 0; i < answer->series.length; i++)
        {
          GPtrArray *row = start_row (builder);

          add_integer (row, answer->series.positions[i]);
          add_value (builder, row, finding, &answer->series.values[i]);
        }
      break;
    case BW_ANSWER_MAP:
      add_map_rows (builder, finding);
      break;
    case BW_ANSWER_PATH:
      for (guint i = 0; i < answer->path->len; i++)
        {
          GPtrArray *row = start_row (builder);

          add_integer (row, i);
          add_square (row, g_array_index (answer->path, BwSquare, i));
        }
      break;
    case BW_ANSWER_PLACEMENTS:
      add_placement_rows (builder, finding);
      break;
    case BW_ANSWER_FORMULAS:
      add_formula_rows (builder, answer);
      break;
    case BW_ANSWER_ROUTE:
      add_route_rows (builder, answer->route);
      break;
    }
}

static void
add_headings (const Builder *builder)
{
  static const char *const keys[][5] = {
    [BW_ANSWER_NUMBER] = { NULL },
    [BW_ANSWER_SERIES] = { "k" },
    [BW_ANSWER_MAP] = { "row", "col" },
    [BW_ANSWER_PATH] = { "move", "row", "col" },
    [BW_ANSWER_PLACEMENTS] = { "placement", "row", "col", "piece" },
    [BW_ANSWER_FORMULAS] = { "quantity", "formula", "range", "status" },
    [BW_ANSWER_ROUTE] = { "down", "right", "times" },
  };
  const BwResults *results = builder->results;
  BwAnswerType type = bw_results_finding (results, 0, 0)->answer->type;
  GPtrArray *row = bw_table_add_row (builder->table);

  if (results->sweep->is_range)
    g_ptr_array_add (row, g_strdup (results->sweep->option == BW_OPTION_COUNT
                                        ? "pieces"
                                        : bw_option_name (results->sweep->option)));
  for (const char *const *key = keys[type]; *key != NULL; key++)
    g_ptr_array_add (row, g_strdup (*key));

  for (guint i = 0; type <= BW_ANSWER_MAP && i < bw_results_row_length (results, 0); i++)
    {
      const BwFinding *finding = bw_results_finding (results, 0, i);

      if (!is_column (results, finding))
        continue;
      g_ptr_array_add (row, g_strdup (finding->task.quantity->name));
      if (!builder->for_people)
        g_ptr_array_add (row, g_strconcat (finding->task.quantity->name, "-status", NULL));
    }
}

GPtrArray *
bw_results_to_table (const BwResults *results, gboolean for_people)
{
  Builder builder = { bw_table_new (), results, 0, for_people };

  add_headings (&builder);
  for (; builder.question < results->rows->len; builder.question++)
    add_rows (&builder);
  return builder.table;
}
