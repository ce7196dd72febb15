#include "export/notes/ww-vault-ledger.h"

#include "base/ww-files.h"
#include "base/ww-output.h"
#include "formats/json/ww-json.h"

#define LEDGER_NAME ".worldwright.json"
#define PATH_PATTERN "^[^./][^/]*/[^./][^/]*\\.md$"

static void
entry_clear (gpointer data)
{
  WwLedgerEntry *entry = data;

  g_free (entry->path);
  g_free (entry->id);
  g_free (entry->title);
  g_free (entry->fingerprints);
}

WwLedger *
ww_ledger_new (const char *world, gboolean is_for_players)
{
  WwLedger *ledger = g_new (WwLedger, 1);

  *ledger = (WwLedger){ is_for_players, g_strdup (world),
                        g_array_new (FALSE, FALSE, sizeof (WwLedgerEntry)) };
  g_array_set_clear_func (ledger->entries, entry_clear);
  return ledger;
}

void
ww_ledger_add (WwLedger *ledger, const char *path, const char *id, const char *title,
               const char *fingerprints)
{
  g_return_if_fail (ledger != NULL && path != NULL);

  WwLedgerEntry entry = { g_strdup (path), g_strdup (id), g_strdup (title),
                          g_strdup (fingerprints) };

  g_array_append_val (ledger->entries, entry);
}

void
ww_ledger_free (WwLedger *ledger)
{
  g_free (ledger->world);
  g_array_unref (ledger->entries);
  g_free (ledger);
}

static const char *
get_text (const WwJson *object, const char *key)
{
  const char *text = ww_json_text (WW_AT (object, key), WW_OPTIONAL);

  return text != NULL ? text : "";
}

WwLedger *
ww_ledger_read (const char *vault)
{
  g_return_val_if_fail (vault != NULL, NULL);

  g_autofree char *path = g_build_filename (vault, LEDGER_NAME, NULL);
  g_autoptr (GBytes) bytes = ww_path_map (path);
  g_autoptr (WwJsonFile) file = bytes != NULL ? ww_json_file_parse (bytes, NULL, NULL) : NULL;

  if (file == NULL)
    return NULL;

  WwJson root = ww_json_file_get_root (file), notes = ww_json_member (&root, "notes");
  WwLedger *ledger = ww_ledger_new (get_text (&root, "world"),
                                    ww_json_bool (WW_AT (&root, "players"), WW_OPTIONAL, FALSE));
  g_autoptr (GRegex) regex = g_regex_new (PATH_PATTERN, 0, 0, NULL);
  int count = ww_json_array (&notes, WW_OPTIONAL, G_MAXINT);

  for (int i = 0; i < count; i++) {
    WwJson note = ww_json_element (&notes, i);

    if (g_regex_match (regex, get_text (&note, "path"), 0, NULL))
      ww_ledger_add (ledger, get_text (&note, "path"), get_text (&note, "id"),
                     get_text (&note, "title"), get_text (&note, "lines"));
  }
  return ledger;
}

gboolean
ww_ledger_write (const WwLedger *ledger, const char *vault, GError **error)
{
  g_return_val_if_fail (ledger != NULL && vault != NULL, FALSE);

  g_autofree char *path = g_build_filename (vault, LEDGER_NAME, NULL);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_text (ww_json_write_key (writer, "world"), ledger->world);
  ww_json_write_bool (ww_json_write_key (writer, "players"), ledger->is_for_players);
  ww_json_begin_array (ww_json_write_key (writer, "notes"), WW_JSON_LINES);
  for (guint i = 0; i < ledger->entries->len; i++) {
    const WwLedgerEntry *entry = &g_array_index (ledger->entries, WwLedgerEntry, i);

    ww_json_begin_object (writer, WW_JSON_INLINE);
    ww_json_write_text (ww_json_write_key (writer, "path"), entry->path);
    ww_json_write_text (ww_json_write_key (writer, "id"), entry->id);
    ww_json_write_text (ww_json_write_key (writer, "title"), entry->title);
    ww_json_write_text (ww_json_write_key (writer, "lines"), entry->fingerprints);
    ww_json_end (writer);
  }
  ww_json_end (writer);
  ww_json_end (writer);
  return ww_write_file (path, writer->text->str, writer->text->len, error);
}
