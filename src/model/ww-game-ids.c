#include "model/ww-game-ids.h"

/* The words of @name in small ASCII letters, with an underscore between them or in camel case. NULL
 * if it has none. */
static char *
make_slug (const char *name, gboolean in_camel_case)
{
  g_autofree char *ascii = g_str_to_ascii (name != NULL ? name : "", "C");
  GString *slug = g_string_new (NULL);
  gboolean is_new_word = FALSE;

  for (const char *c = ascii; *c != '\0'; c++) {
    if (!g_ascii_isalnum (*c)) {
      is_new_word |= slug->len > 0 && *c != '\'';
      continue;
    }
    if (is_new_word && !in_camel_case)
      g_string_append_c (slug, '_');
    g_string_append_c (
        slug, (char) (is_new_word && in_camel_case ? g_ascii_toupper (*c) : g_ascii_tolower (*c)));
    is_new_word = FALSE;
  }
  return g_string_free (slug, slug->len == 0);
}

char *
ww_name_after_game_id (const char *id)
{
  g_return_val_if_fail (id != NULL, NULL);

  GString *name = g_string_new (NULL);

  for (const char *c = id; *c != '\0'; c++) {
    if (c > id && g_ascii_isupper (*c) && g_ascii_islower (c[-1]))
      g_string_append_c (name, ' ');
    if (*c == '_')
      g_string_append_c (name, ' ');
    else
      g_string_append_c (name, (char) (c == id || c[-1] == '_' ? g_ascii_toupper (*c) : *c));
  }
  return g_string_free (name, FALSE);
}

static gboolean
has_game_id (const WwLocation *location)
{
  return location->kind == WW_LOCATION_CHEST || location->kind == WW_LOCATION_BOSS;
}

/* A chest with no name is called after its map. */
static const char *
get_name (const WwMap *map, const WwLocation *location)
{
  if (location->entity.name != NULL || location->kind != WW_LOCATION_CHEST)
    return location->entity.name;
  return map->info->name;
}

static gboolean
is_stale (const char *key, const char *key_name, const char *name)
{
  return key == NULL || g_strcmp0 (key_name, name) != 0;
}

/* Every id of the document but the one that is the string @own. */
static GHashTable *
list_ids (const WwSnapshot *snapshot, const char *own)
{
  GHashTable *ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (map->tile_map->key != NULL && map->tile_map->key != own)
      g_hash_table_add (ids, map->tile_map->key);
    for (int row = 0; row < ww_table_count (map->locations); row++) {
      const WwLocation *location = ww_table_at (map->locations, row);

      if (location->key != NULL && location->key != own)
        g_hash_table_add (ids, location->key);
    }
  }
  return ids;
}

static void
set_unique (char **key, const WwSnapshot *snapshot, const char *wanted)
{
  g_autoptr (GHashTable) taken = list_ids (snapshot, *key);

  ww_set_text (key, wanted);
  for (int number = 2; g_hash_table_contains (taken, *key); number++) {
    g_free (*key);
    *key = g_strdup_printf ("%s_%d", wanted, number);
  }
}

static WwMap *
edit_map (WwSnapshot *snapshot, int index)
{
  g_autoptr (WwMap) old = snapshot->maps->pdata[index];

  return snapshot->maps->pdata[index] = ww_map_copy (old);
}

static void
update_map (WwSnapshot *snapshot, int index)
{
  WwMap *map = edit_map (snapshot, index);
  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);
  gboolean is_city = tile_map->role == WW_ROLE_CITY;
  g_autofree char *slug = make_slug (map->info->name, FALSE), *wanted = NULL;

  if (slug == NULL)
    wanted = g_strdup_printf ("%s_%d", is_city ? "city" : "dungeon", map->info->id);
  else
    wanted = g_strconcat (slug, is_city && !g_str_has_suffix (slug, "city") ? "_city" : "", NULL);
  set_unique (&tile_map->key, snapshot, wanted);
  ww_set_text (&tile_map->key_name, map->info->name);
}

/* Many bosses may be the same monster. */
static void
update_location (WwSnapshot *snapshot, int index, int id)
{
  WwMap *map = edit_map (snapshot, index);
  WwLocation *location = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, id);
  g_autofree char *slug = make_slug (get_name (map, location), location->kind == WW_LOCATION_BOSS);

  ww_set_text (&location->key_name, get_name (map, location));
  if (location->kind == WW_LOCATION_BOSS) {
    ww_set_text (&location->key, slug != NULL ? slug : "boss");
    return;
  }

  g_autofree char *wanted = slug != NULL && strstr (slug, "chest") == NULL
                                ? g_strconcat (slug, "_chest", NULL)
                                : g_strdup (slug);

  set_unique (&location->key, snapshot, wanted != NULL ? wanted : "chest");
}

void
ww_snapshot_update_game_ids (WwSnapshot *snapshot)
{
  g_return_if_fail (snapshot != NULL);

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (ww_map_get_tiles (map) == NULL)
      continue;
    if (map->tile_map->key_follows &&
        is_stale (map->tile_map->key, map->tile_map->key_name, map->info->name))
      update_map (snapshot, i);
    for (int row = 0; row < ww_table_count (ww_snapshot_at (snapshot, i)->locations); row++) {
      const WwLocation *location = ww_table_at (ww_snapshot_at (snapshot, i)->locations, row);

      if (location->key_follows && has_game_id (location) &&
          is_stale (location->key, location->key_name,
                    get_name (ww_snapshot_at (snapshot, i), location)))
        update_location (snapshot, i, location->entity.id);
    }
  }
}

void
ww_map_let_game_ids_follow (WwMap *map)
{
  g_return_if_fail (map != NULL);

  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);

  tile_map->key_follows = TRUE;
  ww_set_text (&tile_map->key_name, map->info->name);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    if (!has_game_id (ww_table_at (map->locations, row)))
      continue;

    WwLocation *location =
        ww_map_edit_entity (map, WW_TABLE_LOCATIONS, ww_table_id_at (map->locations, row));

    location->key_follows = TRUE;
    ww_set_text (&location->key_name, get_name (map, location));
  }
}

void
ww_location_drop_game_id (WwLocation *location)
{
  g_return_if_fail (location != NULL);

  if (location->kind != WW_LOCATION_CHEST)
    return;
  ww_set_text (&location->key, NULL);
  location->key_follows = TRUE;
  location->source = WW_NONE;
}

void
ww_map_drop_game_ids (WwMap *map)
{
  g_return_if_fail (map != NULL);

  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);

  tile_map->key_follows = tile_map->key != NULL;
  ww_set_text (&tile_map->key, NULL);
  ww_set_text (&tile_map->file, NULL);
  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (((const WwLocation *) ww_table_at (map->locations, row))->kind == WW_LOCATION_CHEST)
      ww_location_drop_game_id (
          ww_map_edit_entity (map, WW_TABLE_LOCATIONS, ww_table_id_at (map->locations, row)));
}
