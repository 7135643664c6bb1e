#include "gui/application.h"

#include "config.h"
#include "document/arguments.h"
#include "document/parse.h"
#include "document/topics.h"
#include "gui/compat.h"
#include "gui/window.h"
#include "model/text.h"

#include <glib/gi18n.h>

#define EXIT_UNDECIDED (-1)

struct _BwApplication
{
  AdwApplication parent_instance;

  BwArguments *arguments;
  BwQuestion *question; /* from the command line */
  char *reading;        /* how its board file was understood, or NULL */
};

G_DEFINE_FINAL_TYPE (BwApplication, bw_application, ADW_TYPE_APPLICATION)

static const GOptionEntry option_entries[] = {
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, NULL, NULL, "[walk|reach|place]" },
  G_OPTION_ENTRY_NULL,
};

static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.page::walk", { "<Alt>1" } },
  { "win.page::reach", { "<Alt>2" } },
  { "win.page::place", { "<Alt>3" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.resume", { "<Control>r" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.gallery", { "<Control>g" } },
  { "win.table", { "<Control>t" } },
  { "win.shortcuts", { "<Control>question" } },
  { "win.copy-latex", { "<Control><Shift>l" } },
  { "win.copy-image", { "<Control><Shift>i" } },
  { "win.export-board", { "<Control>e" } },
  { "win.export-plot", { "<Control><Shift>e" } },
  { "win.copy-command", { "<Control><Shift>c" } },
};

static void
on_about (GSimpleAction *action, GVariant *unused, gpointer application)
{
  bw_compat_show_about (gtk_application_get_active_window (application), "application-name",
                        g_get_application_name (), "application-icon", BW_APP_ID, "version",
                        BW_VERSION, "comments",
                        _ ("Exact answers about where chess pieces walk, reach and fit"),
                        "license-type", GTK_LICENSE_GPL_3_0, NULL);
}

/* Closing the windows stops their work, and the program ends when that has. */
static void
on_quit (GSimpleAction *action, GVariant *unused, gpointer application)
{
  GtkWindow *window;

  while ((window = gtk_application_get_active_window (application)))
    gtk_window_destroy (window);
}

static const GActionEntry actions[] = {
  { "about", on_about },
  { "quit", on_quit },
};

static gboolean
read_question (BwApplication *self, const char *const *words, GError **error)
{
  if (words && words[1])
    {
      g_autofree char *word = bw_excerpt (words[1]);
      return bw_fail (error, BW_ERROR_INPUT, _ ("“%s” is not an option."), word);
    }

  g_autoptr (BwOptions) options = bw_arguments_to_options (
      self->arguments, words ? words[0] : bw_topics[0]->name, &self->reading, error);
  self->question = options ? bw_question_parse (options, NULL, error) : NULL;
  return self->question != NULL;
}

static int
bw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **words = NULL;
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("boardwalk %s\n", BW_VERSION);
      return EXIT_SUCCESS;
    }

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&s", &words);
  if (read_question (BW_APPLICATION (application), words, &error))
    return EXIT_UNDECIDED;

  g_printerr ("boardwalk: %s\n", error->message);
  return bw_error_exit_status (error);
}

static void
bw_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (bw_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (BW_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);
}

static void
bw_application_activate (GApplication *application)
{
  BwApplication *self = BW_APPLICATION (application);
  BwWindow *window = bw_window_new (GTK_APPLICATION (self), self->question);

  gtk_window_present (GTK_WINDOW (window));
  if (self->reading)
    bw_window_tell (window, self->reading);
}

static void
bw_application_finalize (GObject *object)
{
  BwApplication *self = BW_APPLICATION (object);

  bw_arguments_free (self->arguments);
  g_clear_pointer (&self->question, bw_question_unref);
  g_free (self->reading);
  G_OBJECT_CLASS (bw_application_parent_class)->finalize (object);
}

static void
bw_application_class_init (BwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bw_application_finalize;
  application_class->handle_local_options = bw_application_handle_local_options;
  application_class->startup = bw_application_startup;
  application_class->activate = bw_application_activate;
}

static void
bw_application_init (BwApplication *self)
{
  self->arguments = bw_arguments_new ();
  g_application_add_main_option_entries (G_APPLICATION (self), option_entries);
  g_application_add_option_group (G_APPLICATION (self), bw_arguments_get_group (self->arguments));
}

BwApplication *
bw_application_new (void)
{
  g_set_application_name (_ ("Boardwalk"));
  /* Each command line gets its own process, and with it its own standard input and exit status. */
  return g_object_new (BW_TYPE_APPLICATION, "application-id", BW_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE, NULL);
}
