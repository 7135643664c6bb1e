#include "reader.h"

static GSubprocess *program;
static AtspiAccessible *focused;
static guint n_focus_events;

static void
on_focus (AtspiEvent *event, void *unused)
{
  if (event->detail1)
    {
      g_set_object (&focused, event->source);
      n_focus_events++;
    }
  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

/* libatspi asks for the program's cache, which it may not have made yet, and then does without. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  return g_strcmp0 (domain, "dbind") != 0 || !strstr (message, "GetItems");
}

static void
log_if_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  if (is_fatal (domain, level, message, NULL))
    g_log_default_handler (domain, level, message, NULL);
}

static void
listen_once (void)
{
  static AtspiEventListener *listener;

  if (listener)
    return;
  g_log_set_handler ("dbind", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, log_if_fatal, NULL);
  g_assert_cmpint (atspi_init (), ==, 0);
  listener = atspi_event_listener_new (on_focus, NULL, NULL);
  /* On a busy machine the program may be slow to answer. */
  atspi_set_timeout (60000, 60000);
  g_assert_true (atspi_event_listener_register (listener, "object:state-changed:focused", NULL));
}

void
reader_launch (const char *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *path = g_shell_quote (g_getenv ("BOARDWALK"));
  g_autofree char *command = g_strjoin (" ", path, arguments, NULL);
  g_auto (GStrv) argv = NULL;

  g_test_log_set_fatal_handler (is_fatal, NULL);
  listen_once ();
  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_subprocess_launcher_unsetenv (launcher, "GTK_A11Y");
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-warnings", TRUE);
  program = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  g_assert_nonnull (program);
  focus_window (".*Boardwalk");
}

void
reader_quit (void)
{
  g_clear_object (&focused);
  focus_window (".*Boardwalk");
  press ("ctrl+q");
  wait_until (!g_subprocess_get_identifier (program));
  g_assert_true (g_subprocess_wait_check (program, NULL, NULL));
  g_clear_object (&program);
}

char *
reader_name (AtspiAccessible *object)
{
  char *name = atspi_accessible_get_name (object, NULL);

  return name ? name : g_strdup ("");
}

static gboolean
has_state (AtspiAccessible *object, AtspiStateType state)
{
  g_autoptr (GObject) states = G_OBJECT (atspi_accessible_get_state_set (object));

  return atspi_state_set_contains (ATSPI_STATE_SET (states), state);
}

static gboolean
is_called (AtspiAccessible *object, const char *pattern)
{
  g_autofree char *name = reader_name (object);

  return g_pattern_match_simple (pattern, name);
}

/* A child may go while it is being asked for, and is then left out. */
static GPtrArray *
children_of (AtspiAccessible *parent)
{
  GPtrArray *children = g_ptr_array_new_with_free_func (g_object_unref);
  int count = atspi_accessible_get_child_count (parent, NULL);

  for (int i = 0; i < count; i++)
    {
      AtspiAccessible *child = atspi_accessible_get_child_at_index (parent, i, NULL);

      if (child)
        g_ptr_array_add (children, child);
    }
  return children;
}

/* Each question is a round trip, so these are not asked what they hold. */
static gboolean
is_leaf (AtspiRole role)
{
  return role == ATSPI_ROLE_LABEL || role == ATSPI_ROLE_IMAGE || role == ATSPI_ROLE_PAGE_TAB
         || role == ATSPI_ROLE_SCROLL_BAR;
}

static AtspiAccessible *
search (AtspiAccessible *root, AtspiRole role, const char *pattern)
{
  AtspiRole own_role = atspi_accessible_get_role (root, NULL);

  if (own_role == role && is_called (root, pattern))
    return g_object_ref (root);
  if (is_leaf (own_role))
    return NULL;

  g_autoptr (GPtrArray) children = children_of (root);
  AtspiAccessible *found = NULL;

  for (guint i = 0; i < children->len && !found; i++)
    found = search (children->pdata[i], role, pattern);
  return found;
}

AtspiAccessible *
reader_find (AtspiAccessible *root, AtspiRole role, const char *pattern)
{
  for (gint64 since = g_get_monotonic_time ();; keep_waiting (since, pattern))
    {
      AtspiAccessible *found = search (root, role, pattern);

      if (found)
        return found;
    }
}

static AtspiAccessible *
peek_window (const char *title)
{
  g_autoptr (GObject) desktop = G_OBJECT (atspi_get_desktop (0));
  g_autoptr (GPtrArray) programs = children_of (ATSPI_ACCESSIBLE (desktop));

  for (guint i = 0; i < programs->len; i++)
    {
      g_autoptr (GPtrArray) windows = children_of (programs->pdata[i]);

      for (guint j = 0; j < windows->len; j++)
        if (is_called (windows->pdata[j], title))
          return g_object_ref (windows->pdata[j]);
    }
  return NULL;
}

AtspiAccessible *
reader_window (const char *title)
{
  for (gint64 since = g_get_monotonic_time ();; keep_waiting (since, title))
    {
      AtspiAccessible *window = peek_window (title);

      if (window)
        return window;
    }
}

void
reader_expect_closed (const char *title)
{
  AtspiAccessible *window;

  for (gint64 since = g_get_monotonic_time (); (window = peek_window (title));
       keep_waiting (since, title))
    g_object_unref (window);
}

AtspiAccessible *
reader_expect_focus (const char *pattern)
{
  for (gint64 since = g_get_monotonic_time (); !focused || !is_called (focused, pattern);)
    {
      g_autofree char *name = focused ? reader_name (focused) : g_strdup ("");
      g_autofree char *what = g_strdup_printf ("the focus is on “%s”, not “%s”", name, pattern);

      keep_waiting (since, what);
    }
  return focused;
}

guint
reader_count_focus_events (void)
{
  return n_focus_events;
}

void
reader_activate (AtspiAccessible *object)
{
  g_assert_true (atspi_action_do_action (ATSPI_ACTION (object), 0, NULL));
}

/* GTK calls these focusable, but they only pass the focus on, or are read by their cells. */
static gboolean
is_container (AtspiRole role)
{
  return role == ATSPI_ROLE_LIST || role == ATSPI_ROLE_LIST_BOX || role == ATSPI_ROLE_SCROLL_PANE
         || role == ATSPI_ROLE_FILLER || role == ATSPI_ROLE_PANEL || role == ATSPI_ROLE_TABLE_ROW;
}

/* Old versions of GTK fall back on the name of the widget's type. */
static gboolean
has_name (AtspiAccessible *object)
{
  g_autofree char *name = reader_name (object);

  return *name && !g_regex_match_simple ("^(Gtk|Adw|Bw)[A-Z]", name, 0, 0);
}

static guint
list_nameless (AtspiAccessible *object, GString *nameless, char **last_name)
{
  AtspiRole role = atspi_accessible_get_role (object, NULL);
  /* Such a row shows its choice in a list, which never gets the focus. */
  gboolean is_combo_row = role == ATSPI_ROLE_COMBO_BOX && has_state (object, ATSPI_STATE_FOCUSABLE);
  g_autoptr (GPtrArray) children = is_leaf (role) || is_combo_row ? NULL : children_of (object);
  guint within = 0;

  for (guint i = 0; children && i < children->len; i++)
    within += list_nameless (children->pdata[i], nameless, last_name);
  if (is_container (role) || !has_state (object, ATSPI_STATE_FOCUSABLE)
      || (role == ATSPI_ROLE_LIST_ITEM && within > 0))
    return within;

  if (has_name (object))
    {
      g_free (*last_name);
      *last_name = reader_name (object);
    }
  else
    {
      g_autofree char *kind = atspi_role_get_name (role);

      g_string_append_printf (nameless, "a %s after “%.40s”; ", kind, *last_name);
    }
  return within + 1;
}

guint
reader_check_names (AtspiAccessible *root)
{
  g_autoptr (GString) nameless = g_string_new (NULL);
  g_autofree char *last_name = reader_name (root);
  guint n_controls = list_nameless (root, nameless, &last_name);

  g_assert_cmpstr (nameless->str, ==, "");
  return n_controls;
}
