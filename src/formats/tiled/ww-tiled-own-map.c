/* Reads one map that we exported, and that Tiled may have changed since. */
#include <glib/gi18n.h>

#include "formats/common/ww-record-json.h"
#include "formats/common/ww-repair.h"
#include "formats/tiled/ww-tiled-data.h"
#include "formats/tiled/ww-tiled-private.h"

typedef struct {
  const WwTiledKey *key;
  WwMap *map;
  WwTiles *tiles;
  double side; /* pixels across a tile */
  GArray *doors;
  WwJob *job;
} Reading;

/* A terrain counts on whichever layer it was painted, as the user sees it there. */
static void
read_tiles (const WwJson *json, WwTiledLayer *layer, gpointer data)
{
  const Reading *ctx = data;
  const char *name = layer->entity.name != NULL ? layer->entity.name : "";
  WwTileRect all = ww_tiles_get_rect (ctx->tiles);
  g_autoptr (WwTiles) gids =
      layer->kind == WW_TILED_LAYER_TILES ? ww_tiled_data_read_layer (json, all) : NULL;
  gboolean is_look = g_strv_contains (ww_tiled_look_layers, name),
           is_decoration = g_str_equal (name, WW_TILED_DECORATION_LAYER);
  gboolean has_others = gids == NULL && layer->kind == WW_TILED_LAYER_IMAGE;

  if (gids != NULL) {
    WW_FOR_EACH_TILE (tile, all) {
      int gid = ww_tiles_get (gids, tile), id;

      if (ww_tiled_key_find_terrain (ctx->key, gid, &id))
        ww_tiles_set (ctx->tiles, tile, id);
      else if (is_decoration && ww_tiled_key_find_decoration (ctx->key, gid) != WW_NONE)
        ww_tiles_set_in (ctx->tiles, WW_DECORATION_LAYER, tile,
                         ww_tiled_key_find_decoration (ctx->key, gid));
      else
        has_others |= gid != WW_NONE && !(is_look && ww_tiled_key_has (ctx->key, gid));
    }
  }
  if (has_others)
    ww_job_warn (ctx->job, name,
                 _ ("the layer has things that are neither terrain nor decoration. They are not "
                    "shown, and Write Back leaves them in the file"));
}

/* The tile under its middle. An object that is a tile stands on its position. */
static WwTile
read_tile (const Reading *ctx, const WwJson *object)
{
  double limit = ctx->side * WW_MAX_TILES_SIDE;
  double x = ww_json_number (WW_AT (object, "x"), WW_EXPECTED, -3 * limit, 3 * limit, 0);
  double y = ww_json_number (WW_AT (object, "y"), WW_EXPECTED, -3 * limit, 3 * limit, 0);
  double width = ww_json_number (WW_AT (object, "width"), WW_OPTIONAL, 0, limit, 0);
  double height = ww_json_number (WW_AT (object, "height"), WW_OPTIONAL, 0, limit, 0);

  y += ww_json_exists (WW_AT (object, "gid")) ? -height / 2 : height / 2;
  return (WwTile){ (int) floor ((x + width / 2) / ctx->side), (int) floor (y / ctx->side) };
}

/* The record that its property holds, with its name and the user's properties. */
static gpointer
read_rest (const WwSchema *schema, const WwJson *object)
{
  g_autoptr (WwJsonFile) file =
      ww_json_file_parse_text (ww_tiled_get_text_property (object, WW_TILED_REST));
  WwJson rest = ww_json_file_get_root (file);
  WwEntity *entity = ww_record_read_changes (schema, &rest);
  char **properties = &WW_FIELD_VALUE (char *, entity, ww_schema_find (schema, "properties"));
  g_autofree char *held = *properties;

  *properties = ww_tiled_read_properties (object, ww_tiled_place_keys, held);
  ww_set_text (&entity->name, ww_json_text (WW_AT (object, "name"), WW_OPTIONAL));
  ww_set_text (&entity->description, ww_tiled_get_text_property (object, "description"));
  return entity;
}

/* A copy that was made in Tiled has the id of its original. */
static void
put_entity (WwTable *table, WwEntity *entity, const WwJson *object)
{
  if (entity->id == WW_NONE || entity->id > WW_MAX_ID / (2 * WW_TILED_IDS_APART) ||
      ww_table_find (table, entity->id) != NULL)
    entity->id = table->next_id;
  if (ww_table_count (table) >= WW_MAX_ENTITIES)
    ww_json_exceed (object, WW_MAX_ENTITIES + 1, WW_MAX_ENTITIES);
  ww_table_put (table, entity);
}

static void
read_chunk (const Reading *ctx, const WwJson *object)
{
  WwRegion *region = read_rest (&ww_region_schema, object);
  WwTile chunk = ww_tile_to_chunk (read_tile (ctx, object));

  region->column = chunk.x;
  region->row = chunk.y;
  put_entity (ww_map_edit_table (ctx->map, WW_TABLE_REGIONS), &region->entity, object);
}

static void
read_door (const Reading *ctx, const WwJson *object, int location)
{
  WwJson x = ww_tiled_find_property (object, "targetX"),
         y = ww_tiled_find_property (object, "targetY");
  WwTiledDoor door = { .map = ctx->map,
                       .location = location,
                       .target = g_strdup (ww_tiled_get_text_property (object, "target")) };

  door.arrival.x = ww_json_int (&x, WW_OPTIONAL, WW_NONE, WW_MAX_TILES_SIDE, WW_NONE);
  door.arrival.y = ww_json_int (&y, WW_OPTIONAL, WW_NONE, WW_MAX_TILES_SIDE, WW_NONE);
  if (door.target != NULL)
    g_array_append_val (ctx->doors, door);
}

static void
read_place (const Reading *ctx, const WwJson *object, int layer)
{
  WwLocation *location = read_rest (&ww_location_schema, object);
  const char *class = ww_tiled_get_class (object),
             *shop = ww_tiled_get_text_property (object, "shop");
  int kind = class != NULL ? ww_choices_find (&ww_location_choices, class) : -1;
  int trade = shop != NULL ? ww_choices_find (&ww_shop_choices, shop) : location->shop;
  WwTile tile = read_tile (ctx, object);
  const WwRegion *chunk = ww_tile_map_find_chunk (ctx->map, tile);

  location->kind = kind >= 0 && kind != WW_LOCATION_OBJECT ? kind : WW_LOCATION_PLACE;
  location->shop = trade >= 0 ? trade : WW_SHOP_OTHER;
  location->x = ww_tile_to_point (tile).x;
  location->y = ww_tile_to_point (tile).y;
  if (ww_table_find (ctx->map->regions, location->region) == NULL)
    location->region = chunk != NULL ? chunk->entity.id : WW_NONE;
  ww_set_text (&location->key, ww_tiled_get_text_property (object, "id"));
  ww_set_text (&location->items, ww_tiled_get_text_property (object, "items"));
  ww_set_text (&location->music, ww_tiled_get_text_property (object, "music"));
  put_entity (ww_map_edit_table (ctx->map, WW_TABLE_LOCATIONS), &location->entity, object);
  location->object = ww_json_int (WW_AT (object, "id"), WW_OPTIONAL, 1, WW_MAX_ID, WW_NONE);
  if (location->object == WW_TILED_IDS_APART * location->entity.id + 1)
    location->object = WW_NONE;
  location->layer = layer;
  read_door (ctx, object, location->entity.id);
}

static void
read_chunks (const WwJson *json, WwTiledLayer *layer, gpointer data)
{
  WwJson objects = ww_json_member (json, "objects");

  for (int i = 0; i < ww_json_count (&objects) && !ww_json_has_failed (json); i++)
    if (g_strcmp0 (ww_tiled_get_class (WW_NTH (&objects, i)), "chunk") == 0)
      read_chunk (data, WW_NTH (&objects, i));
}

/* An exit is only there for the game, and follows from its tile. */
static void
read_places (const WwJson *json, WwTiledLayer *layer, gpointer data)
{
  const Reading *ctx = data;
  WwJson objects = ww_json_member (json, "objects");

  for (int i = 0; i < ww_json_count (&objects) && !ww_json_has_failed (json); i++) {
    WwJson object = ww_json_element (&objects, i);
    const char *class = ww_tiled_get_class (&object);

    if (g_strcmp0 (class, "spawn") == 0)
      ww_tile_map_set_spawn (ctx->map, read_tile (ctx, &object));
    else if (g_strcmp0 (class, "chunk") != 0 && g_strcmp0 (class, "exit") != 0)
      read_place (ctx, &object,
                  layer->file_id != WW_TILED_PLACES_LAYER ? MIN (layer->file_id, WW_MAX_ID)
                                                          : WW_NONE);
  }
}

static void
read_map_properties (WwMap *map, const WwTiledFile *file)
{
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);
  g_autofree char *held = info->properties;

  info->properties = ww_tiled_read_properties (&file->root, ww_tiled_map_keys, held);
  ww_set_text (&info->name, ww_tiled_get_text_property (&file->root, "name"));
  ww_set_text (&tile_map->key, ww_tiled_get_text_property (&file->root, "id"));
  g_free (tile_map->file);
  tile_map->file = file->path != NULL ? g_filename_display_basename (file->path) : NULL;
}

void
ww_tiled_read_own_map (const WwTiledFile *file, WwMap *map, const WwRules *rules, GArray *doors,
                       WwJob *job)
{
  static const int fillers[] = { [WW_ROLE_OVERWORLD] = WW_TILE_GRASS,
                                 [WW_ROLE_CITY] = WW_TILE_CITY_FLOOR,
                                 [WW_ROLE_DUNGEON] = WW_TILE_DUNGEON_WALL };
  const WwJson *root = &file->root;
  g_autoptr (WwTiledKey) key = ww_tiled_key_new (file, job);

  ww_tiled_measure (root);

  int columns = ww_json_int (WW_AT (root, "width"), WW_REQUIRED, 1, WW_MAX_TILES_SIDE, 1);
  int rows = ww_json_int (WW_AT (root, "height"), WW_REQUIRED, 1, WW_MAX_TILES_SIDE, 1);
  Reading ctx = { .key = key,
                  .map = map,
                  .doors = doors,
                  .job = job,
                  .side = ww_json_int (WW_AT (root, "tilewidth"), WW_REQUIRED, 1, WW_MAX_IMAGE_SIDE,
                                       1) };

  if (ww_tiled_key_get_first (key) == 0)
    ww_json_complain (WW_AT (root, "tilesets"), WW_REQUIRED,
                      _ ("the tileset that says which tile is which terrain is missing"));
  if (ww_json_has_failed (root))
    return;
  ctx.tiles = ww_tiles_new (columns, rows, fillers[map->tile_map->role]);
  ww_tiled_for_each_layer (root, read_tiles, &ctx);
  ww_map_take_tiles (map, ctx.tiles, rules);
  read_map_properties (map, file);
  ww_tiled_for_each_layer (root, read_chunks, &ctx);
  ww_tiled_for_each_layer (root, read_places, &ctx);

  /* What we add later must not take the id of an object that Tiled added. */
  WwTable *locations = ww_map_edit_table (map, WW_TABLE_LOCATIONS);

  for (int row = 0; row < ww_table_count (locations); row++)
    locations->next_id =
        MAX (locations->next_id,
             ((const WwLocation *) ww_table_at (locations, row))->object / WW_TILED_IDS_APART + 1);
  ww_repair_map (map, root, job);
}
