/* Our own tileset, which says of each tile what it stands for, and the rest of the rules. */
#include <glib/gi18n.h>

#include "export/games/ww-tiled-world.h"
#include "formats/tiled/ww-tiled-properties.h"
#include "formats/tiled/ww-tiled.h"
#include "formats/wwmap/ww-tiles-json.h"

static void
add_rule (WwTiledProperties *properties, const WwTileRule *rule, WwJob *job)
{
  const WwTileKind *kind = ww_tile_kind_find (rule->entity.id);

  ww_json_write_double (ww_tiled_properties_add (properties, "encounter", "float"),
                        rule->encounter);
  ww_json_write_int (ww_tiled_properties_add (properties, "terrain", "int"), rule->entity.id);
  ww_json_write_bool (ww_tiled_properties_add (properties, "walkable", "bool"), rule->walkable);
  ww_tiled_properties_add_users (properties, rule->properties, ww_tiled_terrain_keys, job,
                                 kind != NULL ? _ (kind->choice.label) : NULL);
}

/* The terrain whose object a sprite is a frame of, if that can be decoration; or WW_NONE. */
static int
find_decoration (int sprite)
{
  for (int id = 0; id < WW_N_TILE_KINDS && sprite > 0 && sprite < WW_SPRITE_FRAME (WW_N_STRIPS, 0);
       id++)
    if (ww_terrain_can_decorate (id) &&
        ww_terrain_get_recipe (id).object == (sprite - 1) / WW_MOST_FRAMES)
      return id;
  return WW_NONE;
}

static void
write_tile (const WwRules *rules, int square, int sprite, WwJsonWriter *writer)
{
  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
  gboolean is_terrain = sprite >= WW_SPRITE_PLAIN (WW_NONE) && sprite < WW_SPRITE_SQUARE (0);
  const WwTileKind *kind = is_terrain ? ww_tile_kind_find (sprite - WW_SPRITE_PLAIN (0)) : NULL;

  if (is_terrain) {
    g_autoptr (WwTileRule) rule = ww_rules_get_terrain (rules, sprite - WW_SPRITE_PLAIN (0));

    add_rule (properties, rule, NULL);
  } else if (find_decoration (sprite) != WW_NONE) {
    ww_json_write_int (ww_tiled_properties_add (properties, "decoration", "int"),
                       find_decoration (sprite));
  } else {
    return;
  }
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_int (ww_json_write_key (writer, "id"), square);
  if (kind != NULL)
    ww_json_write_text (ww_json_write_key (writer, "type"), kind->choice.id);
  ww_tiled_properties_write (ww_json_write_key (writer, "properties"), properties);
  ww_json_end (writer);
}

void
ww_tiled_write_tileset (const WwTiledWorld *world, WwJsonWriter *writer)
{
  g_return_if_fail (world != NULL && world->sprite_sheet != NULL);

  const WwRules *rules = ((const WwMap *) world->maps->pdata[0])->ground.rules;
  const GArray *sprites = ww_sprite_sheet_get_sprites (world->sprite_sheet);
  gint64 rows = (sprites->len - 1) / WW_SPRITE_SHEET_COLUMNS + 1;
  int n_squares = ww_rules_count_squares (rules);
  g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();

  ww_json_write_int (ww_tiled_properties_add (properties, "sheetSquares", "int"), n_squares);
  if (n_squares > 0)
    ww_json_write_int (ww_tiled_properties_add (properties, "sheetStart", "int"),
                       ww_sprite_sheet_add (world->sprite_sheet, WW_SPRITE_SQUARE (0)) - 1);
  ww_json_begin_object (writer, WW_JSON_LINES);
  ww_json_write_members (writer,
                         "\"firstgid\":1,\"name\":\"Worldwright\",\"margin\":0,\"spacing\":0");
  ww_json_write_int (ww_json_write_key (writer, "tilewidth"), world->side);
  ww_json_write_int (ww_json_write_key (writer, "tileheight"), world->side);
  ww_json_write_int (ww_json_write_key (writer, "tilecount"), rows * WW_SPRITE_SHEET_COLUMNS);
  ww_json_write_int (ww_json_write_key (writer, "columns"), WW_SPRITE_SHEET_COLUMNS);
  ww_tiled_properties_write (ww_json_write_key (writer, "properties"), properties);
  ww_json_write_text (ww_json_write_key (writer, "image"), world->image);
  ww_json_write_int (ww_json_write_key (writer, "imagewidth"),
                     (gint64) WW_SPRITE_SHEET_COLUMNS * world->side);
  ww_json_write_int (ww_json_write_key (writer, "imageheight"), rows * world->side);
  ww_json_begin_array (ww_json_write_key (writer, "tiles"), WW_JSON_LINES);
  for (int square = 0; square < (int) sprites->len; square++)
    write_tile (rules, square, g_array_index (sprites, int, square), writer);
  ww_json_end (writer);
  ww_json_end (writer);
}

char *
ww_tiled_format_rules (const WwRules *rules, WwJob *job)
{
  g_return_val_if_fail (rules != NULL, NULL);

  g_autoptr (WwRules) rest = ww_rules_copy (rules), usual = ww_rules_new ();
  g_autoptr (WwJsonWriter) writer = ww_json_writer_new ();

  for (int row = 0; row < ww_table_count (rules->terrains); row++) {
    const WwTileRule *rule = ww_table_at (rules->terrains, row);
    g_autoptr (WwTileRule) plain = ww_rules_get_terrain (usual, rule->entity.id);
    g_autoptr (WwTiledProperties) properties = ww_tiled_properties_new ();
    WwTileRule *copy = ww_table_edit (rest->terrains, rule->entity.id);

    copy->walkable = plain->walkable;
    copy->encounter = plain->encounter;
    g_clear_pointer (&copy->properties, g_free);
    /* Every map has the tileset, so its warnings are given here, where they come only once. */
    add_rule (properties, rule, job);
  }
  ww_rules_write (rest, writer);
  return ww_json_compact (writer->text->str);
}
