/* Any bytes are either refused, or a record that is written and read back the same, and that a
 * count can go on from. Each input is tried as it is, and then with its checksum mended. */
#include "fuzz.h"
#include "records.h"

static void
check_record (GBytes *contents)
{
  GError *error = NULL;
  g_autoptr (BwRecord) record = bw_record_parse (contents, &error);

  fuzz_check_outcome (record != NULL, &error);
  if (record == NULL)
    return;

  double progress = bw_ledger_get_progress (record->ledger);
  g_assert_true (progress >= 0 && progress <= 1);

  g_autoptr (GBytes) written = bw_record_to_bytes (record->ledger, record->method);
  g_autoptr (BwRecord) again = bw_record_parse (written, &error);
  g_assert_no_error (error);
  g_assert_true (bw_question_equal (record->ledger->question, again->ledger->question));

  g_autoptr (GBytes) rewritten = bw_record_to_bytes (again->ledger, again->method);
  g_assert_true (g_bytes_equal (written, rewritten));
  fuzz_count (record->ledger, record->method);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) plain = g_bytes_new (data, size);
  g_autofree char *text = fuzz_text (data, size);
  g_autoptr (GBytes) sealed = fuzz_seal (text);

  check_record (plain);
  check_record (sealed);
  return 0;
}
