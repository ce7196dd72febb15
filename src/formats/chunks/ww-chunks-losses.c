/* What the chunks format has no place for. */
#include <glib/gi18n.h>

#include "formats/chunks/ww-chunks-private.h"
#include "model/ww-entity-class.h"
#include "model/ww-levels.h"

typedef struct {
  const WwLosses *losses;
  const WwLevels *levels;
  GHashTable *bossed; /* the first floors of the dungeons whose boss has been met */
} Listing;

static gboolean
is_held (const Listing *ctx, const WwMap *map, const WwLocation *location)
{
  const GPtrArray *own = ww_levels_list (ctx->levels, map->info->id);

  if (ww_location_is_door (location))
    return own != NULL && ww_levels_list (ctx->levels, location->link) == own;
  if (map->tile_map->role == WW_ROLE_CITY)
    return location->kind == WW_LOCATION_SHOP;
  if (map->tile_map->role == WW_ROLE_DUNGEON && location->kind == WW_LOCATION_BOSS)
    return g_hash_table_add (ctx->bossed, own->pdata[0]);
  if (location->kind == WW_LOCATION_CHEST || map->tile_map->role == WW_ROLE_DUNGEON)
    return location->kind == WW_LOCATION_CHEST;
  if (ww_levels_get_index (ctx->levels, location->link) == 0 && !location->unplaced)
    return TRUE;
  return (location->kind < WW_LOCATION_PLACE || location->kind == WW_LOCATION_BOSS) &&
         location->region != WW_NONE;
}

static gboolean
holds_properties (const WwMap *map, const WwLocation *location)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse_text (location->properties);
  WwJson properties = ww_json_file_get_root (file);

  for (const char *const *key = ww_chunks_list_own_keys (location->kind); *key != NULL; key++)
    if (WW_AT (&properties, *key)->node != NULL)
      return FALSE;
  return (location->kind != WW_LOCATION_BOSS || !ww_map_is_interior (map)) &&
         g_strcmp0 (location->imported, "null") != 0;
}

static void
add_texts (const Listing *ctx, const WwMap *map, WwTableKind table, const WwEntity *entity)
{
  if (entity->description != NULL || entity->secret != NULL)
    ww_losses_add (ctx->losses, map, table, entity->id,
                   _ ("the chunks format has no descriptions or secret notes"));
}

static void
add_location (const Listing *ctx, const WwMap *map, const WwLocation *location)
{
  g_autofree char *message = NULL;

  if (!is_held (ctx, map, location))
    message = g_strdup_printf (
        _ ("left out, as the chunks format cannot store a location of the kind “%s” there"),
        ww_entity_get_kind (WW_TABLE_LOCATIONS, location));
  else if (location->music != NULL)
    message = g_strdup (_ ("the chunks format cannot store music for a single place"));
  else if (location->properties != NULL && !holds_properties (map, location))
    message = g_strdup (_ ("the chunks format cannot hold all of its properties"));
  else if (ww_location_has_own_symbol (location))
    message = g_strdup (_ ("the format cannot hold a place’s symbol or its size"));
  if (message != NULL)
    ww_losses_add (ctx->losses, map, WW_TABLE_LOCATIONS, location->entity.id, message);
  add_texts (ctx, map, WW_TABLE_LOCATIONS, &location->entity);
}

/* A village or a city is a town to the game, which is no loss. */
static void
add_tiles (const Listing *ctx, const WwMap *map, int foreign)
{
  const WwTiles *tiles = map->ground.tiles;
  WwTileRect all = ww_tiles_get_rect (tiles);
  gboolean has_ours = FALSE, is_decorated = FALSE;

  WW_FOR_EACH_TILE (tile, all) {
    int id = ww_tiles_get (tiles, tile);

    has_ours |= id >= WW_FIRST_OWN_TILE && id < WW_TILE_VILLAGE &&
                !(foreign >> (id - WW_FIRST_OWN_TILE) & 1);
    is_decorated |= ww_tiles_get_in (tiles, WW_DECORATION_LAYER, tile) != WW_NONE;
  }
  if (has_ours)
    ww_losses_add_map (ctx->losses, map,
                       _ ("the chunks format has no low hills, snow or ocean, so they become "
                          "grass, tundra and water"));
  if (is_decorated)
    ww_losses_add_map (ctx->losses, map, _ ("the chunks format has no layer of decoration"));
}

static gboolean
has_usual_rules (const WwRules *rules)
{
  g_autoptr (WwRules) usual = ww_rules_new ();

  for (int row = 0; row < ww_table_count (rules->terrains); row++) {
    g_autoptr (WwTileRule) rule =
        ww_rules_get_terrain (usual, ww_table_id_at (rules->terrains, row));

    if (!ww_record_equal (rule, ww_table_at (rules->terrains, row)))
      return FALSE;
  }
  for (int row = 0; row < MIN (ww_table_count (usual->profiles), ww_table_count (rules->profiles));
       row++)
    if (!ww_record_equal (ww_table_at (usual->profiles, row), ww_table_at (rules->profiles, row)))
      return FALSE;
  return ww_table_count (usual->profiles) == ww_table_count (rules->profiles) &&
         rules->image == NULL;
}

void
ww_chunks_list_losses (const WwSnapshot *snapshot, const WwLosses *losses)
{
  g_return_if_fail (snapshot != NULL && losses != NULL);

  const WwMap *overworld = ww_snapshot_find_overworld (snapshot);

  if (overworld == NULL)
    return;

  g_autoptr (GHashTable) entrances = ww_tile_map_list_entrances (overworld),
                         bossed = g_hash_table_new (NULL, NULL);
  g_autoptr (WwLevels) levels = ww_levels_new (snapshot);
  Listing ctx = { .losses = losses, .levels = levels, .bossed = bossed };

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i),
                *first = ww_levels_get_first (levels, map->info->id);

    if (map != overworld &&
        (first == NULL || !g_hash_table_contains (entrances, GINT_TO_POINTER (first->info->id)))) {
      ww_losses_add_map (losses, map,
                         _ ("left out, as the chunks format holds one overworld and the interiors "
                            "that it leads to"));
      continue;
    }
    for (int row = 0; row < ww_table_count (map->locations); row++)
      add_location (&ctx, map, ww_table_at (map->locations, row));
    for (int row = 0; row < ww_table_count (map->regions); row++)
      add_texts (&ctx, map, WW_TABLE_REGIONS, ww_table_at (map->regions, row));
    if (map->info->description != NULL || map->info->secret != NULL)
      ww_losses_add_map (losses, map, _ ("the chunks format has no descriptions or secret notes"));
    add_tiles (&ctx, map, overworld->tile_map->foreign);
    ww_losses_add_extras (losses, map);
  }
  if (overworld->tile_map->has_spawn)
    ww_losses_add_map (losses, overworld, _ ("the chunks format has no start position"));
  if (!has_usual_rules (overworld->ground.rules))
    ww_losses_add_map (losses, overworld,
                       _ ("the chunks format has no terrain table, biome profiles or tile sheet, "
                          "so changes to them are left out"));
}
