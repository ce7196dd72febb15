/* The JSON of a map of ours. The first layer is the map as a game wants it: each tile is its
 * terrain. Those above it are the sprite layers that we draw instead, and the places, shapes
 * and stamps are objects. Whatever else a record has goes into one property, so that it opens again
 * as it was. */
#include "export/games/ww-tiled-world.h"
#include "formats/common/ww-record-json.h"
#include "formats/tiled/ww-tiled-properties.h"
#include "formats/tiled/ww-tiled.h"
#include "formats/wwmap/ww-wwmap.h"
#include "generate/stock/ww-encounters.h"
#include "generate/stock/ww-stock-tables.h"
#include "model/ww-lore.h"

#define CHUNKS_LAYER (WW_TILED_PLACES_LAYER + 1)
#define DECORATION_LAYER (CHUNKS_LAYER + 1)
#define MOST_EXITS 1000 /* on one map */

/* The ids of objects leave these remainders, so that none changes when another is added. */
enum {
  EXIT_ID,
  PLACE_ID,
  CHUNK_ID,
  SPAWN_ID, /* The higher ids with this remainder are those of shapes and stamps. */
};

static const WwTableKind object_tables[] = { WW_TABLE_LOCATIONS, WW_TABLE_SHAPES, WW_TABLE_STAMPS };

typedef struct {
  const WwTiledWorld *world;
  const WwMap *map;
  WwJsonWriter *writer;
  GHashTable *kept_ids; /* the ids from Tiled that shapes and stamps have been written with */
} Writing;

typedef struct {
  int id;
  const char *name, *type;
  WwTileRect rect;
} Object;

static void
begin_layer (WwJsonWriter *writer, int id, const char *name, const char *type, gboolean visible)
{
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_int (ww_json_write_key (writer, "id"), id);
  ww_json_write_text (ww_json_write_key (writer, "name"), name);
  ww_json_write_text (ww_json_write_key (writer, "type"), type);
  ww_json_write_bool (ww_json_write_key (writer, "visible"), visible);
  ww_json_write_members (writer, "\"opacity\":1,\"x\":0,\"y\":0");
}

static void
begin_object (WwJsonWriter *writer, int id, const char *name, const char *type)
{
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_int (ww_json_write_key (writer, "id"), id);
  ww_json_write_text (ww_json_write_key (writer, "name"), name != NULL ? name : "");
  ww_json_write_text (ww_json_write_key (writer, "type"), type);
}

static void
end_object (WwJsonWriter *writer, const WwTiledProperties *properties)
{
  ww_json_write_bool (ww_json_write_key (writer, "visible"), TRUE);
  if (properties != NULL)
    ww_tiled_properties_write (ww_json_write_key (writer, "properties"), properties);
  ww_json_end (writer);
}

static void
write_object (const Writing *ctx, Object object, const WwTiledProperties *properties)
{
  WwJsonWriter *writer = ctx->writer;
  gint64 side = ctx->world->side;

  begin_object (writer, object.id, object.name, object.type);
  ww_json_write_int (ww_json_write_key (writer, "x"), side * object.rect.x0);
  ww_json_write_int (ww_json_write_key (writer, "y"), side * object.rect.y0);
  ww_json_write_int (ww_json_write_key (writer, "width"),
                     side * (object.rect.x1 - object.rect.x0 + 1));
  ww_json_write_int (ww_json_write_key (writer, "height"),
                     side * (object.rect.y1 - object.rect.y0 + 1));
  ww_json_write_int (ww_json_write_key (writer, "rotation"), 0);
  end_object (writer, properties);
}

static int
number_object (int id, int remainder)
{
  return id % (WW_MAX_ID / WW_TILED_IDS_APART) * WW_TILED_IDS_APART + remainder;
}

/* Moves a text of a record into a property. */
static void
move_text (WwTiledProperties *properties, const char *name, char **member)
{
  ww_tiled_properties_add_text (properties, name, "string", *member);
  g_clear_pointer (member, g_free);
}

/* Moves the user's properties too. This comes after ours, which keep their names. */
static void
add_rest (const Writing *ctx, WwTiledProperties *properties, WwEntity *rest, char **members,
          const char *const *ours)
{
  move_text (properties, "description", &rest->description);
  ww_tiled_properties_add_users (properties, *members, ours, ctx->world->job,
                                 rest->name != NULL ? rest->name : ww_map_get_title (ctx->map));
  g_clear_pointer (members, g_free);
  g_clear_pointer (&rest->name, g_free);

  g_autofree char *text = ww_record_format_changes (rest);

  ww_tiled_properties_add_text (properties, WW_TILED_REST, "string", text);
}

static void
add_target (const Writing *ctx, WwTiledProperties *properties, int map, WwTile arrival)
{
  ww_tiled_properties_add_text (properties, "target", "file",
                                ww_tiled_world_get_name (ctx->world, map));
  ww_json_write_int (ww_tiled_properties_add (properties, "targetX", "int"), arrival.x);
  ww_json_write_int (ww_tiled_properties_add (properties, "targetY", "int"), arrival.y);
}

static void
write_place (const Writing *ctx, const WwLocation *location)
{
  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
  g_autoptr (WwLocation) rest = ww_record_copy (location);
  WwTile tile = ww_location_get_tile (location), arrival;
  const WwRegion *chunk = ww_tile_map_find_chunk (ctx->map, tile);

  if (ww_tiled_world_get_name (ctx->world, location->link) != NULL) {
    ww_location_find_arrival (location, ww_snapshot_find (ctx->world->snapshot, location->link),
                              &arrival);
    add_target (ctx, properties, location->link, arrival);
  }
  move_text (properties, "id", &rest->key);
  move_text (properties, "items", &rest->items);
  move_text (properties, "music", &rest->music);
  move_text (properties, "symbol", &rest->symbol);
  if (location->kind == WW_LOCATION_SHOP) {
    ww_tiled_properties_add_text (properties, "shop", "string",
                                  ww_choices_id (&ww_shop_choices, location->shop));
    rest->shop = WW_SHOP_GENERAL;
  }
  if (chunk != NULL && chunk->entity.id == location->region)
    rest->region = WW_NONE;
  rest->kind = WW_LOCATION_PLACE;
  rest->x = rest->y = 0;
  rest->object = rest->layer = WW_NONE;
  add_rest (ctx, properties, &rest->entity, &rest->properties, ww_tiled_place_keys);
  write_object (ctx,
                (Object){ .id = location->object != WW_NONE
                                    ? location->object
                                    : number_object (location->entity.id, PLACE_ID),
                          .name = location->entity.name,
                          .type = ww_choices_id (&ww_location_choices, location->kind),
                          .rect = ww_tile_rect_around (tile, 0) },
                properties);
}

/* A duplicate of a shape or a stamp has the @object of its original, and cannot use it too. */
static int
number_drawing (const Writing *ctx, WwTableKind kind, int id, int object)
{
  if (object != WW_NONE && g_hash_table_add (ctx->kept_ids, GINT_TO_POINTER (object)))
    return object;
  return ww_tiled_number_drawing (kind, id);
}

/* The rows of a zone's own encounter table, as they were typed. The caller frees them. */
static char *
dup_encounters (const WwMap *map, const WwShape *zone)
{
  g_autofree char *name =
      zone->kind == WW_SHAPE_ZONE ? ww_encounters_name_table (zone->entity.name) : NULL;
  g_autoptr (WwRandomTables) tables = name != NULL && map->lore->tables != NULL
                                          ? ww_stock_tables_read (map->lore->tables, NULL)
                                          : NULL;
  int first, last;

  if (tables == NULL || !ww_random_tables_find_lines (tables, name, &first, &last))
    return NULL;

  g_auto (GStrv) lines = g_strsplit (map->lore->tables, "\n", last + 1);
  GString *rows = g_string_new (NULL);

  /* The first line is the table's name. */
  for (int i = first; i < MIN (last, (int) g_strv_length (lines)); i++)
    if (*g_strstrip (lines[i]) != '\0')
      g_string_append_printf (rows, rows->len > 0 ? "\n%s" : "%s", lines[i]);
  return g_string_free (rows, FALSE);
}

static void
write_shape (const Writing *ctx, const WwShape *shape)
{
  begin_object (ctx->writer, number_drawing (ctx, WW_TABLE_SHAPES, shape->entity.id, shape->object),
                shape->entity.name, ww_choices_id (&ww_shape_choices, shape->kind));

  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
  g_autoptr (WwShape) rest = ww_tiled_write_shape (shape, ctx->world->side, ctx->writer);
  g_autofree char *encounters = dup_encounters (ctx->map, shape);

  ww_tiled_properties_add_text (properties, "encounters", "string", encounters);
  add_rest (ctx, properties, &rest->entity, &rest->properties, ww_tiled_shape_keys);
  end_object (ctx->writer, properties);
}

static void
write_stamp (const Writing *ctx, const WwStamp *stamp)
{
  begin_object (ctx->writer, number_drawing (ctx, WW_TABLE_STAMPS, stamp->entity.id, stamp->object),
                stamp->entity.name, "stamp");

  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
  g_autoptr (WwStamp) rest = ww_tiled_write_stamp (stamp, ctx->world->side, ctx->writer);

  move_text (properties, "symbol", &rest->symbol);
  add_rest (ctx, properties, &rest->entity, &rest->properties, ww_tiled_stamp_keys);
  end_object (ctx->writer, properties);
}

/* The id of the layer that a place, a shape or a stamp is written on. */
static int
get_layer (WwTableKind kind, gconstpointer entity)
{
  const WwRecord *record = entity;
  int layer = WW_FIELD_VALUE (int, entity, ww_schema_find (record->schema, "layer"));

  if (layer != WW_NONE)
    return layer;
  return kind == WW_TABLE_LOCATIONS ? WW_TILED_PLACES_LAYER : WW_TILED_SHAPES_LAYER;
}

static void
write_entities (const Writing *ctx, int layer)
{
  for (gsize i = 0; i < G_N_ELEMENTS (object_tables); i++) {
    WwTableKind kind = object_tables[i];

    for (int row = 0; row < ww_table_count (ctx->map->tables[kind]); row++) {
      gconstpointer entity = ww_table_at (ctx->map->tables[kind], row);

      if (get_layer (kind, entity) != layer)
        continue;
      if (kind == WW_TABLE_STAMPS)
        write_stamp (ctx, entity);
      else if (kind == WW_TABLE_SHAPES && ((const WwShape *) entity)->points != NULL)
        write_shape (ctx, entity);
      else if (kind == WW_TABLE_LOCATIONS && !((const WwLocation *) entity)->unplaced)
        write_place (ctx, entity);
    }
  }
}

/* Every exit tile leads to the entrance of its city or dungeon. */
static void
write_exits (const Writing *ctx)
{
  const WwMap *first = ww_levels_get_first (ctx->world->levels, ctx->map->info->id);
  const WwMap *outside =
      first != NULL ? ww_snapshot_find (ctx->world->snapshot, first->info->parent) : NULL;

  if (outside == NULL || ww_tiled_world_get_name (ctx->world, outside->info->id) == NULL)
    return;

  g_autoptr (GHashTable) entrances = ww_tile_map_list_entrances (outside);
  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
  const WwLocation *entrance = g_hash_table_lookup (entrances, GINT_TO_POINTER (first->info->id));
  WwTileRect all = ww_tiles_get_rect (ctx->map->ground.tiles);
  int count = 0;

  if (entrance == NULL)
    return;
  add_target (ctx, properties, outside->info->id, ww_location_get_tile (entrance));
  WW_FOR_EACH_TILE (tile, all)
    if (ww_tile_is_exit (ww_tiles_get (ctx->map->ground.tiles, tile)) && ++count <= MOST_EXITS)
      write_object (ctx,
                    (Object){ .id = number_object (count, EXIT_ID),
                              .type = "exit",
                              .rect = ww_tile_rect_around (tile, 0) },
                    properties);
}

static void
write_chunk (const Writing *ctx, const WwRegion *chunk)
{
  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
  WwRegion *rest = ww_record_copy (chunk);

  rest->column = rest->row = 0;
  ww_tiled_properties_add_text (properties, "music", "string",
                                ww_profile_get_music (ww_tile_map_get_profile (ctx->map, chunk)));
  add_rest (ctx, properties, &rest->entity, &rest->properties, ww_tiled_chunk_keys);
  ww_record_unref (rest);
  write_object (ctx,
                (Object){ .id = number_object (chunk->entity.id, CHUNK_ID),
                          .name = chunk->entity.name,
                          .type = "chunk",
                          .rect = ww_chunk_get_tiles ((WwTile){ chunk->column, chunk->row }) },
                properties);
}

/* All but the shapes are hidden, or their boxes would be drawn over the map. */
static void
begin_objects (WwJsonWriter *writer, int id, const char *name)
{
  begin_layer (writer, id, name, "objectgroup", id == WW_TILED_SHAPES_LAYER);
  ww_json_begin_array (ww_json_write_key (writer, "objects"), WW_JSON_LINES);
}

static void
end_objects (WwJsonWriter *writer)
{
  ww_json_end (writer);
  ww_json_end (writer);
}

/* The user may have added layers in Tiled. Returns the id for another layer. */
static int
write_added_layers (const Writing *ctx)
{
  g_autoptr (GHashTable) written = g_hash_table_new (NULL, NULL);
  int next_id = WW_TILED_SHAPES_LAYER + 1;

  g_hash_table_add (written, GINT_TO_POINTER (WW_TILED_PLACES_LAYER));
  g_hash_table_add (written, GINT_TO_POINTER (CHUNKS_LAYER));
  g_hash_table_add (written, GINT_TO_POINTER (WW_TILED_SHAPES_LAYER));
  for (gsize i = 0; i < G_N_ELEMENTS (object_tables); i++) {
    const WwTable *table = ctx->map->tables[object_tables[i]];

    for (int row = 0; row < ww_table_count (table); row++) {
      int layer = get_layer (object_tables[i], ww_table_at (table, row));

      if (!g_hash_table_add (written, GINT_TO_POINTER (layer)))
        continue;
      begin_objects (ctx->writer, layer, "Objects");
      write_entities (ctx, layer);
      end_objects (ctx->writer);
      next_id = MAX (next_id, layer + 1);
    }
  }
  return next_id;
}

static void
write_object_layers (const Writing *ctx)
{
  const WwMap *map = ctx->map;

  begin_objects (ctx->writer, WW_TILED_PLACES_LAYER, "Places");
  if (map->tile_map->has_spawn)
    write_object (ctx,
                  (Object){ .id = SPAWN_ID,
                            .type = "spawn",
                            .rect = ww_tile_rect_around (
                                (WwTile){ map->tile_map->spawn_x, map->tile_map->spawn_y }, 0) },
                  NULL);
  write_exits (ctx);
  write_entities (ctx, WW_TILED_PLACES_LAYER);
  end_objects (ctx->writer);
  begin_objects (ctx->writer, CHUNKS_LAYER, "Chunks");
  for (int row = 0; row < ww_table_count (map->regions); row++)
    if (!((const WwRegion *) ww_table_at (map->regions, row))->unplaced)
      write_chunk (ctx, ww_table_at (map->regions, row));
  write_entities (ctx, CHUNKS_LAYER);
  end_objects (ctx->writer);
  begin_objects (ctx->writer, WW_TILED_SHAPES_LAYER, WW_TILED_SHAPES_NAME);
  write_entities (ctx, WW_TILED_SHAPES_LAYER);
  end_objects (ctx->writer);
}

static void
write_layers (const Writing *ctx)
{
  const WwTiles *tiles = ctx->map->ground.tiles;
  WwJsonWriter *writer = ctx->writer;

  ww_json_begin_array (ww_json_write_key (writer, "layers"), WW_JSON_LINES);
  begin_layer (writer, 1, WW_TILED_TERRAIN_LAYER, "tilelayer", TRUE);
  ww_json_end (writer);
  for (int i = 0;
       ww_tiled_look_layers[i] != NULL && tiles->columns * tiles->rows <= WW_MOST_LOOK_TILES; i++) {
    begin_layer (writer, 2 + i, ww_tiled_look_layers[i], "tilelayer", TRUE);
    ww_json_write_bool (ww_json_write_key (writer, "locked"), TRUE);
    ww_json_end (writer);
  }
  begin_layer (writer, DECORATION_LAYER, WW_TILED_DECORATION_LAYER, "tilelayer", TRUE);
  ww_json_end (writer);
  write_object_layers (ctx);

  int next_id = write_added_layers (ctx);

  ww_json_end (writer);
  ww_json_write_int (ww_json_write_key (writer, "nextlayerid"), next_id);
}

/* Only what is unplaced has no object. */
static void
keep_unplaced (WwMap *rest, WwTableKind kind)
{
  const WwTable *all = rest->tables[kind];
  g_autoptr (WwTable) kept = ww_table_new (all->schema);
  const WwField *unplaced = ww_schema_find (all->schema, "unplaced");

  for (int row = 0; row < ww_table_count (all); row++)
    if (WW_FIELD_VALUE (gboolean, ww_table_at (all, row), unplaced))
      ww_table_put (kept, ww_record_ref (ww_table_at (all, row)));
  ww_map_set_table (rest, kind, kept);
}

/* The rest of a map is a document of our own format, without tiles. */
static gboolean
add_map (WwTiledProperties *properties, const WwMap *map, WwJob *job, GError **error)
{
  g_autoptr (WwMap) rest = ww_map_copy (map);
  g_autoptr (WwTable) no_shapes = ww_table_new (&ww_shape_schema),
                      no_stamps = ww_table_new (&ww_stamp_schema);
  WwMapInfo *info = ww_map_edit_part (rest, WW_PART_INFO);
  WwTileMapInfo *tile_map = ww_map_edit_part (rest, WW_PART_TILE_MAP);

  move_text (properties, "name", &info->name);
  move_text (properties, "id", &tile_map->key);
  ww_tiled_properties_add_text (properties, "traps", "string", tile_map->traps);
  ww_tiled_properties_add_users (properties, info->properties, ww_tiled_map_keys, job,
                                 ww_map_get_title (map));
  g_clear_pointer (&info->properties, g_free);
  g_clear_pointer (&tile_map->file, g_free);
  tile_map->has_spawn = FALSE;
  tile_map->spawn_x = tile_map->spawn_y = 0;
  keep_unplaced (rest, WW_TABLE_LOCATIONS);
  keep_unplaced (rest, WW_TABLE_REGIONS);
  ww_map_set_table (rest, WW_TABLE_SHAPES, no_shapes);
  ww_map_set_table (rest, WW_TABLE_STAMPS, no_stamps);
  ww_ground_clear (&rest->ground);

  g_autoptr (WwSnapshot) alone = ww_snapshot_new (rest);
  g_autoptr (GBytes) bytes = ww_wwmap_write (alone, TRUE, error);
  g_autofree char *text =
      bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
  g_autofree char *compact = text != NULL ? ww_json_compact (text) : NULL;

  ww_tiled_properties_add_text (properties, WW_TILED_REST, "string", compact);
  return compact != NULL;
}

static void
add_world (WwTiledProperties *properties, const WwTiledWorld *world, const WwMap *map)
{
  const WwMap *first = world->maps->pdata[0];

  if (map != first) {
    ww_tiled_properties_add_text (properties, "world", "file",
                                  ww_tiled_world_get_name (world, first->info->id));
    return;
  }

  g_autofree char *rules = ww_tiled_format_rules (map->ground.rules, world->job);
  g_autoptr (WwJsonWriter) names = ww_json_writer_new ();

  ww_json_begin_array (names, WW_JSON_INLINE);
  for (guint i = 1; i < world->maps->len; i++)
    ww_json_write_text (
        names, ww_tiled_world_get_name (world, ((const WwMap *) world->maps->pdata[i])->info->id));
  ww_json_end (names);
  ww_tiled_properties_add_text (properties, WW_TILED_RULES, "string", rules);
  ww_tiled_properties_add_text (properties, WW_TILED_MAPS, "string", names->text->str);
}

char *
ww_tiled_format_own (const WwTiledWorld *world, const WwMap *map, GError **error)
{
  g_return_val_if_fail (world != NULL && map != NULL, NULL);

  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
  g_autoptr (GHashTable) kept_ids = g_hash_table_new (NULL, NULL);

  add_world (properties, world, map);
  if (!add_map (properties, map, world->job, error))
    return NULL;
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_members (writer, "\"type\":\"map\",\"version\":\"1.8\",\"orientation\":"
                                 "\"orthogonal\",\"renderorder\":\"right-down\"");
  ww_json_write_int (ww_json_write_key (writer, "width"), map->ground.tiles->columns);
  ww_json_write_int (ww_json_write_key (writer, "height"), map->ground.tiles->rows);
  ww_json_write_int (ww_json_write_key (writer, "tilewidth"), world->side);
  ww_json_write_int (ww_json_write_key (writer, "tileheight"), world->side);
  ww_json_write_bool (ww_json_write_key (writer, "infinite"), FALSE);
  ww_tiled_properties_write (ww_json_write_key (writer, "properties"), properties);
  ww_json_begin_array (ww_json_write_key (writer, "tilesets"), WW_JSON_LINES);
  ww_tiled_write_tileset (world, writer);
  ww_json_end (writer);
  write_layers (&(Writing){ .world = world, .map = map, .writer = writer, .kept_ids = kept_ids });
  ww_json_end (writer);
  return g_string_free (g_steal_pointer (&writer->text), FALSE);
}
