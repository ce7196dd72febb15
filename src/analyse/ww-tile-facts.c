#include "analyse/ww-tile-facts.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"

void
ww_describe_terrain (GArray *facts, const WwRules *rules, int id)
{
  g_autoptr (WwTileRule) rule = ww_rules_get_terrain (rules, id);
  g_autofree char *name = ww_rules_name_terrain (rules, id);

  ww_facts_add (facts, _ ("Terrain"), "%s (%d)", name, id);
  ww_facts_add (facts, _ ("Walkable"), "%s", rule->walkable ? _ ("Yes") : _ ("No"));
  ww_facts_add (facts, _ ("Encounters"), _ ("%g%% a step"),
                rule->walkable ? 100 * rule->encounter : 0);
}

void
ww_describe_profile (GArray *facts, const WwProfile *profile)
{
  g_auto (GStrv) keys = g_strsplit (WW_WEATHER_KEYS, " ", -1);
  g_autoptr (GString) weather = g_string_new (NULL);

  for (int i = 0; keys[i] != NULL; i++) {
    const WwField *field = ww_schema_find (&ww_profile_schema, keys[i]);

    if (ww_field_get_number (field, profile) == 0)
      continue;
    g_string_append (weather, weather->len > 0 ? ", " : "");
    /* Translators: a weather and its odds. */
    g_string_append_printf (weather, _ ("%s %g%%"), _ (field->label),
                            ww_field_get_number (field, profile));
  }
  ww_facts_add (facts, _ ("Biome"), "%s",
                profile->entity.name != NULL ? profile->entity.name
                                             : _ ("None (the chunk’s name has no known prefix)"));
  ww_facts_add (facts, _ ("Weather"), "%s", weather->str);
  if (profile->music != NULL)
    ww_facts_add (facts, _ ("Music"), "%s", profile->music);
}

static const char *
get_items_label (const WwLocation *location)
{
  if (location->kind != WW_LOCATION_CHEST)
    return _ ("Sells");
  if (location->opened)
    return _ ("Held");
  return _ ("Holds");
}

void
ww_describe_contents (GArray *facts, const WwMap *map, const WwLocation *location)
{
  g_return_if_fail (map != NULL);

  const WwTiledObject *look = ww_map_get_tiled (map) != NULL
                                  ? ww_table_find (ww_map_get_tiled (map)->objects, location->look)
                                  : NULL;

  if (look != NULL && look->entity.name != NULL)
    ww_facts_add (facts, _ ("Class"), "%s", look->entity.name);
  if (location->kind == WW_LOCATION_SHOP)
    ww_facts_add (facts, _ ("Trade"), "%s", ww_choices_label (&ww_shop_choices, location->shop));
  if (location->kind == WW_LOCATION_BOSS && location->key != NULL)
    ww_facts_add (facts, _ ("Monster"), "%s", location->key);
  if (location->items != NULL)
    ww_facts_add (facts, get_items_label (location), "%s", location->items);
  if (location->music != NULL)
    ww_facts_add (facts, _ ("Own Music"), "%s", location->music);
  if (location->kind < WW_LOCATION_PLACE) {
    g_autofree char *biome = ww_rules_name_terrain (
        map->ground.rules,
        ww_tiles_find_town_biome (map->ground.tiles, ww_location_get_tile (location)));

    ww_facts_add (facts, _ ("Town Biome"), "%s", biome);
  }
}

/* What each layer of someone else's Tiled map has there, from the top down. */
static void
describe_tiled_tile (GArray *facts, const WwMap *map, WwTile tile)
{
  const WwTiledMap *tiled = ww_map_get_tiled (map);

  for (int row = ww_table_count (tiled->layers) - 1; row >= 0; row--) {
    const WwTiledLayer *layer = ww_table_at (tiled->layers, row);
    int gid = layer->kind == WW_TILED_LAYER_TILES && layer->content > 0
                  ? ww_tiles_get_in (map->ground.tiles, layer->content, tile)
                  : WW_NONE;

    if (gid != WW_NONE)
      ww_facts_add (facts, _ ("Layer"), _ ("%s: tile %d"),
                    layer->entity.name != NULL ? layer->entity.name : _ ("Untitled"),
                    gid & WW_GID_MASK);
  }
  ww_facts_add (facts, _ ("Tile"), "%d, %d", tile.x + tiled->info->left, tile.y + tiled->info->top);
}

void
ww_describe_tile (GArray *facts, const WwMap *map, WwTile tile)
{
  const WwRegion *chunk = ww_tile_map_find_chunk (map, tile);

  if (!ww_tiles_contain (map->ground.tiles, tile))
    return;
  if (ww_map_get_tiled (map) != NULL) {
    describe_tiled_tile (facts, map, tile);
    return;
  }
  ww_describe_terrain (facts, map->ground.rules, ww_tiles_get (map->ground.tiles, tile));
  if (ww_tiles_get_in (map->ground.tiles, WW_DECORATION_LAYER, tile) != WW_NONE) {
    g_autofree char *name = ww_rules_name_layer_tile (
        map->ground.rules, ww_tiles_get_in (map->ground.tiles, WW_DECORATION_LAYER, tile));

    ww_facts_add (facts, _ ("Decoration"), "%s", name);
  }
  if (chunk != NULL) {
    g_autofree char *name = ww_map_describe_entity (map, WW_TABLE_REGIONS, chunk->entity.id);

    ww_facts_add (facts, _ ("Chunk"), "%s (%d, %d)", name, chunk->column, chunk->row);
    ww_facts_add (facts, _ ("Tile"), _ ("%d, %d in the chunk; %d, %d in the world"),
                  tile.x % WW_CHUNK_COLUMNS, tile.y % WW_CHUNK_ROWS, tile.x, tile.y);
  } else {
    ww_facts_add (facts, _ ("Tile"), "%d, %d", tile.x, tile.y);
  }
  ww_describe_profile (facts, ww_tile_map_get_profile (map, chunk));
  if (map->tile_map->has_spawn && map->tile_map->spawn_x == tile.x &&
      map->tile_map->spawn_y == tile.y)
    ww_facts_add (facts, _ ("Also Here"), "%s", _ ("Spawn Point"));
}
