#include "gui/controls/choice-row.h"

#include <glib/gi18n.h>

typedef struct
{
  BwOption option;
  const char *value;
  const char *label;
} Choice;

/* The first of an option stands for every value that is not listed. */
static const Choice choices[] = {
  { BW_OPTION_BOARD, "8", N_ ("Finite") },
  { BW_OPTION_BOARD, "inf", N_ ("Infinite") },
  { BW_OPTION_BOARD, "half", N_ ("Half plane") },
  { BW_OPTION_BOARD, "quarter", N_ ("Quarter plane") },
  { BW_OPTION_WRAP, NULL, N_ ("None") },
  { BW_OPTION_WRAP, "cylinder", N_ ("Cylinder") },
  { BW_OPTION_WRAP, "torus", N_ ("Torus") },
  { BW_OPTION_RULE, NULL, N_ ("May fall off") },
  { BW_OPTION_RULE, "legal", N_ ("Legal moves") },
};

struct _BwChoiceRow
{
  BwOptionRow parent_instance;

  GtkDropDown *drop_down;
  const Choice *choices; /* those of this row's option */
  guint n_choices;
};

G_DEFINE_FINAL_TYPE (BwChoiceRow, bw_choice_row, BW_TYPE_OPTION_ROW)

static void
on_selected (BwChoiceRow *self)
{
  BwDraft *draft = bw_option_row_get_draft (BW_OPTION_ROW (self));
  guint selected = gtk_drop_down_get_selected (self->drop_down);

  if (draft && selected < self->n_choices)
    bw_draft_set (draft, self->choices[selected].option, self->choices[selected].value);
}

static void
list_choices (BwChoiceRow *self, BwOption option)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i].option == option)
      {
        if (self->n_choices++ == 0)
          self->choices = &choices[i];
        gtk_string_list_append (labels, _ (choices[i].label));
      }
  gtk_drop_down_set_model (self->drop_down, G_LIST_MODEL (labels));
}

static gboolean
bw_choice_row_follow (BwOptionRow *row, BwDraft *draft)
{
  BwChoiceRow *self = BW_CHOICE_ROW (row);
  BwOption option = bw_option_row_get_option (row);
  const BwOptions *options = bw_draft_get_options (draft);
  guint selected = 0;

  if (!self->choices)
    list_choices (self, option);
  for (guint i = 1; i < self->n_choices; i++)
    if (g_strcmp0 (self->choices[i].value, options->values[option]) == 0)
      selected = i;
  gtk_drop_down_set_selected (self->drop_down, selected);
  bw_option_row_name_choice (row, _ (self->choices[selected].label));

  /* Only a piece that moves can have an unbounded board. */
  return option != BW_OPTION_BOARD || bw_option_applies (BW_OPTION_MOVES, options->topic);
}

static void
bw_choice_row_class_init (BwChoiceRowClass *klass)
{
  BW_OPTION_ROW_CLASS (klass)->follow = bw_choice_row_follow;
}

static void
bw_choice_row_init (BwChoiceRow *self)
{
  self->drop_down = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  g_signal_connect_swapped (self->drop_down, "notify::selected", G_CALLBACK (on_selected), self);
  g_object_set (self, "control", self->drop_down, NULL);
  bw_option_row_set_labelled (BW_OPTION_ROW (self), GTK_WIDGET (self->drop_down));
}
