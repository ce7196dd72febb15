#include <glib/gi18n.h>

#include "formats/chunks/ww-chunks-private.h"
#include "model/ww-levels.h"

typedef struct {
  WwSnapshot *snapshot;
  WwMap *overworld;
  GHashTable *towns;            /* ids by place, of those with no city yet */
  GHashTable *dungeons, *alike; /* maps by their ids; and by those loosened, or NULL for several */
  WwLevels *levels;             /* once all maps are read */
  WwJob *job;
} Reading;

gboolean
ww_chunks_recognize (const WwJson *root)
{
  return ww_json_is_array (WW_AT (root, "chunks"));
}

static char *
name_spot (WwTile chunk, WwTile local)
{
  return g_strdup_printf ("%d %d %d %d", chunk.x, chunk.y, local.x, local.y);
}

static void
read_places (const Reading *ctx, WwTile chunk, const WwJson *list, WwLocationKind kind)
{
  int count = ww_json_array (list, WW_OPTIONAL, WW_MAX_ENTITIES);

  for (int i = 0; i < count && !ww_json_has_failed (list); i++) {
    WwJson record = ww_json_element (list, i);
    WwLocation *location = ww_chunks_read_place (ctx->overworld, kind, chunk, &record);

    if (location != NULL && kind == WW_LOCATION_BOSS) {
      ww_set_text (&location->key, ww_json_text (WW_AT (&record, "monsterId"), WW_EXPECTED));
    } else if (location != NULL) {
      location->has_shop = ww_json_bool (WW_AT (&record, "hasShop"), WW_OPTIONAL, FALSE);
      g_hash_table_insert (
          ctx->towns, name_spot (chunk, ww_chunks_read_pair (&record, "x", "y", WW_FURTHEST_TILE)),
          location);
    }
  }
}

static void
read_chunk (const Reading *ctx, WwTile chunk, const WwJson *record)
{
  if (!ww_json_object (record, WW_REQUIRED))
    return;

  WwRegion *region = ww_tile_map_add_chunk (ctx->overworld, chunk);
  const char *name = ww_json_text (WW_AT (record, "name"), WW_EXPECTED);
  g_autofree char *owner =
      g_strdup_printf (_ ("chunk %d,%d (“%s”)"), chunk.x, chunk.y, name != NULL ? name : "");
  g_autoptr (WwTiles) tiles = ww_chunks_read_tiles (WW_AT (record, "mapData"), owner, TRUE);
  WwTileRect rect = ww_chunk_get_tiles (chunk);

  ww_set_text (&region->entity.name, name);
  region->imported =
      ww_chunks_keep (record, (const char *const[]){ "mapData", "towns", "bosses", NULL });
  if (tiles == NULL)
    return;
  WW_FOR_EACH_TILE (tile, rect)
    ww_tiles_set (ww_map_edit_tiles (ctx->overworld), tile,
                  ww_tiles_get (tiles, (WwTile){ tile.x - rect.x0, tile.y - rect.y0 }));
  read_places (ctx, chunk, WW_AT (record, "towns"), WW_LOCATION_TOWN);
  read_places (ctx, chunk, WW_AT (record, "bosses"), WW_LOCATION_BOSS);
}

static void
read_overworld (Reading *ctx, const WwJson *root)
{
  WwJson rows = ww_json_member (root, "chunks");
  int n_rows = ww_json_array (&rows, WW_REQUIRED, (WW_MAX_TILES_SIDE - 1) / WW_CHUNK_ROWS);
  int n_columns = n_rows > 0 ? ww_json_array (WW_NTH (&rows, 0), WW_REQUIRED,
                                              WW_MAX_TILES_SIDE / WW_CHUNK_COLUMNS)
                             : 0;
  g_autoptr (WwRules) rules = ww_rules_new ();

  if (n_columns == 0) {
    ww_json_complain (&rows, WW_REQUIRED, _ ("there are no chunks"));
    return;
  }
  ctx->overworld = ww_map_new_tile_map (
      WW_ROLE_OVERWORLD,
      ww_tiles_new (n_columns * WW_CHUNK_COLUMNS, n_rows * WW_CHUNK_ROWS, WW_TILE_GRASS), rules);
  g_ptr_array_add (ctx->snapshot->maps, ctx->overworld);
  ww_set_text (&((WwMapInfo *) ww_map_edit_part (ctx->overworld, WW_PART_INFO))->name, "Overworld");
  ((WwTileMapInfo *) ww_map_edit_part (ctx->overworld, WW_PART_TILE_MAP))->imported =
      ww_chunks_keep (root,
                      (const char *const[]){ "chunks", "cities", "dungeons", "chests", NULL });
  for (int y = 0; y < n_rows; y++) {
    WwJson row = ww_json_element (&rows, y);
    int count = ww_json_array (&row, WW_REQUIRED, G_MAXINT);

    if (count != n_columns)
      ww_json_complain (&row, WW_REQUIRED, _ ("row %d has %d chunks, but row 0 has %d"), y, count,
                        n_columns);
    for (int x = 0; x < count && !ww_json_has_failed (root); x++)
      read_chunk (ctx, (WwTile){ x, y }, WW_NTH (&row, x));
  }
}

static WwLocation *
add_entrance (const Reading *ctx, const WwMap *interior, const WwJson *record)
{
  gboolean is_city = interior->tile_map->role == WW_ROLE_CITY;
  const char *const *keys = ww_interior_keys_for (interior->tile_map->role)->entrance;
  WwTile chunk = ww_chunks_read_pair (record, keys[0], keys[1], WW_FURTHEST_CHUNK);
  WwTile local = ww_chunks_read_pair (record, keys[2], keys[3], WW_FURTHEST_TILE);
  g_autofree char *spot = name_spot (chunk, local);
  WwLocation *entrance = is_city ? g_hash_table_lookup (ctx->towns, spot) : NULL;

  if (entrance != NULL) {
    g_hash_table_remove (ctx->towns, spot);
  } else if ((entrance = ww_chunks_add_place (ctx->overworld, WW_LOCATION_DUNGEON, chunk, local,
                                              record))) {
    ww_set_text (&entrance->entity.name, interior->info->name);
    ww_set_text (&entrance->imported, is_city ? "null" : NULL);
  } else {
    return NULL;
  }
  entrance->kind = is_city ? WW_LOCATION_CITY : WW_LOCATION_DUNGEON;
  entrance->link = interior->info->id;
  return entrance;
}

static void
list_dungeon (const Reading *ctx, WwMap *map)
{
  if (map->tile_map->key == NULL || g_hash_table_contains (ctx->dungeons, map->tile_map->key))
    return;

  char *loose = ww_text_loosen (map->tile_map->key);

  g_hash_table_insert (ctx->dungeons, g_strdup (map->tile_map->key), map);
  g_hash_table_insert (ctx->alike, loose, g_hash_table_contains (ctx->alike, loose) ? NULL : map);
}

static void
read_interior (const Reading *ctx, WwRole role, const WwJson *record)
{
  WwMap *map = ww_chunks_read_level (ctx->snapshot, ctx->overworld, role,
                                     ww_json_text (WW_AT (record, "name"), WW_EXPECTED), record);

  if (map == NULL)
    return;

  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);

  ww_set_text (&tile_map->key, ww_json_text (WW_AT (record, "id"), WW_EXPECTED));

  WwLocation *entrance = add_entrance (ctx, map, record);

  /* The properties of a city are in the record of its town. */
  if (role == WW_ROLE_DUNGEON && entrance != NULL)
    tile_map->imported =
        ww_chunks_keep_with_properties (record, ww_chunks_list_emptied_keys (role), entrance);
  else
    tile_map->imported = ww_chunks_keep (record, ww_chunks_list_emptied_keys (role));
  if (role == WW_ROLE_DUNGEON)
    list_dungeon (ctx, map);
  ww_chunks_read_further_levels (ctx->snapshot, map, record);
}

static void
read_interiors (const Reading *ctx, WwRole role, const WwJson *list)
{
  int count = ww_json_array (list, WW_OPTIONAL, WW_MAX_MAPS - ww_snapshot_count (ctx->snapshot));

  for (int i = 0; i < count && !ww_json_has_failed (list); i++) {
    if (ww_snapshot_count (ctx->snapshot) >= WW_MAX_MAPS)
      ww_json_exceed (list, WW_MAX_MAPS + 1, WW_MAX_MAPS);
    else if (ww_json_object (WW_NTH (list, i), WW_REQUIRED))
      read_interior (ctx, role, WW_NTH (list, i));
  }
}

/* The dungeon that a chest names. NULL, with a warning, if there is none. */
static WwMap *
find_dungeon (const Reading *ctx, const WwJson *reference)
{
  const char *id = ww_json_text (reference, WW_OPTIONAL);
  g_autofree char *loose = id != NULL ? ww_text_loosen (id) : NULL;
  WwMap *map = id != NULL ? g_hash_table_lookup (ctx->dungeons, id) : NULL;

  if (map != NULL)
    return map;
  map = id != NULL ? g_hash_table_lookup (ctx->alike, loose) : NULL;
  ww_json_warn (reference, map != NULL ? _ ("it differs from a dungeon’s id only in case, spaces "
                                            "or accents, so that dungeon is used")
                                       : _ ("there is no such dungeon, so the chest is unplaced"));
  return map;
}

/* A chest's record names no floor. It is on the first that has a chest there, or else on the top.
 */
static WwMap *
find_floor (const Reading *ctx, const WwMap *dungeon, const WwJson *record)
{
  const GPtrArray *floors = ww_levels_list (ctx->levels, dungeon->info->id);
  WwTile tile = ww_chunks_read_pair (record, "x", "y", WW_FURTHEST_TILE);

  for (guint i = 0; i < floors->len; i++) {
    WwMap *map = floors->pdata[i];

    if (ww_tiles_get (map->ground.tiles, tile) == WW_TILE_CHEST &&
        ww_tile_map_find_location (map, tile) == NULL)
      return map;
  }
  return floors->pdata[0];
}

static void
read_chest (const Reading *ctx, const WwJson *record)
{
  WwJson where = ww_json_member (record, "location");
  gboolean outside =
      g_strcmp0 (ww_json_text (WW_AT (&where, "type"), WW_EXPECTED), "overworld") == 0;
  WwMap *map = outside ? ctx->overworld : find_dungeon (ctx, WW_AT (&where, "dungeonId"));

  if (map != NULL && !outside)
    map = find_floor (ctx, map, record);

  WwTile chunk = outside ? ww_chunks_read_pair (&where, "chunkX", "chunkY", WW_FURTHEST_CHUNK)
                         : (WwTile){ 0, 0 };
  WwLocation *chest =
      ww_chunks_read_place (map != NULL ? map : ctx->overworld, WW_LOCATION_CHEST, chunk, record);

  if (chest == NULL)
    return;
  ww_set_text (&chest->key, ww_json_text (WW_AT (record, "id"), WW_EXPECTED));
  ww_set_text (&chest->items, ww_json_text (WW_AT (record, "itemId"), WW_EXPECTED));
  chest->source = record->index;
  if (map == NULL) {
    chest->unplaced = TRUE;
    chest->region = WW_NONE;
  }
}

static void
note_strange_ids (const Reading *ctx)
{
  g_autofree guint8 *seen = g_new0 (guint8, WW_MAX_TILE_ID + 1);
  WwTileMapInfo *tile_map = ww_map_edit_part (ctx->overworld, WW_PART_TILE_MAP);

  for (int i = 0; i < ww_snapshot_count (ctx->snapshot); i++) {
    const WwTiles *tiles = ww_snapshot_at (ctx->snapshot, i)->ground.tiles;
    WwTileRect all = ww_tiles_get_rect (tiles);

    WW_FOR_EACH_TILE (tile, all)
      seen[ww_tiles_get (tiles, tile)] = TRUE;
  }
  for (int id = WW_TILE_DUNGEON_BOSS + 1; id <= WW_MAX_TILE_ID; id++) {
    g_autofree char *place = seen[id] ? g_strdup_printf (_ ("terrain %d"), id) : NULL;

    if (seen[id] && id >= WW_FIRST_OWN_TILE && ww_tile_kind_find (id) != NULL)
      tile_map->foreign |= 1 << (id - WW_FIRST_OWN_TILE);
    else if (seen[id])
      ww_job_warn (ctx->job, place,
                   _ ("it is unknown, so it is drawn as its number and counts as walkable"));
  }
}

WwSnapshot *
ww_chunks_read (const WwJson *root, WwJob *job, GError **error)
{
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_new (NULL);
  g_autoptr (GHashTable) towns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                         dungeons = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                         alike = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reading reading = { .snapshot = snapshot,
                      .overworld = NULL,
                      .towns = towns,
                      .dungeons = dungeons,
                      .alike = alike,
                      .job = job };
  WwJson chests = ww_json_member (root, "chests");

  read_overworld (&reading, root);
  if (reading.overworld != NULL) {
    read_interiors (&reading, WW_ROLE_CITY, WW_AT (root, "cities"));
    read_interiors (&reading, WW_ROLE_DUNGEON, WW_AT (root, "dungeons"));
    reading.levels = ww_levels_new (snapshot);
    for (int i = 0, count = ww_json_array (&chests, WW_OPTIONAL, G_MAXINT);
         i < count && !ww_json_has_failed (root); i++)
      read_chest (&reading, WW_NTH (&chests, i));
    ww_levels_free (reading.levels);
    note_strange_ids (&reading);
  }
  ww_snapshot_update_interiors (snapshot);
  return ww_json_file_finish (root->file, error) ? g_steal_pointer (&snapshot) : NULL;
}
