#include "formats/wwmap/ww-tiles-json.h"

#include <glib/gi18n.h>

#include "formats/common/ww-record-json.h"
#include "formats/wwmap/ww-column-json.h"

static const WwColumnInfo id_column = {
  .storage = WW_STORAGE_INT, .initial = WW_NONE, .min = WW_NONE, .max = WW_MAX_TILE_ID
};

static WwTiles *
read_layer (const WwJson *rows, int least, int most)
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
  info.max = most;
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

WwTiles *
ww_tiles_read (const WwJson *rows, int least)
{
  return read_layer (rows, least, WW_MAX_TILE_ID);
}

void
ww_tiles_read_layers (WwTiles *tiles, const WwJson *layers, int most)
{
  int count = ww_json_array (layers, WW_OPTIONAL, WW_MAX_TILE_LAYERS - 1);

  for (int i = 0; i < count && !ww_json_has_failed (layers); i++) {
    g_autoptr (WwTiles) layer = read_layer (WW_NTH (layers, i), WW_NONE, most);

    if (layer != NULL && layer->columns == tiles->columns && layer->rows == tiles->rows)
      ww_tiles_set_layer (tiles, 1 + i, layer);
    else
      ww_json_complain (WW_NTH (layers, i), WW_REQUIRED,
                        _ ("the layer does not have the size of the map"));
  }
}

void
ww_tiles_write_layers (const WwTiles *tiles, gboolean packed, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_LINES);
  for (int i = 1; i < tiles->n_layers; i++) {
    g_autoptr (WwTiles) layer = ww_tiles_get_layer (tiles, i);

    ww_tiles_write (layer, packed, writer);
  }
  ww_json_end (writer);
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
ww_tiles_parse (const char *text, int most, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (WwJsonFile) file = ww_json_file_parse (bytes, NULL, error);

  if (file == NULL)
    return NULL;

  WwJson root = ww_json_file_get_root (file);
  WwTiles *tiles = read_layer (&root, WW_NONE, most);

  ww_json_file_finish (file, error);
  return tiles;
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

static WwTiledMap *
read_tiled_map (const WwJson *json)
{
  WwTiledMap *tiled = ww_tiled_map_new ();
  g_autoptr (GError) error = NULL;

  ww_record_unref (tiled->info);
  tiled->info = ww_record_read (&ww_tiled_info_schema, json,
                                (const char *const[]){ "tilesets", "layers", "objects", NULL });
  read_rows (tiled->tilesets, WW_AT (json, "tilesets"), WW_MAX_ENTITIES, WW_GID_MASK);
  read_rows (tiled->layers, WW_AT (json, "layers"), WW_MAX_TILE_LAYERS, WW_MAX_ID);
  read_rows (tiled->objects, WW_AT (json, "objects"), WW_MAX_ENTITIES, WW_MAX_ID);
  if (!ww_json_has_failed (json) && !ww_tiled_map_decode (tiled, &error))
    ww_json_complain (WW_AT (json, "tilesets"), WW_REQUIRED, "%s", error->message);
  return tiled;
}

static void
write_tiled_map (const WwTiledMap *tiled, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_record_write_members (tiled->info, writer);
  ww_table_write (tiled->tilesets, ww_json_write_key (writer, "tilesets"));
  ww_table_write (tiled->layers, ww_json_write_key (writer, "layers"));
  ww_table_write (tiled->objects, ww_json_write_key (writer, "objects"));
  ww_json_end (writer);
}

/* A row that says no more than a missing one is not added to a file that lacks it. */
static void
drop_plain_rules (WwTable *terrains)
{
  for (int row = ww_table_count (terrains) - 1; row >= 0; row--) {
    const WwTileRule *rule = ww_table_at (terrains, row);

    if (rule->walkable && rule->encounter == 0)
      ww_table_remove (terrains, rule->entity.id);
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
      &ww_tile_sheet_schema, json, (const char *const[]){ "terrains", "biomes", "tiled", NULL });

  drop_plain_rules (rules->terrains);
  read_rows (rules->terrains, WW_AT (json, "terrains"), WW_MAX_TILE_ID + 1, WW_MAX_TILE_ID);
  while (ww_json_is_array (WW_AT (json, "biomes")) && ww_table_count (rules->profiles) > 1)
    ww_table_remove (rules->profiles, ww_table_id_at (rules->profiles, 1));
  read_rows (rules->profiles, WW_AT (json, "biomes"), WW_MAX_PROFILES, WW_MAX_ID);
  if (!ww_rules_set_sheet (rules, sheet, &error))
    ww_json_complain (WW_AT (json, "picture"), WW_REQUIRED, "%s", error->message);
  if (ww_json_object (WW_AT (json, "tiled"), WW_OPTIONAL))
    rules->tiled = read_tiled_map (WW_AT (json, "tiled"));
  return rules;
}

void
ww_rules_write (const WwRules *rules, WwJsonWriter *writer)
{
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_table_write (rules->terrains, ww_json_write_key (writer, "terrains"));
  ww_table_write (rules->profiles, ww_json_write_key (writer, "biomes"));
  ww_record_write_members (rules->sheet, writer);
  if (rules->tiled != NULL)
    write_tiled_map (rules->tiled, ww_json_write_key (writer, "tiled"));
  ww_json_end (writer);
}
