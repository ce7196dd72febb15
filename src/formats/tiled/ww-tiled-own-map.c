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
  int *highest_added; /* of the ids of the objects that Tiled added */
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
read_rest (const WwSchema *schema, const WwJson *object, const char *const *ours)
{
  g_autoptr (WwJsonFile) file =
      ww_json_file_parse_text (ww_tiled_get_text_property (object, WW_TILED_REST));
  WwJson rest = ww_json_file_get_root (file);
  WwEntity *entity = ww_record_read_changes (schema, &rest);
  char **properties = &WW_FIELD_VALUE (char *, entity, ww_schema_find (schema, "properties"));
  g_autofree char *held = *properties;

  *properties = ww_tiled_read_user_properties (object, ours, held);
  ww_set_text (&entity->name, ww_json_text (WW_AT (object, "name"), WW_OPTIONAL));
  ww_set_text (&entity->description, ww_tiled_get_our_property (object, "description"));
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
  WwRegion *region = read_rest (&ww_region_schema, object, ww_tiled_chunk_keys);
  WwTile chunk = ww_tile_to_chunk (read_tile (ctx, object));

  region->column = chunk.x;
  region->row = chunk.y;
  put_entity (ww_map_edit_table (ctx->map, WW_TABLE_REGIONS), &region->entity, object);
}

/* The file that a place leads to, or NULL. A target that names no map's file is the user's own. */
static const char *
find_target (const WwJson *object)
{
  const char *target = ww_tiled_get_our_property (object, "target");

  if (target == NULL || ww_tiled_find_property (object, "targetX").node != NULL)
    return target;
  return g_regex_match_simple ("\\.(tmj|tmx|json)$", target, G_REGEX_CASELESS, 0) ? target : NULL;
}

/* The id of @object, or WW_NONE if that is the @usual one for its record. */
static int
read_object_id (const Reading *ctx, const WwJson *object, int usual)
{
  int id = ww_json_int (WW_AT (object, "id"), WW_OPTIONAL, 1, WW_MAX_ID, WW_NONE);

  if (id == usual)
    return WW_NONE;
  *ctx->highest_added = MAX (*ctx->highest_added, id);
  return id;
}

static void
read_door (const Reading *ctx, const WwJson *object, int location)
{
  WwJson x = ww_tiled_find_property (object, "targetX"),
         y = ww_tiled_find_property (object, "targetY");
  WwTiledDoor door = { .map = ctx->map,
                       .location = location,
                       .target = g_strdup (find_target (object)) };

  door.arrival.x = ww_json_int (&x, WW_OPTIONAL, WW_NONE, WW_MAX_TILES_SIDE, WW_NONE);
  door.arrival.y = ww_json_int (&y, WW_OPTIONAL, WW_NONE, WW_MAX_TILES_SIDE, WW_NONE);
  g_array_append_val (ctx->doors, door);
}

static void
read_place (const Reading *ctx, const WwJson *object, int layer)
{
  gboolean is_door = find_target (object) != NULL;
  WwLocation *location = read_rest (&ww_location_schema, object,
                                    ww_tiled_place_keys + (is_door ? 0 : WW_TILED_DOOR_KEYS));
  const char *class = ww_tiled_get_class (object),
             *shop = ww_tiled_get_our_property (object, "shop");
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
  ww_set_text (&location->key, ww_tiled_get_our_property (object, "id"));
  ww_set_text (&location->items, ww_tiled_get_our_property (object, "items"));
  ww_set_text (&location->music, ww_tiled_get_our_property (object, "music"));
  ww_set_text (&location->symbol, ww_tiled_get_our_property (object, "symbol"));
  put_entity (ww_map_edit_table (ctx->map, WW_TABLE_LOCATIONS), &location->entity, object);
  location->object = read_object_id (ctx, object, WW_TILED_IDS_APART * location->entity.id + 1);
  location->layer = layer != WW_TILED_PLACES_LAYER ? layer : WW_NONE;
  if (is_door)
    read_door (ctx, object, location->entity.id);
}

/* A tile map begins with those layers off, which would hide what was drawn in Tiled. */
static void
show_if_added (const Reading *ctx, int object, WwLayers layer)
{
  if (object != WW_NONE)
    ((WwView *) ww_map_edit_part (ctx->map, WW_PART_VIEW))->layers |= layer;
}

static void
read_shape (const Reading *ctx, const WwJson *object, int layer)
{
  WwShape *shape = read_rest (&ww_shape_schema, object, ww_tiled_shape_keys);

  if (!ww_tiled_read_shape (shape, object, ctx->side)) {
    ww_record_unref (shape);
    return;
  }
  put_entity (ww_map_edit_table (ctx->map, WW_TABLE_SHAPES), &shape->entity, object);
  shape->object =
      read_object_id (ctx, object, ww_tiled_number_drawing (WW_TABLE_SHAPES, shape->entity.id));
  show_if_added (ctx, shape->object, WW_LAYER (SHAPES));
  shape->layer = layer != WW_TILED_SHAPES_LAYER ? layer : WW_NONE;
}

static void
read_stamp (const Reading *ctx, const WwJson *object, int layer)
{
  WwStamp *stamp = read_rest (&ww_stamp_schema, object, ww_tiled_stamp_keys);

  ww_tiled_read_stamp (stamp, object, ctx->side);
  put_entity (ww_map_edit_table (ctx->map, WW_TABLE_STAMPS), &stamp->entity, object);
  stamp->object =
      read_object_id (ctx, object, ww_tiled_number_drawing (WW_TABLE_STAMPS, stamp->entity.id));
  show_if_added (ctx, stamp->object, WW_LAYER (STAMPS));
  stamp->layer = layer != WW_TILED_SHAPES_LAYER ? layer : WW_NONE;
}

static void
read_object (const Reading *ctx, const WwJson *object, int layer)
{
  WwTableKind kind = ww_tiled_classify_object (object, layer);

  if (kind == WW_TABLE_SHAPES)
    read_shape (ctx, object, layer);
  else if (kind == WW_TABLE_STAMPS)
    read_stamp (ctx, object, layer);
  else
    read_place (ctx, object, layer);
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
read_objects (const WwJson *json, WwTiledLayer *layer, gpointer data)
{
  const Reading *ctx = data;
  WwJson objects = ww_json_member (json, "objects");

  for (int i = 0; i < ww_json_count (&objects) && !ww_json_has_failed (json); i++) {
    WwJson object = ww_json_element (&objects, i);
    const char *class = ww_tiled_get_class (&object);

    if (g_strcmp0 (class, "spawn") == 0)
      ww_tile_map_set_spawn (ctx->map, read_tile (ctx, &object));
    else if (g_strcmp0 (class, "chunk") != 0 && g_strcmp0 (class, "exit") != 0)
      read_object (ctx, &object, MIN (layer->file_id, WW_MAX_ID));
  }
}

static void
read_map_properties (WwMap *map, const WwTiledFile *file)
{
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwTileMapInfo *tile_map = ww_map_edit_part (map, WW_PART_TILE_MAP);
  g_autofree char *held = info->properties;

  info->properties = ww_tiled_read_user_properties (&file->root, ww_tiled_map_keys, held);
  ww_set_text (&info->name, ww_tiled_get_our_property (&file->root, "name"));
  ww_set_text (&tile_map->key, ww_tiled_get_our_property (&file->root, "id"));
  g_free (tile_map->file);
  tile_map->file = file->path != NULL ? g_filename_display_basename (file->path) : NULL;
}

/* What we add later must not take the id of an object that Tiled added. */
static void
pass_added_ids (WwMap *map, int highest)
{
  static const WwTableKind kinds[] = { WW_TABLE_LOCATIONS, WW_TABLE_SHAPES, WW_TABLE_STAMPS };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && highest > 0; i++) {
    WwTable *table = ww_map_edit_table (map, kinds[i]);
    int apart = kinds[i] == WW_TABLE_LOCATIONS ? WW_TILED_IDS_APART : 2 * WW_TILED_IDS_APART;

    table->next_id = MAX (table->next_id, highest / apart + 1);
  }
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
                  .highest_added = &(int){ 0 },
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
  ww_tiled_for_each_layer (root, read_objects, &ctx);
  pass_added_ids (map, *ctx.highest_added);
  ww_repair_map (map, root, job);
}
