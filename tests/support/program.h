/* Running boardwalk-cli as a user would. */
#pragma once

#include <glib.h>

typedef struct
{
  int status; /* the exit status, or 128 + the signal that ended it */
  char *out, *err;
} TestOutcome;

/* Runs @script with sh in @folder, or in the current one for NULL. `boardwalk-cli` there is the
 * program under test. */
TestOutcome *test_shell (const char *folder, const char *script);

void test_outcome_free (TestOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestOutcome, test_outcome_free)

/* Asserts that @script succeeds and prints exactly @expected. */
void assert_prints (const char *folder, const char *script, const char *expected);

/* Asserts that @script exits with @status, prints nothing, and has @words on standard error. */
void assert_exits (const char *folder, const char *script, int status, const char *words);

/* The path of a new temporary folder, which is removed with its files when this is freed. */
typedef char TestFolder;
TestFolder *test_folder_new (void);
void test_folder_free (TestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestFolder, test_folder_free)
