/* The first layer is the map as a game wants it: each tile is its terrain. Those above it are the
 * sprite layers that we draw instead, and the places are objects. */
#include <glib/gi18n.h>

#include "export/games/ww-sprite-sheet.h"
#include "export/games/ww-tile-exports.h"
#include "formats/json/ww-json-writer.h"
#include "model/ww-region-grid.h"

#define MOST_PLAIN_TILES (1 << 20) /* more are packed, which not every engine reads */

static const char *const layer_names[WW_N_SPRITE_LAYERS] = {
  "Ground", "Shallows", "Shore", "Lower Edges", "Upper Edges", "Things"
};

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
write_tile_layer (WwJsonWriter *writer, int id, const char *name, const WwTiles *tiles,
                  const guint16 *numbers)
{
  int count = tiles->columns * tiles->rows;

  begin_layer (writer, id, name, "tilelayer", TRUE);
  ww_json_write_int (ww_json_write_key (writer, "width"), tiles->columns);
  ww_json_write_int (ww_json_write_key (writer, "height"), tiles->rows);
  if (count > MOST_PLAIN_TILES) {
    g_autofree guint32 *words = g_new (guint32, count);

    for (int i = 0; i < count; i++)
      words[i] = GUINT32_TO_LE (numbers[i]);
    ww_json_write_members (writer, "\"encoding\":\"base64\",\"compression\":\"gzip\"");
    ww_json_write_gzipped (ww_json_write_key (writer, "data"), words, count * sizeof *words);
  } else {
    ww_json_begin_array (ww_json_write_key (writer, "data"), WW_JSON_INLINE);
    for (int i = 0; i < count; i++)
      ww_json_write_int (writer, numbers[i]);
    ww_json_end (writer);
  }
  ww_json_end (writer);
}

/* The caller writes the property's value, and ends the object. */
static WwJsonWriter *
begin_property (WwJsonWriter *writer, const char *name, const char *type)
{
  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "name"), name);
  ww_json_write_text (ww_json_write_key (writer, "type"), type);
  return ww_json_write_key (writer, "value");
}

static void
write_text_property (WwJsonWriter *writer, const char *name, const char *text)
{
  if (text == NULL)
    return;
  ww_json_write_text (begin_property (writer, name, "string"), text);
  ww_json_end (writer);
}

/* The caller writes the properties, and ends both their array and the object. */
static void
begin_object (WwJsonWriter *writer, int id, const char *name, const char *type, WwRect box)
{
  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_int (ww_json_write_key (writer, "id"), id);
  ww_json_write_text (ww_json_write_key (writer, "name"), name != NULL ? name : "");
  ww_json_write_text (ww_json_write_key (writer, "type"), type);
  ww_json_write_float (ww_json_write_key (writer, "x"), box.x0);
  ww_json_write_float (ww_json_write_key (writer, "y"), box.y0);
  ww_json_write_float (ww_json_write_key (writer, "width"), box.x1 - box.x0);
  ww_json_write_float (ww_json_write_key (writer, "height"), box.y1 - box.y0);
  ww_json_write_members (writer, "\"rotation\":0,\"visible\":true");
  ww_json_begin_array (ww_json_write_key (writer, "properties"), WW_JSON_INLINE);
}

static void
end_two (WwJsonWriter *writer)
{
  ww_json_end (writer);
  ww_json_end (writer);
}

static WwRect
get_square (WwTile tile)
{
  return ww_tile_rect_to_map (ww_tile_rect_around (tile, 0));
}

/* They are hidden, or their boxes would be drawn over the map. Returns the next object's id. */
static int
write_objects (const WwMap *map, int layer, WwJsonWriter *writer)
{
  int id = 1;

  begin_layer (writer, layer, "Places", "objectgroup", FALSE);
  ww_json_begin_array (ww_json_write_key (writer, "objects"), WW_JSON_LINES);
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (location->unplaced)
      continue;
    begin_object (writer, id++, location->entity.name,
                  ww_choices_id (&ww_location_choices, location->kind),
                  get_square (ww_location_get_tile (location)));
    write_text_property (writer, "description", location->entity.description);
    write_text_property (writer, "id", location->key);
    write_text_property (writer, "items", location->items);
    write_text_property (writer, "music", location->music);
    write_text_property (writer, "shop",
                         location->kind == WW_LOCATION_SHOP
                             ? ww_choices_id (&ww_shop_choices, location->shop)
                             : NULL);
    end_two (writer);
  }
  if (map->tile_map->has_spawn) {
    begin_object (writer, id++, NULL, "spawn",
                  get_square ((WwTile){ map->tile_map->spawn_x, map->tile_map->spawn_y }));
    end_two (writer);
  }
  end_two (writer);

  begin_layer (writer, layer + 1, "Chunks", "objectgroup", FALSE);
  ww_json_begin_array (ww_json_write_key (writer, "objects"), WW_JSON_LINES);
  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *chunk = ww_table_at (map->regions, row);

    if (chunk->unplaced)
      continue;
    begin_object (writer, id++, chunk->entity.name, "chunk",
                  ww_region_grid_get_rect (map->region_grid, ww_region_get_square (chunk)));
    write_text_property (writer, "music",
                         ww_profile_get_music (ww_tile_map_get_profile (map, chunk)));
    end_two (writer);
  }
  end_two (writer);
  return id;
}

static void
write_layers (const WwMap *map, WwSpriteSheet *sprite_sheet, WwJsonWriter *writer)
{
  const WwTiles *tiles = map->ground.tiles;
  gsize count = (gsize) tiles->columns * tiles->rows;
  g_autofree guint16 *terrains = g_new0 (guint16, count),
                     *layers = ww_sprite_sheet_add_map (sprite_sheet, map);
  WwTileRect all = ww_tiles_get_rect (tiles);

  WW_FOR_EACH_TILE (tile, all)
    terrains[ww_tiles_index (tiles, tile)] =
        ww_sprite_sheet_add (sprite_sheet, WW_SPRITE_PLAIN (ww_tiles_get (tiles, tile)));
  ww_json_begin_array (ww_json_write_key (writer, "layers"), WW_JSON_LINES);
  write_tile_layer (writer, 1, "Terrain", tiles, terrains);
  for (int layer = 0; layer < WW_N_SPRITE_LAYERS; layer++)
    write_tile_layer (writer, 2 + layer, layer_names[layer], tiles, layers + layer * count);

  int next_object = write_objects (map, 2 + WW_N_SPRITE_LAYERS, writer);

  ww_json_end (writer);
  ww_json_write_int (ww_json_write_key (writer, "nextlayerid"), 4 + WW_N_SPRITE_LAYERS);
  ww_json_write_int (ww_json_write_key (writer, "nextobjectid"), next_object);
}

static void
write_terrain (const WwRules *rules, int square, int id, WwJsonWriter *writer)
{
  g_autoptr (WwTileRule) rule = ww_rules_get_terrain (rules, id);

  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_int (ww_json_write_key (writer, "id"), square);
  if (ww_tile_kind_find (id) != NULL)
    ww_json_write_text (ww_json_write_key (writer, "type"), ww_tile_kind_find (id)->choice.id);
  ww_json_begin_array (ww_json_write_key (writer, "properties"), WW_JSON_INLINE);
  ww_json_write_double (begin_property (writer, "encounter", "float"), rule->encounter);
  ww_json_end (writer);
  ww_json_write_int (begin_property (writer, "terrain", "int"), id);
  ww_json_end (writer);
  ww_json_write_bool (begin_property (writer, "walkable", "bool"), rule->walkable);
  ww_json_end (writer);
  end_two (writer);
}

static void
write_tileset (const WwRules *rules, const WwSpriteSheet *sprite_sheet, const char *image,
               WwJsonWriter *writer)
{
  const GArray *sprites = ww_sprite_sheet_get_sprites (sprite_sheet);
  gint64 rows = (sprites->len + WW_SPRITE_SHEET_COLUMNS - 1) / WW_SPRITE_SHEET_COLUMNS;

  ww_json_begin_array (ww_json_write_key (writer, "tilesets"), WW_JSON_LINES);
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_members (writer, "\"firstgid\":1,\"name\":\"Worldwright\",\"margin\":0,\"spacing\":"
                                 "0,\"tilewidth\":32,\"tileheight\":32");
  ww_json_write_text (ww_json_write_key (writer, "image"), image);
  ww_json_write_int (ww_json_write_key (writer, "imagewidth"),
                     (gint64) WW_SPRITE_SHEET_COLUMNS * WW_SPRITE_SIDE);
  ww_json_write_int (ww_json_write_key (writer, "imageheight"), rows * WW_SPRITE_SIDE);
  ww_json_write_int (ww_json_write_key (writer, "columns"), WW_SPRITE_SHEET_COLUMNS);
  ww_json_write_int (ww_json_write_key (writer, "tilecount"), rows * WW_SPRITE_SHEET_COLUMNS);
  ww_json_begin_array (ww_json_write_key (writer, "tiles"), WW_JSON_LINES);
  for (int square = 0; square < (int) sprites->len; square++)
    if (g_array_index (sprites, int, square) >= WW_SPRITE_PLAIN (0))
      write_terrain (rules, square, g_array_index (sprites, int, square) - WW_SPRITE_PLAIN (0),
                     writer);
  ww_json_end (writer);
  end_two (writer);
}

static char *
name_sheet (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
  /* Tiled would take what comes before a colon for the scheme of an address. */
  return g_strconcat (g_strdelimit (name, ":", '-'), "-tiles.png", NULL);
}

gboolean
ww_tiled_export (const WwMap *map, const char *path, WwReplacement *replacement, WwJob *job,
                 GError **error)
{
  g_return_val_if_fail (map != NULL && path != NULL, FALSE);

  g_autoptr (WwSpriteSheet) sprite_sheet = ww_sprite_sheet_new (map->ground.rules);
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();
  g_autofree char *image = name_sheet (path), *folder = g_path_get_dirname (path),
                  *image_path = g_build_filename (folder, image, NULL);
  WwOutput *image_output = ww_replacement_open (replacement, image_path, error);
  WwOutput *output = image_output != NULL ? ww_replacement_open (replacement, path, error) : NULL;

  if (output == NULL || !ww_job_advance (job, 0, N_ ("Drawing"), error))
    return FALSE;
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_members (
      writer, "\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\",\"renderorder\":"
              "\"right-down\",\"infinite\":false,\"tilewidth\":32,\"tileheight\":32");
  ww_json_write_int (ww_json_write_key (writer, "width"), map->ground.tiles->columns);
  ww_json_write_int (ww_json_write_key (writer, "height"), map->ground.tiles->rows);
  write_layers (map, sprite_sheet, writer);
  write_tileset (map->ground.rules, sprite_sheet, image, writer);
  ww_json_end (writer);

  g_autoptr (GBytes) sheet = ww_sprite_sheet_encode (sprite_sheet);

  ww_output_write (output, writer->text->str, writer->text->len);
  ww_output_write_bytes (image_output, sheet);
  return TRUE;
}
