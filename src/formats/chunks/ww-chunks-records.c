/* The parts that the records of a chunks file have in common. */
#include <glib/gi18n.h>

#include "formats/chunks/ww-chunks-private.h"
#include "formats/wwmap/ww-tiles-json.h"

const char *const ww_chunks_indexed_keys[] = { "chunks", "levels", NULL };

const WwInteriorKeys *
ww_interior_keys_for (WwRole role)
{
  static const WwInteriorKeys city = { .entrance = { "chunkX", "chunkY", "tileX", "tileY" },
                                       .levels = "chunks",
                                       .from_level = "fromChunkIndex",
                                       .to_level = "toChunkIndex" };
  static const WwInteriorKeys dungeon = { .entrance = { "entranceChunkX", "entranceChunkY",
                                                        "entranceTileX", "entranceTileY" },
                                          .levels = "levels",
                                          .from_level = "fromLevel",
                                          .to_level = "toLevel" };

  return role == WW_ROLE_CITY ? &city : &dungeon;
}

const char *const *
ww_chunks_list_own_keys (WwLocationKind kind)
{
  static const char *const town[] = { "name", "x", "y", "hasShop", "shopItems", NULL };
  static const char *const shop[] = { "type", "name", "x", "y", "shopItems", NULL };
  static const char *const boss[] = { "name", "monsterId", "x", "y", NULL };
  static const char *const chest[] = { "id", "itemId", "x", "y", "location", NULL };
  static const char *const door[] = {
    "fromChunkIndex", "fromLevel", "fromX", "fromY", "toChunkIndex", "toLevel", "toX", "toY", NULL
  };
  static const char *const dungeon[] = {
    "id",          "name",   "entranceChunkX", "entranceChunkY", "entranceTileX", "entranceTileY",
    "mapData",     "spawnX", "spawnY",         "levels",         "connections",   "bossId",
    "trapProfile", NULL
  };
  static const char *const *const keys[WW_N_LOCATION_KINDS] = {
    [WW_LOCATION_SHOP] = shop, [WW_LOCATION_BOSS] = boss,   [WW_LOCATION_CHEST] = chest,
    [WW_LOCATION_GATE] = door, [WW_LOCATION_STAIRS] = door, [WW_LOCATION_DUNGEON] = dungeon,
  };

  return keys[kind] != NULL ? keys[kind] : town;
}

const char *const *
ww_chunks_list_emptied_keys (WwRole role)
{
  static const char *const city[] = { "mapData", "shops", "chunks", "connections", NULL };
  static const char *const dungeon[] = { "mapData", "levels", "connections", NULL };

  return role == WW_ROLE_CITY ? city : dungeon;
}

static gboolean
is_listed (const char *key, gconstpointer keys)
{
  return g_strv_contains (keys, key);
}

static char *
keep (const WwJson *record, const char *const *emptied, const char *const *own)
{
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autoptr (GPtrArray) keys = ww_json_list_keys (record);

  ww_json_begin_object (writer, WW_JSON_INLINE);
  for (guint i = 0; i < keys->len; i++) {
    WwJson value = ww_json_member (record, keys->pdata[i]);

    ww_json_write_key (writer, value.key);
    if (own != NULL && !is_listed (value.key, own))
      ww_json_write_text (writer, NULL);
    else if (emptied != NULL && is_listed (value.key, emptied) && ww_json_is_array (&value))
      ww_json_write_raw (writer, "[]");
    else
      ww_json_copy (&value, writer, WW_JSON_INLINE);
  }
  ww_json_end (writer);
  return g_strdup (writer->text->str);
}

char *
ww_chunks_keep (const WwJson *record, const char *const *emptied)
{
  return keep (record, emptied, NULL);
}

char *
ww_chunks_keep_with_properties (const WwJson *record, const char *const *emptied,
                                WwLocation *location)
{
  const char *const *own = ww_chunks_list_own_keys (location->kind);
  g_autofree char *members = ww_json_keep_unknown (record, is_listed, own);

  if (members != NULL)
    location->properties = g_strconcat ("{", members, "}", NULL);
  return keep (record, emptied, own);
}

void
ww_chunks_set_properties (WwJsonPatch *record, const WwLocation *location)
{
  const WwJson *old = ww_json_patch_get_old (record);
  const char *const *own = ww_chunks_list_own_keys (location->kind);
  g_autoptr (GPtrArray) keys = ww_json_list_keys (old);

  ww_json_patch_set_members (record, location->properties, own);
  for (guint i = 0; i < keys->len; i++)
    if (!is_listed (keys->pdata[i], own) && !ww_json_exists (WW_AT (old, keys->pdata[i])))
      ww_json_patch_remove (record, keys->pdata[i]);
}

void
ww_chunks_set_items (WwJsonPatch *record, const char *key, const char *items, gboolean is_new)
{
  g_autofree char *old = ww_chunks_read_items (WW_AT (ww_json_patch_get_old (record), key));
  g_auto (GStrv) each = ww_split_items (items);

  if (!is_new && g_strcmp0 (old, items) == 0)
    return;

  WwJsonWriter *writer = ww_json_patch_replace (record, key);

  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (int i = 0; each[i] != NULL; i++)
    ww_json_write_text (writer, each[i]);
  ww_json_end (writer);
}

char *
ww_chunks_read_items (const WwJson *list)
{
  GString *items = g_string_new (NULL);

  for (int i = 0, count = ww_json_array (list, WW_OPTIONAL, G_MAXINT); i < count; i++) {
    const char *item = ww_json_text (WW_NTH (list, i), WW_EXPECTED);

    if (item != NULL)
      g_string_append_printf (items, items->len > 0 ? ", %s" : "%s", item);
  }
  return g_string_free (items, items->len == 0);
}

WwTile
ww_chunks_read_pair (const WwJson *record, const char *x, const char *y, int furthest)
{
  WwTile pair;

  pair.x = ww_json_int (WW_AT (record, x), WW_REQUIRED, -furthest, furthest, 0);
  pair.y = ww_json_int (WW_AT (record, y), WW_REQUIRED, -furthest, furthest, 0);
  return pair;
}

WwLocation *
ww_chunks_add_place (WwMap *map, WwLocationKind kind, WwTile chunk, WwTile local,
                     const WwJson *record)
{
  WwTile corner = { chunk.x * WW_CHUNK_COLUMNS, chunk.y * WW_CHUNK_ROWS };
  WwLocation *location = ww_tile_map_add_location (map, kind, ww_tile_add (corner, local));
  const WwRegion *region = ww_tile_map_find_chunk (map, corner);

  if (location == NULL)
    ww_json_exceed (record, WW_MAX_ENTITIES + 1, WW_MAX_ENTITIES);
  else
    location->region = region != NULL ? region->entity.id : WW_NONE;
  return location;
}

WwLocation *
ww_chunks_read_place (WwMap *map, WwLocationKind kind, WwTile chunk, const WwJson *record)
{
  WwLocation *location =
      ww_json_object (record, WW_REQUIRED)
          ? ww_chunks_add_place (map, kind, chunk,
                                 ww_chunks_read_pair (record, "x", "y", WW_FURTHEST_TILE), record)
          : NULL;

  if (location == NULL)
    return NULL;
  location->imported = ww_chunks_keep_with_properties (record, NULL, location);
  if (kind != WW_LOCATION_CHEST)
    ww_set_text (&location->entity.name, ww_json_text (WW_AT (record, "name"), WW_EXPECTED));
  if (kind == WW_LOCATION_TOWN || kind == WW_LOCATION_SHOP)
    location->items = ww_chunks_read_items (WW_AT (record, "shopItems"));
  return location;
}

static gboolean
is_transposed (const WwJson *rows)
{
  return ww_json_array (rows, WW_REQUIRED, G_MAXINT) == WW_CHUNK_COLUMNS &&
         ww_json_array (WW_NTH (rows, 0), WW_REQUIRED, G_MAXINT) == WW_CHUNK_ROWS;
}

WwTiles *
ww_chunks_read_tiles (const WwJson *rows, const char *owner, gboolean is_chunk)
{
  int n_rows = ww_json_array (rows, WW_REQUIRED, WW_MAX_TILES_SIDE);
  int wanted = is_chunk || n_rows == 0
                   ? WW_CHUNK_COLUMNS
                   : ww_json_array (WW_NTH (rows, 0), WW_REQUIRED, WW_MAX_TILES_SIDE);

  if (is_transposed (rows))
    ww_json_complain (WW_NTH (rows, 0), WW_REQUIRED,
                      _ ("%s is transposed: row 0 has %d tiles and there are %d rows, but it must "
                         "be indexed [y][x]"),
                      owner, WW_CHUNK_ROWS, WW_CHUNK_COLUMNS);
  for (int y = 0; y < n_rows && !ww_json_has_failed (rows); y++) {
    int count = ww_json_array (WW_NTH (rows, y), WW_REQUIRED, WW_MAX_TILES_SIDE);

    if (count != wanted)
      ww_json_complain (WW_NTH (rows, y), WW_REQUIRED,
                        _ ("%s is ragged: row %d has %d tiles, not %d"), owner, y, count, wanted);
  }
  if (is_chunk && n_rows != WW_CHUNK_ROWS)
    ww_json_complain (rows, WW_REQUIRED, _ ("%s has %d rows, but the last must be row %d"), owner,
                      n_rows, WW_CHUNK_ROWS - 1);
  return ww_json_has_failed (rows) ? NULL : ww_tiles_read (rows, 0);
}
