#include "model/ww-map.h"

#include <glib/gi18n.h>

static const WwChoice grounds[] = {
  [WW_GROUND_BLANK] = { "blank", N_ ("Blank") },
  [WW_GROUND_TERRAIN] = { "terrain", N_ ("Terrain") },
  [WW_GROUND_TILES] = { "tiles", N_ ("Tiles") },
};

static const WwChoice roles[] = {
  [WW_ROLE_OVERWORLD] = { "overworld", N_ ("Overworld") },
  [WW_ROLE_CITY] = { "city", N_ ("City") },
  [WW_ROLE_DUNGEON] = { "dungeon", N_ ("Dungeon") },
};

static const WwChoice origins[] = {
  [WW_ORIGIN_GENERATED] = { "generated", N_ ("Generated") },
  [WW_ORIGIN_OCEAN] = { "ocean", N_ ("Blank Ocean") },
  [WW_ORIGIN_IMPORTED] = { "imported", N_ ("Imported") },
};

const WwChoices ww_ground_choices = WW_CHOICES (grounds);
static const WwChoices origin_choices = WW_CHOICES (origins);

static const WwChoices role_choices = WW_CHOICES (roles);

static const WwField info_fields[] = {
  { WW_PUBLIC_FIELD (WwMapInfo, id, ID), .required = TRUE },
  { WW_PUBLIC_FIELD (WwMapInfo, name, TEXT), .label = N_ ("Name") },
  { WW_PUBLIC_FIELD (WwMapInfo, parent, ID) },
  { WW_PUBLIC_FIELD (WwMapInfo, width, REAL), .initial = 1600, .min = WW_SHORTEST_SIDE,
    .max = WW_LONGEST_SIDE, .required = TRUE },
  { WW_PUBLIC_FIELD (WwMapInfo, height, REAL), .initial = 1000, .min = WW_SHORTEST_SIDE,
    .max = WW_LONGEST_SIDE, .required = TRUE },
  { WW_PUBLIC_FIELD (WwMapInfo, scale, REAL), .label = N_ ("Kilometres per Unit"), .initial = 2,
    .min = 1e-6, .max = 1000, .step = 0.25, .in_km = TRUE },
  { WW_FIELD (WwMapInfo, origin, CHOICE), .choices = &origin_choices },
  { WW_PUBLIC_FIELD (WwMapInfo, description, TEXT), .label = N_ ("Description"), .prose = TRUE,
    .sparse = TRUE },
  { WW_FIELD (WwMapInfo, secret, TEXT), .label = N_ ("Secret Notes"), .prose = TRUE,
    .sparse = TRUE },
  { WW_FIELD (WwMapInfo, known, BOOL), .label = N_ ("Known to Players"), .initial = TRUE,
    .sparse = TRUE },
  { WW_FIELD (WwMapInfo, source, ID), .sparse = TRUE },
};

static const WwField region_grid_fields[] = {
  { WW_PUBLIC_FIELD (WwRegionGrid, width, REAL), .initial = 100, .min = 1, .max = WW_LONGEST_SIDE },
  { WW_PUBLIC_FIELD (WwRegionGrid, height, REAL), .initial = 100, .min = 1,
    .max = WW_LONGEST_SIDE },
  { WW_PUBLIC_FIELD (WwRegionGrid, left, INT), .min = -4 * WW_FURTHEST, .max = 4 * WW_FURTHEST },
  { WW_PUBLIC_FIELD (WwRegionGrid, top, INT), .min = -4 * WW_FURTHEST, .max = 4 * WW_FURTHEST },
  { WW_PUBLIC_FIELD (WwRegionGrid, flipped, BOOL), .label = N_ ("Rows Count Southwards") },
};

static const WwField threshold_fields[] = {
  { WW_PUBLIC_FIELD (WwThresholds, sea_level, REAL), .initial = 0.5, .min = 0.01, .max = 0.99 },
  { WW_PUBLIC_FIELD (WwThresholds, flow_unit, REAL), .initial = 1, .min = 1e-6, .max = 1e6 },
  { WW_PUBLIC_FIELD (WwThresholds, river_flow, REAL), .initial = 30, .min = 1e-9, .max = 1e15 },
  { WW_PUBLIC_FIELD (WwThresholds, lake_area, REAL), .initial = 200, .max = 1e12 },
};

static const WwField tile_map_fields[] = {
  { WW_PUBLIC_FIELD (WwTileMapInfo, role, CHOICE), .choices = &role_choices },
  { WW_FIELD (WwTileMapInfo, key, TEXT), .label = N_ ("Id in the Game"), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileMapInfo, has_spawn, BOOL), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileMapInfo, spawn_x, INT), .min = -WW_FURTHEST, .max = WW_FURTHEST,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileMapInfo, spawn_y, INT), .min = -WW_FURTHEST, .max = WW_FURTHEST,
    .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileMapInfo, biome, INT), .max = WW_MAX_TILE_ID, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwTileMapInfo, setting, TEXT), .sparse = TRUE },
  { WW_FIELD (WwTileMapInfo, imported, TEXT), .sparse = TRUE },
  { WW_FIELD (WwTileMapInfo, foreign, INT), .max = G_MAXINT16, .sparse = TRUE },
};

static const WwSchema tile_map_schema = WW_SCHEMA (WwTileMapInfo, tile_map_fields);
static const WwSchema info_schema = WW_SCHEMA (WwMapInfo, info_fields);
static const WwSchema region_grid_schema = WW_SCHEMA (WwRegionGrid, region_grid_fields);
static const WwSchema thresholds_schema = WW_SCHEMA (WwThresholds, threshold_fields);

const WwSlot ww_part_slots[] = {
  [WW_PART_INFO] = { NULL, &info_schema },
  [WW_PART_SETTINGS] = { "settings", &ww_settings_schema },
  [WW_PART_THRESHOLDS] = { "thresholds", &thresholds_schema },
  [WW_PART_VIEW] = { "view", &ww_view_schema },
  [WW_PART_GRID] = { "grid", &ww_grid_schema },
  [WW_PART_REGION_GRID] = { "chart", &region_grid_schema },
  [WW_PART_FOG] = { "fog", &ww_fog_schema },
  [WW_PART_TILE_MAP] = { "level", &tile_map_schema },
  [WW_PART_PICTURE] = { "picture", &ww_picture_schema },
};

const WwSlot ww_table_slots[] = {
  [WW_TABLE_NATIONS] = { "nations", &ww_nation_schema },
  [WW_TABLE_PROVINCES] = { "provinces", &ww_province_schema },
  [WW_TABLE_ETHNICS] = { "ethnics", &ww_ethnic_schema },
  [WW_TABLE_RIVERS] = { "rivers", &ww_feature_schema },
  [WW_TABLE_FEATURES] = { "features", &ww_feature_schema },
  [WW_TABLE_LOCATIONS] = { "locations", &ww_location_schema },
  [WW_TABLE_ROADS] = { "roads", &ww_road_schema },
  [WW_TABLE_REGIONS] = { "regions", &ww_region_schema },
  [WW_TABLE_NOTES] = { "notes", &ww_note_schema },
};

WwMap *
ww_map_new (void)
{
  WwMap *map = g_atomic_rc_box_new0 (WwMap);

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    map->parts[part] = ww_record_new (ww_part_slots[part].schema);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    map->tables[kind] = ww_table_new (ww_table_slots[kind].schema);
  ((WwMapInfo *) map->info)->id = 0;
  return map;
}

WwMap *
ww_map_new_chart (double square_side)
{
  WwMap *map = ww_map_new ();
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwRegionGrid *chart = ww_map_edit_part (map, WW_PART_REGION_GRID);

  chart->width = chart->height = square_side;
  chart->left = -1;
  chart->top = 1;
  info->width = info->height = CLAMP (3 * square_side, WW_SHORTEST_SIDE, WW_LONGEST_SIDE);
  info->origin = WW_ORIGIN_IMPORTED;
  ((WwView *) ww_map_edit_part (map, WW_PART_VIEW))->layers =
      WW_LAYER (BIOME) | WW_LAYER (RELIEF) | WW_LAYER (RIVERS) | WW_LAYER (ROADS) |
      WW_LAYER (REGIONS) | WW_LAYER (LOCATIONS) | WW_LAYER (FOG);
  return map;
}

WwMap *
ww_map_copy (const WwMap *map)
{
  WwMap *copy = g_atomic_rc_box_new0 (WwMap);

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    copy->parts[part] = ww_record_ref (map->parts[part]);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    copy->tables[kind] = ww_table_ref (map->tables[kind]);
  if (map->ground.kind == WW_GROUND_TILES) {
    ww_map_set_tiles (copy, map->ground.tiles, map->ground.rules);
  } else if (map->ground.kind == WW_GROUND_TERRAIN) {
    copy->ground = map->ground;
    ww_terrain_ref (map->ground.terrain);
  }
  return copy;
}

WwMap *
ww_map_freeze (WwMap *map)
{
  map->unshared_tables = 0;
  map->unshared_ground = FALSE;
  return ww_map_copy (map);
}

WwMap *
ww_map_ref (const WwMap *map)
{
  return g_atomic_rc_box_acquire ((WwMap *) map);
}

static void
clear_ground (WwMap *map)
{
  if (map->ground.kind == WW_GROUND_TERRAIN)
    ww_terrain_unref ((WwTerrain *) map->ground.terrain);
  if (map->ground.kind == WW_GROUND_TILES) {
    ww_tiles_unref ((WwTiles *) map->ground.tiles);
    ww_rules_unref ((WwRules *) map->ground.rules);
  }
}

static void
map_clear (gpointer data)
{
  WwMap *map = data;

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    ww_record_unref (map->parts[part]);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    ww_table_unref ((WwTable *) map->tables[kind]);
  clear_ground (map);
}

void
ww_map_unref (WwMap *map)
{
  g_atomic_rc_box_release_full (map, map_clear);
}

void
ww_map_set_part (WwMap *map, WwPart part, gconstpointer record)
{
  gconstpointer old = map->parts[part];

  g_assert (((const WwRecord *) record)->schema == ww_part_slots[part].schema);
  map->parts[part] = ww_record_ref (record);
  ww_record_unref (old);
}

gpointer
ww_map_edit_part (WwMap *map, WwPart part)
{
  g_autoptr (WwRecord) copy = ww_record_copy (map->parts[part]);

  ww_map_set_part (map, part, copy);
  return (gpointer) map->parts[part];
}

void
ww_map_set_table (WwMap *map, WwTableKind kind, const WwTable *table)
{
  WwTable *old = (WwTable *) map->tables[kind];

  map->tables[kind] = ww_table_ref (table);
  map->unshared_tables &= ~(1u << kind);
  ww_table_unref (old);
}

WwTable *
ww_map_edit_table (WwMap *map, WwTableKind kind)
{
  WwTable *table = (WwTable *) map->tables[kind];

  if (!(map->unshared_tables & 1u << kind)) {
    map->tables[kind] = ww_table_copy (table);
    map->unshared_tables |= 1u << kind;
    ww_table_unref (table);
  }
  return (WwTable *) map->tables[kind];
}

void
ww_map_take_terrain (WwMap *map, WwTerrain *terrain)
{
  clear_ground (map);
  map->ground.kind = WW_GROUND_TERRAIN;
  map->ground.terrain = terrain;
  map->unshared_ground = TRUE;
}

gpointer
ww_map_add_entity (WwMap *map, WwTableKind kind)
{
  return ww_table_count (map->tables[kind]) < WW_MAX_ENTITIES
             ? ww_table_add (ww_map_edit_table (map, kind))
             : NULL;
}

gpointer
ww_map_edit_entity (WwMap *map, WwTableKind kind, int id)
{
  return ww_table_edit (ww_map_edit_table (map, kind), id);
}

WwTerrain *
ww_map_edit_terrain (WwMap *map)
{
  g_assert (map->ground.kind == WW_GROUND_TERRAIN);
  if (!map->unshared_ground)
    ww_map_take_terrain (map, ww_terrain_copy (map->ground.terrain));
  return (WwTerrain *) map->ground.terrain;
}

void
ww_map_set_tiles (WwMap *map, const WwTiles *tiles, const WwRules *rules)
{
  ww_tiles_ref (tiles);
  ww_rules_ref (rules);
  clear_ground (map);
  map->ground.kind = WW_GROUND_TILES;
  map->ground.tiles = tiles;
  map->ground.rules = rules;
  map->unshared_ground = FALSE;
}

void
ww_map_take_tiles (WwMap *map, WwTiles *tiles, const WwRules *rules)
{
  g_autoptr (WwTiles) taken = tiles;

  ww_map_set_tiles (map, taken, rules);
  map->unshared_ground = TRUE;
  if (map->info->width == tiles->columns * WW_TILE_UNITS &&
      map->info->height == tiles->rows * WW_TILE_UNITS)
    return;

  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  info->width = tiles->columns * WW_TILE_UNITS;
  info->height = tiles->rows * WW_TILE_UNITS;
  if (map->fog->hidden != NULL)
    ww_fog_resize (ww_map_edit_part (map, WW_PART_FOG), tiles->columns, tiles->rows);
}

WwTiles *
ww_map_edit_tiles (WwMap *map)
{
  g_assert (map->ground.kind == WW_GROUND_TILES);
  if (!map->unshared_ground)
    ww_map_take_tiles (map, ww_tiles_copy (map->ground.tiles), map->ground.rules);
  return (WwTiles *) map->ground.tiles;
}

gpointer
ww_map_edit_column (WwMap *map, WwColumn column)
{
  return ww_terrain_edit (ww_map_edit_terrain (map), column);
}

const char *
ww_map_get_title (const WwMap *map)
{
  return map->info->name != NULL      ? map->info->name
         : map->tile_map->key != NULL ? map->tile_map->key
                                      : _ ("Untitled");
}

WwTableKind
ww_column_get_table (WwColumn column)
{
  switch (column) {
  case WW_COLUMN_NATION:
    return WW_TABLE_NATIONS;
  case WW_COLUMN_PROVINCE:
    return WW_TABLE_PROVINCES;
  case WW_COLUMN_ETHNIC:
    return WW_TABLE_ETHNICS;
  case WW_COLUMN_RIVER:
    return WW_TABLE_RIVERS;
  case WW_COLUMN_BODY:
  case WW_COLUMN_RANGE:
    return WW_TABLE_FEATURES;
  default:
    return WW_N_TABLES;
  }
}

WwColumn
ww_table_get_column (WwTableKind kind)
{
  g_assert (kind <= WW_TABLE_ETHNICS);
  return WW_COLUMN_NATION + (kind - WW_TABLE_NATIONS);
}

int
ww_map_get_owner (const WwMap *map, WwTableKind kind, int cell)
{
  const WwTerrain *terrain = map->ground.terrain;
  const int *owners = terrain->cells.all[ww_table_get_column (kind)];

  return ww_terrain_is_land (terrain, cell) ? owners[cell] : WW_NONE;
}

GHashTable *
ww_map_list_capitals (const WwMap *map)
{
  GHashTable *capitals = g_hash_table_new (NULL, NULL);

  for (int row = 0; row < ww_table_count (map->nations); row++)
    g_hash_table_add (
        capitals, GINT_TO_POINTER (((const WwArea *) ww_table_at (map->nations, row))->capital));
  return capitals;
}

double
ww_map_get_unit (const WwMap *map, WwLengthUnit unit)
{
  return unit == WW_UNIT_MAP ? 1 : ww_length_units[unit].km / map->info->scale;
}

static WwGridPlan
plan_grid (const WwMap *map, const WwGridSettings *grid)
{
  return (WwGridPlan){ grid->type,     grid->numbers,    grid->size,       grid->offset_x,
                       grid->offset_y, map->info->width, map->info->height };
}

gboolean
ww_map_check_grid (const WwMap *map, const WwGridSettings *grid, GError **error)
{
  WwGridPlan plan = plan_grid (map, grid);

  return ww_grid_check_size (&plan, error);
}

WwGrid *
ww_map_create_grid (const WwMap *map, GError **error)
{
  WwGridPlan plan = plan_grid (map, map->grid);

  return ww_grid_new (&plan, error);
}

float
ww_map_get_density (const WwMap *map, WwColumn column, int cell)
{
  const WwTerrain *terrain = map->ground.terrain;
  const int *counts = terrain->cells.all[column];

  if (!ww_terrain_is_land (terrain, cell))
    return 0;
  return (float) counts[cell] /
         ww_max (terrain->mesh->areas[cell] * ww_square ((float) map->info->scale), 1e-12f);
}

gboolean
ww_map_shares_content (const WwMap *a, const WwMap *b)
{
  return a->info == b->info && a->settings == b->settings && a->thresholds == b->thresholds &&
         a->region_grid == b->region_grid && a->fog == b->fog && a->tile_map == b->tile_map &&
         ww_map_get_tiles (a) == ww_map_get_tiles (b) &&
         (a->ground.kind != WW_GROUND_TILES || a->ground.rules == b->ground.rules) &&
         ww_map_get_terrain (a) == ww_map_get_terrain (b) &&
         memcmp (a->tables, b->tables, sizeof a->tables) == 0;
}

WwMap *
ww_map_copy_with_view (const WwMap *map, const WwMap *other)
{
  WwMap *copy = ww_map_copy (map);

  ww_map_set_part (copy, WW_PART_VIEW, other->view);
  ww_map_set_part (copy, WW_PART_PICTURE, other->picture);
  if (ww_map_check_grid (map, other->grid, NULL))
    ww_map_set_part (copy, WW_PART_GRID, other->grid);
  return copy;
}
