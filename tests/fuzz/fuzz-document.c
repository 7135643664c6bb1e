/* Any bytes are either refused, or a saved question that is written and read back the same. */
#include "document/document.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new (data, size);
  GError *error = NULL;
  g_autoptr (BwDocument) document = bw_document_parse (contents, &error);

  fuzz_check_outcome (document != NULL, &error);
  if (document == NULL)
    return 0;
  g_assert_true (bw_document_is_json (contents));

  g_autoptr (GBytes) written =
      bw_document_to_bytes (document->sweep->options, document->presentation);
  g_autoptr (BwDocument) again = bw_document_parse (written, &error);

  g_assert_no_error (error);
  g_assert_true (bw_options_equal (document->sweep->options, again->sweep->options));
  g_assert_true (bw_presentation_equal (document->presentation, again->presentation));
  return 0;
}
