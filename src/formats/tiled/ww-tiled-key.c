/* Our own tileset says what its tiles stand for, so that it can be read however it was laid out. */
#include "formats/tiled/ww-tiled-private.h"

#define NO_TERRAIN (-2)
#define MOST_TILES 65536

struct WwTiledKey {
  WwTiledFile *external; /* if the user has moved it to a file of its own */
  WwJson tileset;
  int first, count;
  int first_square; /* of the user's sheet */
  int n_squares;
  int *terrains, *decorations;
};

static int
get_number (const WwJson *owner, const char *name, int min, int max, int fallback)
{
  WwJson value = ww_tiled_find_property (owner, name);

  return ww_json_int (&value, WW_OPTIONAL, min, max, fallback);
}

static void
find_tileset (WwTiledKey *key, const WwTiledFile *file, WwJob *job)
{
  WwJson list = ww_json_member (&file->root, "tilesets");

  for (int i = 0; i < MIN (ww_json_count (&list), WW_MAX_TILESETS); i++) {
    WwJson entry = ww_json_element (&list, i), source = ww_json_member (&entry, "source");
    g_autoptr (WwTiledFile) external =
        ww_json_exists (&source) ? ww_tiled_open_source (file->path, &source, job) : NULL;
    WwJson tileset = external != NULL ? external->root : entry;

    if (ww_tiled_find_property (&tileset, "sheetSquares").node == NULL)
      continue;
    key->external = g_steal_pointer (&external);
    key->tileset = (WwJson){ .file = tileset.file, .node = tileset.node };
    key->first = ww_json_int (WW_AT (&entry, "firstgid"), WW_REQUIRED, 1, WW_FIRST_IMAGE_ID, 1);
    key->count = ww_json_int (WW_AT (&tileset, "tilecount"), WW_EXPECTED, 0, MOST_TILES, 0);
    return;
  }
}

WwTiledKey *
ww_tiled_key_new (const WwTiledFile *file, WwJob *job)
{
  g_return_val_if_fail (file != NULL, NULL);

  WwTiledKey *key = g_new0 (WwTiledKey, 1);

  key->tileset.file = file->root.file;
  find_tileset (key, file, job);
  key->first_square = get_number (&key->tileset, "sheetStart", 0, MOST_TILES, 0);
  key->n_squares = get_number (&key->tileset, "sheetSquares", 0, WW_MAX_SQUARES, 0);
  key->terrains = g_new0 (int, key->count + 1);
  key->decorations = g_new0 (int, key->count + 1);
  for (int i = 0; i <= key->count; i++) {
    key->terrains[i] = NO_TERRAIN;
    key->decorations[i] = i >= key->first_square && i < key->first_square + key->n_squares
                              ? i - key->first_square
                              : WW_NONE;
  }

  WwJson tiles = ww_json_member (&key->tileset, "tiles");

  for (int i = 0; i < ww_json_count (&tiles); i++) {
    WwJson tile = ww_json_element (&tiles, i);
    int index = ww_json_int (WW_AT (&tile, "id"), WW_EXPECTED, 0, key->count, key->count);
    int decoration = get_number (&tile, "decoration", 0, WW_MAX_TILE_ID - WW_MAX_SQUARES, WW_NONE);

    key->terrains[index] = get_number (&tile, "terrain", WW_NONE, WW_MAX_TILE_ID, NO_TERRAIN);
    if (decoration != WW_NONE)
      key->decorations[index] = WW_MAX_SQUARES + decoration;
  }
  return key;
}

void
ww_tiled_key_free (WwTiledKey *key)
{
  g_clear_pointer (&key->external, ww_tiled_file_free);
  g_free (key->terrains);
  g_free (key->decorations);
  g_free (key);
}

int
ww_tiled_key_get_first (const WwTiledKey *key)
{
  return key->first;
}

const char *
ww_tiled_key_get_image (const WwTiledKey *key)
{
  return ww_json_text (WW_AT (&key->tileset, "image"), WW_OPTIONAL);
}

gboolean
ww_tiled_key_has (const WwTiledKey *key, int gid)
{
  return gid != WW_NONE && (gid & WW_GID_MASK) >= key->first &&
         (gid & WW_GID_MASK) - key->first < key->count;
}

gboolean
ww_tiled_key_find_terrain (const WwTiledKey *key, int gid, int *id)
{
  *id = ww_tiled_key_has (key, gid) ? key->terrains[(gid & WW_GID_MASK) - key->first] : NO_TERRAIN;
  return *id != NO_TERRAIN;
}

int
ww_tiled_key_find_decoration (const WwTiledKey *key, int gid)
{
  return ww_tiled_key_has (key, gid) ? key->decorations[(gid & WW_GID_MASK) - key->first] : WW_NONE;
}

void
ww_tiled_key_read_rules (const WwTiledKey *key, WwRules *rules)
{
  WwJson tiles = ww_json_member (&key->tileset, "tiles");

  for (int i = 0; i < ww_json_count (&tiles); i++) {
    WwJson tile = ww_json_element (&tiles, i);
    WwJson walkable = ww_tiled_find_property (&tile, "walkable"),
           encounter = ww_tiled_find_property (&tile, "encounter");
    int id = get_number (&tile, "terrain", WW_NONE, WW_MAX_TILE_ID, WW_NONE);

    if (id == WW_NONE)
      continue;

    g_autoptr (WwTileRule) old = ww_rules_get_terrain (rules, id), rule = ww_record_copy (old);

    rule->walkable = ww_json_bool (&walkable, WW_OPTIONAL, rule->walkable);
    rule->encounter = ww_json_number (&encounter, WW_OPTIONAL, 0, 1, rule->encounter);
    g_free (rule->properties);
    rule->properties =
        ww_tiled_read_user_properties (&tile, ww_tiled_terrain_keys, old->properties);
    if (!ww_record_equal (rule, old))
      ww_table_put (rules->terrains, g_steal_pointer (&rule));
  }
}
