#include "formats/wwmap/ww-tiles-json.h"

#include <glib/gi18n.h>

#include "formats/common/ww-record-json.h"
#include "formats/json/ww-input.h"
#include "formats/wwmap/ww-column-json.h"

static const WwColumnInfo id_column = {
  .storage = WW_STORAGE_INT, .initial = WW_NONE, .min = WW_NONE, .max = WW_MAX_TILE_ID
};

WwTiles *
ww_tiles_read (const WwJson *rows, int least)
{
  int n_rows = ww_json_array (rows, WW_REQUIRED, WW_MAX_TILES_SIDE);
  int n_columns = n_rows > 0 ? ww_column_count (WW_NTH (rows, 0), WW_MAX_TILES_SIDE) : 0;
  WwColumnInfo info = id_column;

  if (n_columns == 0) {
    ww_json_complain (rows, WW_REQUIRED, _ ("there are no tiles"));
    return NULL;
  }

  g_autoptr (WwTiles) tiles = ww_tiles_new (n_columns, n_rows, WW_TILE_GRASS);
  g_autofree int *ids = g_new0 (int, n_columns);

  info.min = least;
  for (int y = 0; y < n_rows && !ww_json_has_failed (rows); y++) {
    int count = ww_column_count (WW_NTH (rows, y), WW_MAX_TILES_SIDE);

    if (count != n_columns)
      ww_json_complain (WW_NTH (rows, y), WW_REQUIRED, _ ("row %d has %d tiles, but row 0 has %d"),
                        y, count, n_columns);
    ww_column_read (&info, WW_NTH (rows, y), ids, n_columns);
    for (int x = 0; x < n_columns; x++)
      ww_tiles_set (tiles, (WwTile){ x, y }, ids[x]);
  }
  return ww_json_has_failed (rows) ? NULL : g_steal_pointer (&tiles);
}

void
ww_tiles_write (const WwTiles *tiles, gboolean packed, WwJsonWriter *writer)
{
  g_autofree int *ids = g_new (int, tiles->columns);

  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int y = 0; y < tiles->rows; y++) {
    for (int x = 0; x < tiles->columns; x++)
      ids[x] = ww_tiles_get (tiles, (WwTile){ x, y });
    ww_column_write (&id_column, ids, tiles->columns, packed, writer);
  }
  ww_json_end (writer);
}

WwTiles *
ww_tiles_parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, NULL, error);

  if (file == NULL)
    return NULL;

  WwJson root = ww_json_file_get_root (file);
  WwTiles *tiles = ww_tiles_read (&root, WW_NONE);

  ww_json_file_finish (file, error);
  return tiles;
}

gboolean
ww_rules_open_sheet (WwRules *rules, const char *path, int side, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);

  g_autoptr (WwTileSheet) sheet = ww_record_new (&ww_tile_sheet_schema);

  sheet->side = side;
  sheet->picture = ww_input_read (path, NULL, error);
  if (sheet->picture != NULL && ww_rules_set_sheet (rules, sheet, error))
    return TRUE;
  ww_input_blame (path, error);
  return FALSE;
}

static void
read_rows (WwTable *table, const WwJson *rows, int limit, int highest_id)
{
  int count = ww_json_array (rows, WW_EXPECTED, limit);

  for (int i = 0; i < count && !ww_json_has_failed (rows); i++) {
    WwJson row = ww_json_element (rows, i);

    ww_json_object (&row, WW_REQUIRED);
    ww_json_int (WW_AT (&row, "id"), WW_REQUIRED, 0, highest_id, 0);
    if (!ww_json_has_failed (rows))
      ww_table_put (table, ww_record_read (table->schema, &row, NULL));
  }
}

WwRules *
ww_rules_read (const WwJson *json)
{
  WwRules *rules = ww_rules_new ();
  g_autoptr (GError) error = NULL;

  if (!ww_json_object (json, WW_OPTIONAL))
    return rules;

  g_autoptr (WwTileSheet) sheet = ww_record_read (
      &ww_tile_sheet_schema, json, (const char *const[]){ "terrains", "biomes", NULL });

  read_rows (rules->terrains, WW_AT (json, "terrains"), WW_MAX_TILE_ID + 1, WW_MAX_TILE_ID);
  while (ww_json_is_array (WW_AT (json, "biomes")) && ww_table_count (rules->profiles) > 1)
    ww_table_remove (rules->profiles, ww_table_id_at (rules->profiles, 1));
  read_rows (rules->profiles, WW_AT (json, "biomes"), WW_MAX_PROFILES, WW_MAX_ID);
  if (!ww_rules_set_sheet (rules, sheet, &error))
    ww_json_complain (WW_AT (json, "picture"), WW_REQUIRED, "%s", error->message);
  return rules;
}

void
ww_rules_write (const WwRules *rules, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_table_write (rules->terrains, ww_json_write_key (writer, "terrains"));
  ww_table_write (rules->profiles, ww_json_write_key (writer, "biomes"));
  ww_record_write_members (rules->sheet, writer);
  ww_json_end (writer);
}
