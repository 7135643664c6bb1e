#include "gui/draft.h"

#include "document/edit.h"
#include "document/parse.h"

#define MOST_STEPS 200

/* Typing is the gesture numbered as its option. */
enum
{
  GESTURE_DRAG = BW_N_OPTIONS,
  GESTURE_NONE,
};

struct _BwDraft
{
  GObject parent_instance;

  GPtrArray *history; /* BwOptions */
  guint position;
  guint gesture; /* the unfinished one that made the current step */

  BwQuestion *last_question;
  BwQuestion *whole_question;
  GError *fault;
  BwOption culprit;
};

G_DEFINE_FINAL_TYPE (BwDraft, bw_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_question (BwDraft *self, const BwQuestion *question)
{
  g_clear_pointer (&self->last_question, bw_question_unref);
  g_clear_pointer (&self->whole_question, bw_question_unref);
  self->last_question = bw_question_ref (question);
  self->whole_question = bw_question_copy (question);
  self->whole_question->has_region = FALSE;
  self->whole_question->region = (BwRegion){ 0 };
}

static void
move_to (BwDraft *self, guint position, guint gesture)
{
  self->position = position;
  self->gesture = gesture;
  g_clear_error (&self->fault);

  g_autoptr (BwQuestion) question =
      bw_question_parse (bw_draft_get_options (self), &self->culprit, &self->fault);
  if (question)
    set_question (self, question);
  g_signal_emit (self, changed_signal, 0);
}

/* The step that an edit by @gesture comes after. */
static guint
step_before (BwDraft *self, guint gesture)
{
  return gesture != GESTURE_NONE && gesture == self->gesture ? self->position - 1 : self->position;
}

static void
record (BwDraft *self, const BwOptions *options, guint gesture)
{
  if (bw_options_equal (options, bw_draft_get_options (self)))
    return;

  guint before = step_before (self, gesture);
  g_ptr_array_set_size (self->history, before + 1);
  if (bw_options_equal (options, self->history->pdata[before]))
    gesture = GESTURE_NONE; /* it came back to where it began, and leaves no step */
  else
    g_ptr_array_add (self->history, bw_options_copy (options));

  if (self->history->len > MOST_STEPS)
    g_ptr_array_remove_index (self->history, 0);
  move_to (self, self->history->len - 1, gesture);
}

static void
record_option (BwDraft *self, BwOption option, const char *value, guint gesture)
{
  g_autoptr (BwOptions) options =
      bw_options_copy (self->history->pdata[step_before (self, gesture)]);

  if (option == BW_OPTION_BOARD)
    bw_options_resize (options, value);
  else
    bw_options_set (options, option, value);
  record (self, options, gesture);
}

static void
bw_draft_finalize (GObject *object)
{
  BwDraft *self = BW_DRAFT (object);

  g_ptr_array_unref (self->history);
  bw_question_unref (self->last_question);
  bw_question_unref (self->whole_question);
  g_clear_error (&self->fault);
  G_OBJECT_CLASS (bw_draft_parent_class)->finalize (object);
}

static void
bw_draft_class_init (BwDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bw_draft_finalize;
  changed_signal = g_signal_new ("changed", BW_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
bw_draft_init (BwDraft *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_options_free);
  self->gesture = GESTURE_NONE;
}

BwDraft *
bw_draft_new (const BwQuestion *question)
{
  BwDraft *self = g_object_new (BW_TYPE_DRAFT, NULL);

  g_ptr_array_add (self->history, bw_options_from_question (question));
  set_question (self, question);
  return self;
}

const BwOptions *
bw_draft_get_options (BwDraft *self)
{
  return self->history->pdata[self->position];
}

const BwQuestion *
bw_draft_get_question (BwDraft *self)
{
  return self->fault ? NULL : self->last_question;
}

const BwQuestion *
bw_draft_get_whole_question (BwDraft *self)
{
  return self->fault ? NULL : self->whole_question;
}

const BwQuestion *
bw_draft_get_last_question (BwDraft *self)
{
  return self->last_question;
}

const char *
bw_draft_get_fault (BwDraft *self, BwOption *culprit)
{
  if (culprit)
    *culprit = self->culprit;
  return self->fault ? self->fault->message : NULL;
}

void
bw_draft_commit (BwDraft *self, const BwOptions *options)
{
  record (self, options, GESTURE_NONE);
}

void
bw_draft_set (BwDraft *self, BwOption option, const char *value)
{
  record_option (self, option, value, GESTURE_NONE);
}

void
bw_draft_drag (BwDraft *self, const BwOptions *options)
{
  record (self, options, GESTURE_DRAG);
}

void
bw_draft_type (BwDraft *self, BwOption option, const char *value)
{
  record_option (self, option, value, option);
}

void
bw_draft_end_gesture (BwDraft *self)
{
  self->gesture = GESTURE_NONE;
}

gboolean
bw_draft_can_undo (BwDraft *self)
{
  return self->position > 0;
}

gboolean
bw_draft_can_redo (BwDraft *self)
{
  return self->position + 1 < self->history->len;
}

void
bw_draft_undo (BwDraft *self)
{
  if (bw_draft_can_undo (self))
    move_to (self, self->position - 1, GESTURE_NONE);
}

void
bw_draft_redo (BwDraft *self)
{
  if (bw_draft_can_redo (self))
    move_to (self, self->position + 1, GESTURE_NONE);
}
