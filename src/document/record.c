#include "document/record.h"

#include "document/files.h"
#include "document/parse.h"
#include "document/stored.h"
#include "model/text.h"

#include <flint/fmpz.h>
#include <glib/gi18n.h>
#include <string.h>

gboolean
bw_shard_parse (const char *text, BwShard *shard, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", 3);
  g_autofree char *quoted = bw_excerpt (text);
  gint64 index, count;

  if (g_strv_length (parts) != 2 || !bw_parse_integer (parts[1], 1, BW_MAX_SHARDS, &count, NULL)
      || !bw_parse_integer (parts[0], 1, count, &index, NULL))
    return bw_fail (error, BW_ERROR_INPUT,
                    _ ("“%s” is not a shard. Use I/M with I from 1 to M, and M up to %d."), quoted,
                    BW_MAX_SHARDS);
  *shard = (BwShard){ (guint) index, (guint) count };
  return TRUE;
}

/* Of the compact text, so that another indentation or line ending does no harm. */
static char *
checksum (JsonNode *root)
{
  g_autofree char *text = json_to_string (root, FALSE);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static char *
pack_units (const BwLedgerPage *page)
{
  gsize length = (page->n_units + 7) / 8;
  g_autofree guchar *bits = g_malloc0 (length + 1);

  for (gsize unit = 0; unit < page->n_units; unit++)
    bits[unit / 8] |= page->done[unit] << unit % 8;
  return g_base64_encode (bits, length);
}

static void
add_page (JsonBuilder *builder, const BwLedgerPage *page)
{
  g_autofree char *units = g_strdup_printf ("%" G_GSIZE_FORMAT, page->n_units);
  g_autofree char *done = pack_units (page);

  json_builder_begin_object (builder);
  bw_stored_add_string (builder, "name", page->name);
  bw_stored_add_string (builder, "units", units);
  bw_stored_add_string (builder, "done", done);
  json_builder_set_member_name (builder, "totals");
  json_builder_begin_array (builder);
  for (gsize i = 0; i < page->n_totals; i++)
    {
      g_autofree char *total = g_malloc (fmpz_sizeinbase (&page->totals[i], 10) + 2);

      json_builder_add_string_value (builder, fmpz_get_str (total, 10, &page->totals[i]));
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

GBytes *
bw_record_to_bytes (BwLedger *ledger, const char *method)
{
  g_autoptr (JsonBuilder) builder = bw_stored_begin ();
  g_autofree char *shard = g_strdup_printf ("%u/%u", ledger->shard.index, ledger->shard.count);
  g_autofree char *sum = NULL;
  g_autoptr (JsonNode) root = NULL;

  bw_stored_add_question (builder, ledger->question);
  bw_stored_add_string (builder, "shard", shard);
  bw_stored_add_string (builder, "method", method);
  json_builder_set_member_name (builder, "counts");
  json_builder_begin_array (builder);
  pthread_mutex_lock (&ledger->lock);
  for (guint i = 0; i < ledger->pages->len; i++)
    add_page (builder, ledger->pages->pdata[i]);
  pthread_mutex_unlock (&ledger->lock);
  json_builder_end_array (builder);
  json_builder_end_object (builder);

  root = json_builder_get_root (builder);
  sum = checksum (root);
  json_object_set_string_member (json_node_get_object (root), "checksum", sum);
  return bw_stored_to_bytes (root);
}

static gboolean
read_totals (BwLedgerPage *page, JsonArray *totals)
{
  for (guint i = 0; i < page->n_totals; i++)
    {
      JsonNode *node = json_array_get_element (totals, i);
      const char *digits = JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;

      if (digits == NULL || fmpz_set_str (&page->totals[i], digits, 10) != 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
unpack_units (BwLedgerPage *page, const guchar *bits, BwShard shard)
{
  for (gsize unit = 0; unit < page->n_units; unit++)
    {
      page->done[unit] = bits[unit / 8] >> unit % 8 & 1;
      if (page->done[unit] && !bw_shard_has_unit (shard, unit))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_page (BwLedger *ledger, JsonObject *object)
{
  const char *name = bw_stored_get_string (object, "name");
  const char *units = bw_stored_get_string (object, "units");
  const char *done = bw_stored_get_string (object, "done");
  JsonNode *totals = bw_stored_get (object, "totals", JSON_NODE_ARRAY);
  guint n_pages = ledger->pages->len;
  g_autofree guchar *bits = NULL;
  BwLedgerPage *page;
  gint64 n_units;
  gsize length;

  if (name == NULL || units == NULL || done == NULL || totals == NULL
      || json_array_get_length (json_node_get_array (totals)) == 0
      || !bw_parse_integer (units, 0, BW_MAX_INTEGER, &n_units, NULL))
    return FALSE;
  bits = g_base64_decode (done, &length);
  if (length != ((gsize) n_units + 7) / 8)
    return FALSE;

  page = bw_ledger_open_page (ledger, name, (gsize) n_units,
                              json_array_get_length (json_node_get_array (totals)));
  return ledger->pages->len > n_pages && unpack_units (page, bits, ledger->shard)
         && read_totals (page, json_node_get_array (totals));
}

static gboolean
read_pages (BwLedger *ledger, JsonObject *object, GError **error)
{
  JsonNode *node = bw_stored_get (object, "counts", JSON_NODE_ARRAY);
  JsonArray *pages = node != NULL ? json_node_get_array (node) : NULL;
  gboolean sound = pages != NULL;

  for (guint i = 0; sound && i < json_array_get_length (pages); i++)
    {
      JsonNode *page = json_array_get_element (pages, i);

      sound = JSON_NODE_HOLDS_OBJECT (page) && read_page (ledger, json_node_get_object (page));
    }
  return sound || bw_stored_refuse ("counts", error);
}

static BwLedger *
read_ledger (JsonObject *object, GError **error)
{
  g_autoptr (BwOptions) options = bw_stored_get_options (object, error);
  g_autoptr (BwQuestion) question = options ? bw_question_parse (options, NULL, error) : NULL;
  const char *text = bw_stored_get_string (object, "shard");
  g_autoptr (BwLedger) ledger = NULL;
  BwShard shard;

  if (question == NULL)
    return NULL;
  if (text == NULL || !bw_shard_parse (text, &shard, NULL))
    {
      bw_stored_refuse ("shard", error);
      return NULL;
    }
  ledger = bw_ledger_new (question, shard);
  return read_pages (ledger, object, error) ? g_steal_pointer (&ledger) : NULL;
}

static gboolean
check_unchanged (JsonNode *root, GError **error)
{
  g_autofree char *stated =
      g_strdup (bw_stored_get_string (json_node_get_object (root), "checksum"));
  g_autofree char *found = NULL;

  json_object_remove_member (json_node_get_object (root), "checksum");
  found = checksum (root);
  return g_strcmp0 (stated, found) == 0 || bw_stored_refuse ("checksum", error);
}

BwRecord *
bw_record_parse (GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) root = bw_stored_parse (contents, error);
  g_autoptr (BwRecord) record = g_new0 (BwRecord, 1);

  if (root == NULL || !(record->ledger = read_ledger (json_node_get_object (root), error))
      || !check_unchanged (root, error))
    return NULL;
  record->method = g_strdup (bw_stored_get_string (json_node_get_object (root), "method"));
  return g_steal_pointer (&record);
}

BwRecord *
bw_record_read (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = bw_file_read (path, BW_MAX_STORED_BYTES, error);
  BwRecord *record = contents != NULL ? bw_record_parse (contents, error) : NULL;

  if (contents != NULL && record == NULL)
    bw_file_blame (path, error);
  return record;
}

void
bw_record_free (BwRecord *record)
{
  g_clear_pointer (&record->ledger, bw_ledger_unref);
  g_free (record->method);
  g_free (record);
}
