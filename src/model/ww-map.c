#include "model/ww-map.h"

#include "model/ww-entity-class.h"
#include "model/ww-fog-edits.h"
#include "model/ww-lore.h"
#include "model/ww-page-setup.h"
#include "model/ww-party.h"
#include "model/ww-plan.h"
#include "model/ww-style-settings.h"
#include "model/ww-typography.h"

#include <glib/gi18n.h>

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
  { WW_FIELD (WwMapInfo, properties, TEXT), .prose = TRUE, .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwMapInfo, world, TEXT), .sparse = TRUE },
  { WW_PUBLIC_FIELD (WwMapInfo, former_frames, POINTS), .min = -WW_FURTHEST, .max = WW_FURTHEST,
    .sparse = TRUE },
};

static const WwField region_grid_fields[] = {
  { WW_PUBLIC_FIELD (WwRegionGrid, width, REAL), .initial = 100, .min = 1, .max = WW_LONGEST_SIDE },
  { WW_PUBLIC_FIELD (WwRegionGrid, height, REAL), .initial = 100, .min = 1,
    .max = WW_LONGEST_SIDE },
  { WW_PUBLIC_FIELD (WwRegionGrid, left, INT), .min = -4 * WW_FURTHEST, .max = 4 * WW_FURTHEST },
  { WW_PUBLIC_FIELD (WwRegionGrid, top, INT), .min = -4 * WW_FURTHEST, .max = 4 * WW_FURTHEST },
  { WW_PUBLIC_FIELD (WwRegionGrid, flipped, BOOL), .label = N_ ("Rows Count Southwards") },
  { WW_PUBLIC_FIELD (WwRegionGrid, region_size, REAL), .max = WW_LONGEST_SIDE, .sparse = TRUE },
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
  { WW_FIELD (WwTileMapInfo, key_follows, BOOL), .sparse = TRUE },
  { WW_FIELD (WwTileMapInfo, key_name, TEXT), .sparse = TRUE },
  { WW_FIELD (WwTileMapInfo, traps, TEXT), .label = N_ ("Traps, with Commas Between"),
    .sparse = TRUE },
  { WW_FIELD (WwTileMapInfo, main_trap, TEXT), .label = N_ ("Typical Trap"), .sparse = TRUE },
  { WW_FIELD (WwTileMapInfo, traps_per_floor, INT), .label = N_ ("Traps on Each Floor"),
    .initial = 4, .max = 1000, .step = 1, .sparse = TRUE },
  { WW_FIELD (WwTileMapInfo, trap_difficulty, INT), .label = N_ ("Added Difficulty of Traps"),
    .min = -100, .max = 100, .step = 1, .sparse = TRUE },
  { WW_FIELD (WwTileMapInfo, file, TEXT), .sparse = TRUE },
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

const WwPartInfo ww_parts[] = {
  [WW_PART_INFO] = { .schema = &info_schema },
  [WW_PART_SETTINGS] = { .key = "settings", .schema = &ww_settings_schema },
  [WW_PART_THRESHOLDS] = { .key = "thresholds", .schema = &thresholds_schema },
  [WW_PART_VIEW] = { .key = "view", .schema = &ww_view_schema, .is_presentation = TRUE },
  [WW_PART_GRID] = { .key = "grid", .schema = &ww_grid_schema, .is_presentation = TRUE },
  [WW_PART_REGION_GRID] = { .key = "chart", .schema = &region_grid_schema, .is_sparse = TRUE },
  [WW_PART_FOG] = { .key = "fog", .schema = &ww_fog_schema, .is_sparse = TRUE },
  [WW_PART_TILE_MAP] = { .key = "level", .schema = &tile_map_schema, .is_sparse = TRUE },
  [WW_PART_PICTURE] = { .key = "picture",
                        .schema = &ww_picture_schema,
                        .is_sparse = TRUE,
                        .is_presentation = TRUE },
  [WW_PART_LANGUAGE] = { .key = "language",
                         .schema = &ww_world_language_schema,
                         .is_sparse = TRUE },
  [WW_PART_STYLE] = { .key = "style",
                      .schema = &ww_style_settings_schema,
                      .is_sparse = TRUE,
                      .is_presentation = TRUE },
  [WW_PART_TYPOGRAPHY] = { .key = "typography",
                           .schema = &ww_typography_schema,
                           .is_sparse = TRUE,
                           .is_presentation = TRUE },
  [WW_PART_PAGE] = { .key = "page",
                     .schema = &ww_page_setup_schema,
                     .is_sparse = TRUE,
                     .is_presentation = TRUE },
  [WW_PART_DETAIL] = { .key = "detail", .schema = &ww_detail_schema, .is_sparse = TRUE },
  [WW_PART_LORE] = { .key = "lore", .schema = &ww_lore_schema, .is_sparse = TRUE },
  [WW_PART_PARTY] = { .key = "party", .schema = &ww_party_schema, .is_sparse = TRUE },
  [WW_PART_PLAN] = { .key = "plan", .schema = &ww_plan_schema, .is_sparse = TRUE },
};

/* The members of a map that have names must lie over the right elements of its arrays. */
G_STATIC_ASSERT (G_STRUCT_OFFSET (WwMap, plan) == G_STRUCT_OFFSET (WwMap, parts[WW_PART_PLAN]));
G_STATIC_ASSERT (G_STRUCT_OFFSET (WwMap, assets) ==
                 G_STRUCT_OFFSET (WwMap, tables[WW_TABLE_ASSETS]));

WwMap *
ww_map_new (void)
{
  WwMap *map = g_atomic_rc_box_new0 (WwMap);

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    map->parts[part] = ww_record_new (ww_parts[part].schema);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    map->tables[kind] = ww_table_new (ww_entity_classes[kind].schema);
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
  ww_ground_set (&copy->ground, &map->ground);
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
map_clear (gpointer data)
{
  WwMap *map = data;

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    ww_record_unref (map->parts[part]);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    ww_table_unref ((WwTable *) map->tables[kind]);
  ww_ground_clear (&map->ground);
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

  g_assert (((const WwRecord *) record)->schema == ww_parts[part].schema);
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
  ww_ground_clear (&map->ground);
  map->ground.kind = WW_GROUND_TERRAIN;
  map->ground.terrain = terrain;
  map->unshared_ground = TRUE;
}

gpointer
ww_map_add_entity (WwMap *map, WwTableKind kind)
{
  return ww_table_is_full (map->tables[kind]) ? NULL : ww_table_add (ww_map_edit_table (map, kind));
}

gpointer
ww_map_edit_entity (WwMap *map, WwTableKind kind, int id)
{
  return ww_table_edit (ww_map_edit_table (map, kind), id);
}

WwTerrain *
ww_map_edit_terrain (WwMap *map)
{
  g_assert (map->ground.terrain != NULL);
  if (!map->unshared_ground)
    ww_map_take_terrain (map, ww_terrain_copy (map->ground.terrain));
  return (WwTerrain *) map->ground.terrain;
}

void
ww_map_set_tiles (WwMap *map, const WwTiles *tiles, const WwRules *rules)
{
  ww_ground_set (&map->ground,
                 &(WwGround){ .kind = WW_GROUND_TILES, .tiles = tiles, .rules = rules });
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

void
ww_map_set_cell (WwMap *map, WwColumn column, int cell, double value)
{
  if (ww_column_get (column, map->ground.terrain->cells.all[column], cell) != value)
    ww_column_set (column, ww_map_edit_column (map, column), cell, value);
}

WwTiles *
ww_map_edit_tiles (WwMap *map)
{
  g_assert (map->ground.tiles != NULL);
  if (!map->unshared_ground)
    ww_map_take_tiles (map, ww_tiles_copy (map->ground.tiles), map->ground.rules);
  return (WwTiles *) map->ground.tiles;
}

gpointer
ww_map_edit_column (WwMap *map, WwColumn column)
{
  return ww_terrain_edit (ww_map_edit_terrain (map), column);
}

gboolean
ww_map_is_empty (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (ww_table_count (map->tables[kind]) > 0)
      return FALSE;
  return map->ground.kind == WW_GROUND_BLANK && map->picture->data == NULL;
}

const char *
ww_map_get_name (const WwMap *map)
{
  return map->info->name != NULL ? map->info->name : map->info->world;
}

const char *
ww_map_get_title (const WwMap *map)
{
  if (ww_map_get_name (map) != NULL)
    return ww_map_get_name (map);
  return map->tile_map->key != NULL ? map->tile_map->key : _ ("Untitled");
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
  gsize size = 0;
  const WwRect *frames =
      map->info->former_frames != NULL ? g_bytes_get_data (map->info->former_frames, &size) : NULL;

  return (WwGridPlan){ .kind = grid->type,
                       .numbering = grid->numbers,
                       .whole_cells = grid->whole_cells,
                       .size = grid->size,
                       .offset_x = grid->offset_x,
                       .offset_y = grid->offset_y,
                       .width = map->info->width,
                       .height = map->info->height,
                       .former_frames = frames,
                       .n_former_frames = (int) MIN (size / sizeof *frames, WW_MAX_FORMER_FRAMES) };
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
  for (WwPart part = 0; part < WW_N_PARTS; part++)
    if (!ww_parts[part].is_presentation && a->parts[part] != b->parts[part])
      return FALSE;
  return ww_ground_is_same (&a->ground, &b->ground) &&
         memcmp (a->tables, b->tables, sizeof a->tables) == 0;
}

WwMap *
ww_map_copy_with_presentation (const WwMap *map, const WwMap *other)
{
  WwMap *copy = ww_map_copy (map);

  for (WwPart part = 0; part < WW_N_PARTS; part++)
    if (ww_parts[part].is_presentation)
      ww_map_set_part (copy, part, other->parts[part]);
  if (!ww_map_check_grid (copy, copy->grid, NULL))
    ww_map_set_part (copy, WW_PART_GRID, map->grid);
  return copy;
}
