#include "analyse/ww-listing.h"

#include <glib/gi18n.h>

#include "analyse/ww-check.h"
#include "analyse/ww-statistics.h"
#include "edit/ww-details.h"
#include "generate/stock/ww-describer.h"
#include "linework/ww-courses.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"
#include "model/ww-tile-map.h"
#include "simulate/ww-settlement.h"

#define COLUMNS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define ROW(...) func ((const WwValue[]){ __VA_ARGS__ }, data)

static WwValue
whole (gint64 value)
{
  return (WwValue){ WW_VALUE_INT, .integer = value };
}

static WwValue
id (int value)
{
  return (WwValue){ value != WW_NONE ? WW_VALUE_INT : WW_VALUE_NULL, .integer = value };
}

static WwValue
single (float value)
{
  return (WwValue){ isnan (value) ? WW_VALUE_NULL : WW_VALUE_FLOAT, .real = value };
}

static WwValue
real (double value)
{
  return (WwValue){ isnan (value) ? WW_VALUE_NULL : WW_VALUE_DOUBLE, .real = value };
}

static WwValue
truth (gboolean value)
{
  return (WwValue){ WW_VALUE_BOOL, .integer = value };
}

static WwValue
only_if (gboolean condition, WwValue value)
{
  return condition ? value : (WwValue){ .type = WW_VALUE_NULL };
}

static WwValue
text (const char *value)
{
  return (WwValue){ value != NULL ? WW_VALUE_TEXT : WW_VALUE_NULL, .text = value };
}

static WwValue
choice (const WwChoices *choices, int index)
{
  return text (index != WW_UNPAINTED ? ww_choices_id (choices, index) : NULL);
}

static WwValue
ints (const GArray *array)
{
  return (WwValue){ WW_VALUE_INTS, (int) array->len, .ints = (const int *) array->data };
}

static WwValue
points (const WwPoint *values, int count)
{
  return (WwValue){ WW_VALUE_POINTS, count, .points = values };
}

static void
list_maps (const WwSnapshot *snapshot, WwRowFunc func, gpointer data)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);
    const WwMapInfo *info = map->info;
    const WwDetail *detail = map->detail;
    gboolean framed = ww_detail_has_frame (detail);

    ROW (id (info->id), text (info->name), choice (&ww_ground_choices, map->ground.kind),
         real (info->width), real (info->height), id (info->parent), real (info->scale),
         real (map->thresholds->sea_level), only_if (framed, real (detail->left)),
         only_if (framed, real (detail->top)), only_if (framed, real (detail->right)),
         only_if (framed, real (detail->bottom)), truth (ww_detail_is_outdated (snapshot, map)));
  }
}

static gboolean
list_cells (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (GArray) neighbors = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; terrain != NULL && cell < terrain->mesh->n_cells; cell++) {
    const WwCells *cells = &terrain->cells;
    gboolean land = ww_terrain_is_land (terrain, cell), known = ww_terrain_is_known (terrain, cell);

    g_array_set_size (neighbors, 0);
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      g_array_append_val (neighbors, side->cell);
    ROW (id (cell), single (terrain->mesh->sites[cell].x), single (terrain->mesh->sites[cell].y),
         ints (neighbors), only_if (known, single (cells->elevation[cell])),
         only_if (known, choice (&ww_landform_choices, cells->landform[cell])),
         only_if (known, choice (&ww_biome_choices, cells->biome[cell])),
         only_if (known, single (cells->temperature[cell])),
         only_if (known, single (cells->precipitation[cell])),
         only_if (known, single (cells->rain_shadow[cell])),
         only_if (known, single (cells->flow[cell])), id (land ? cells->downstream[cell] : WW_NONE),
         id (cells->river[cell]), only_if (known, whole (land ? cells->population[cell] : 0)),
         only_if (known, whole (land ? cells->economy[cell] : 0)),
         id (ww_map_get_owner (map, WW_TABLE_NATIONS, cell)),
         id (ww_map_get_owner (map, WW_TABLE_PROVINCES, cell)),
         id (ww_map_get_owner (map, WW_TABLE_ETHNICS, cell)),
         only_if (known, choice (&ww_maritime_zone_choices, cells->maritime_zone[cell])),
         id (cells->body[cell]), id (cells->range[cell]),
         choice (&ww_landform_choices, cells->painted_landform[cell]),
         id (ww_map_get_owner (map, WW_TABLE_RELIGIONS, cell)));
  }
  return TRUE;
}

static gboolean
list_rivers (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  g_autoptr (GHashTable) courses =
      ww_map_get_terrain (map) != NULL ? ww_list_river_cells (ww_map_get_terrain (map)) : NULL;

  for (int row = 0; courses != NULL && row < ww_table_count (map->rivers); row++) {
    const WwEntity *river = ww_table_at (map->rivers, row);
    const GArray *cells = g_hash_table_lookup (courses, GINT_TO_POINTER (river->id));

    if (cells != NULL)
      ROW (id (river->id), text (river->name), ints (cells));
  }
  return TRUE;
}

static gboolean
list_features (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  g_autofree WwTotals *totals = ww_sum_areas (map, WW_TABLE_FEATURES);

  for (int row = 0; row < ww_table_count (map->features); row++) {
    const WwFeature *feature = ww_table_at (map->features, row);

    if (totals[row].cells > 0)
      ROW (id (feature->entity.id), text (feature->entity.name),
           choice (&ww_feature_choices, feature->kind), single ((float) totals[row].area));
  }
  return TRUE;
}

/* A row has the id, the name, each reference of the class, three totals and a description. */
static gboolean
list_areas (const WwMap *map, WwTableKind kind, WwRowFunc func, gpointer data)
{
  g_autofree WwTotals *totals = ww_sum_areas (map, kind);
  g_autoptr (WwDescriber) describer = ww_describer_new (map);

  for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
    const WwArea *area = ww_table_at (map->tables[kind], row);
    g_autofree char *description = ww_describer_describe (describer, kind, area);
    WwValue values[6 + WW_MAX_REFERENCES] = { id (area->entity.id), text (area->entity.name) },
                       *next = values + 2;

    WW_FOR_EACH_REFERENCE (reference, kind)
      *next++ = id (ww_entity_get_reference (area, reference));
    *next++ = whole (totals[row].population);
    *next++ = whole (totals[row].economy);
    *next++ = single ((float) totals[row].area);
    *next = text (description);
    func (values, data);
  }
  return TRUE;
}

static gboolean
list_nations (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  return list_areas (map, WW_TABLE_NATIONS, func, data);
}

static gboolean
list_provinces (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  return list_areas (map, WW_TABLE_PROVINCES, func, data);
}

static gboolean
list_ethnics (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  return list_areas (map, WW_TABLE_ETHNICS, func, data);
}

static gboolean
list_religions (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  return list_areas (map, WW_TABLE_RELIGIONS, func, data);
}

static gboolean
list_locations (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autoptr (WwDescriber) describer = ww_describer_new (map);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    gboolean placed = !location->unplaced, local = location->region != WW_NONE || !placed;
    int cell = terrain != NULL && placed
                   ? ww_mesh_find_cell (terrain->mesh, ww_location_point (location))
                   : WW_NONE;
    WwOffset offset = ww_location_get_offset (map, location);
    g_autofree char *description = ww_describer_describe (describer, WW_TABLE_LOCATIONS, location);

    ROW (id (map->info->id), id (location->entity.id), text (location->entity.name),
         choice (&ww_location_choices, location->kind), only_if (placed, real (location->x)),
         only_if (placed, real (location->y)), real (location->radius), id (cell),
         id (location->region), only_if (local, real (offset.x)), only_if (local, real (offset.y)),
         text (description), text (location->entity.secret), truth (location->known),
         id (location->link), text (location->items),
         text (ww_map_get_tiles (map) != NULL && location->kind < WW_LOCATION_PLACE
                   ? ww_tile_kind_find (ww_tiles_find_town_biome (map->ground.tiles,
                                                                  ww_location_get_tile (location)))
                         ->choice.id
                   : NULL),
         only_if (location->kind < WW_LOCATION_PLACE,
                  whole (ww_location_get_population (map, location))),
         text (location->symbol), text (location->rumour),
         only_if (location->rumour != NULL, truth (!location->rumour_is_false)),
         only_if (location->number > 0, whole (location->number)));
  }
  return TRUE;
}

static gboolean
list_rumours (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  g_autoptr (WwDescriber) describer = ww_describer_new (map);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *settlement = ww_table_at (map->locations, row);
    g_autoptr (GArray) rumours = ww_describer_list_rumours (describer, settlement);

    for (guint i = 0; i < rumours->len; i++) {
      const WwRumour *rumour = &g_array_index (rumours, WwRumour, i);

      ROW (id (map->info->id), id (settlement->entity.id), text (settlement->entity.name),
           text (rumour->site->rumour), truth (!rumour->site->rumour_is_false),
           id (rumour->site->entity.id), text (rumour->site->entity.name), text (rumour->way));
    }
  }
  return TRUE;
}

static gboolean
list_regions (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  for (int row = 0; row < ww_table_count (map->regions); row++) {
    const WwRegion *region = ww_table_at (map->regions, row);
    WwRect rect = ww_region_get_rect (map, region);
    gboolean placed = !region->unplaced;

    ROW (id (map->info->id), id (region->entity.id), text (region->entity.name),
         only_if (placed, whole (region->column)), only_if (placed, whole (region->row)),
         only_if (placed, single (rect.x0)), only_if (placed, single (rect.y0)),
         real (map->region_grid->width), real (map->region_grid->height),
         text (region->entity.description), text (region->entity.secret), truth (region->known));
  }
  return TRUE;
}

static gboolean
list_roads (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  for (int row = 0; row < ww_table_count (map->roads); row++) {
    const WwRoad *road = ww_table_at (map->roads, row);
    int count;
    const WwPoint *line = ww_road_get_points (road, &count);

    ROW (id (road->entity.id), text (road->entity.name), choice (&ww_road_choices, road->kind),
         points (line, count));
  }
  return TRUE;
}

static gboolean
list_shapes (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);
    int count;
    const WwPoint *line = ww_shape_get_points (shape, &count);

    ROW (id (map->info->id), id (shape->entity.id), text (shape->entity.name),
         choice (&ww_shape_choices, shape->kind), truth (shape->closed), points (line, count),
         text (shape->entity.description), text (shape->entity.secret), truth (shape->known));
  }
  return TRUE;
}

typedef struct {
  const WwMap *map;
  WwKeyReader *reader;
  GHashTable *written; /* the names of the encounter tables whose rows have been given */
  WwRowFunc func;
  gpointer data;
} GridRows;

static void
list_grid_cell (const WwGridCell *cell, gpointer rows)
{
  const GridRows *ctx = rows;
  WwRowFunc func = ctx->func;
  gpointer data = ctx->data;
  g_auto (WwKeyEntry) entry = { 0 };

  if (cell->number == 0 || !ww_key_reader_read (ctx->reader, cell, &entry))
    return;

  WwCellLand land = entry.land;
  g_autofree char *locations =
      ww_key_list (ww_key_reader_get_key (ctx->reader), cell->number, WW_TABLE_LOCATIONS);
  g_autofree char *descriptions = ww_key_entry_join_descriptions (&entry, ctx->map);
  g_autofree char *secrets = ww_key_entry_join_secrets (&entry, ctx->map);
  g_autofree char *rumours = ww_key_entry_join_rumours (&entry, ctx->map);
  g_autofree char *zones = ww_key_entry_join_zones (&entry, ctx->map);
  g_autofree char *table =
      entry.table != NULL && g_hash_table_add (ctx->written, g_strdup (entry.table))
          ? ww_key_reader_join_table (ctx->reader, entry.table)
          : NULL;

  ROW (text (entry.label), single (cell->centre.x), single (cell->centre.y),
       points (cell->corners, cell->n_corners), choice (&ww_landform_choices, land.landform),
       choice (&ww_biome_choices, land.biome), id (land.nation),
       text (ww_table_name (ctx->map->nations, land.nation)), text (entry.rivers),
       text (entry.roads), text (locations), text (entry.note), text (descriptions), text (secrets),
       choice (&ww_cell_terrain_choices, land.terrain), text (rumours), text (zones),
       text (entry.table), text (table));
}

gboolean
ww_list_key (const WwMap *map, WwKeyFlags flags, WwRowFunc func, gpointer data, GError **error)
{
  g_return_val_if_fail (map != NULL && func != NULL, FALSE);

  g_autoptr (WwKeyReader) reader = ww_key_reader_new (map, NULL, flags, error);
  g_autoptr (GHashTable) written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (reader != NULL)
    ww_grid_visit (
        ww_key_get_grid (ww_key_reader_get_key (reader)), ww_map_get_bounds (map), list_grid_cell,
        &(GridRows){
            .map = map, .reader = reader, .written = written, .func = func, .data = data });
  return reader != NULL;
}

static gboolean
list_grid (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  return ww_list_key (map, 0, func, data, error);
}

static gboolean
list_tiles (const WwMap *map, WwRowFunc func, gpointer data, GError **error)
{
  const WwTiles *tiles = ww_map_get_tiles (map);

  if (!ww_map_supports (map, WW_CAPABILITY_TILE_RULES))
    return TRUE;

  g_autofree guint8 *walkable = ww_rules_list_walkable (map->ground.rules);
  WwTileRect all = ww_tiles_get_rect (tiles);

  WW_FOR_EACH_TILE (tile, all) {
    int terrain = ww_tiles_get (tiles, tile);
    const WwTileKind *kind = ww_tile_kind_find (terrain);
    const WwTileRule *rule = ww_table_find (map->ground.rules->terrains, terrain);

    ROW (whole (tile.x), whole (tile.y), id (terrain), truth (walkable[1 + terrain]),
         single (ww_tile_to_point (tile).x), single (ww_tile_to_point (tile).y),
         text (kind != NULL ? kind->choice.id : NULL),
         real (rule != NULL && rule->walkable ? rule->encounter : 0));
  }
  return TRUE;
}

static void
list_problems (const WwSnapshot *snapshot, WwRowFunc func, gpointer data)
{
  g_autoptr (GArray) problems = ww_check_all (snapshot);

  for (guint i = 0; i < problems->len; i++) {
    const WwProblem *problem = &g_array_index (problems, WwProblem, i);

    ROW (choice (&ww_severity_choices, problem->severity), text (problem->code), id (problem->map),
         single (problem->at.x), single (problem->at.y), text (problem->message));
  }
}

const WwListing ww_listings[] = {
  { { "maps", N_ ("Maps") },
    COLUMNS ("id", "name", "ground", "width", "height", "parent", "scale", "sea_level", "left",
             "top", "right", "bottom", "outdated"),
    TRUE,
    .list_whole = list_maps },
  { { "cells", N_ ("Cells") },
    COLUMNS ("id", "x", "y", "neighbors", "elevation", "landform", "biome", "temperature",
             "precipitation", "rain_shadow", "flow", "downstream", "river", "population", "economy",
             "nation", "province", "ethnic", "zone", "body", "range", "painted", "religion"),
    FALSE,
    .list = list_cells },
  { { "rivers", N_ ("Rivers") }, COLUMNS ("id", "name", "cells"), FALSE, .list = list_rivers },
  { { "features", N_ ("Features") },
    COLUMNS ("id", "name", "kind", "area"),
    FALSE,
    .list = list_features },
  { { "nations", N_ ("Nations") },
    COLUMNS ("id", "name", "capital", "population", "economy", "area", "description"),
    FALSE,
    .list = list_nations },
  { { "provinces", N_ ("Provinces") },
    COLUMNS ("id", "name", "nation", "population", "economy", "area", "description"),
    FALSE,
    .list = list_provinces },
  { { "ethnics", N_ ("Ethnic Groups") },
    COLUMNS ("id", "name", "population", "economy", "area", "description"),
    FALSE,
    .list = list_ethnics },
  { { "religions", N_ ("Religions") },
    COLUMNS ("id", "name", "population", "economy", "area", "description"),
    FALSE,
    .list = list_religions },
  { { "locations", N_ ("Locations") },
    COLUMNS ("map", "id", "name", "kind", "x", "y", "radius", "cell", "region", "local_x",
             "local_y", "description", "secret", "known", "link", "items", "town_biome",
             "population", "symbol", "rumour", "rumour_is_true", "number"),
    TRUE,
    .list = list_locations },
  { { "regions", N_ ("Regions") },
    COLUMNS ("map", "id", "name", "column", "row", "x", "y", "width", "height", "description",
             "secret", "known"),
    TRUE,
    .list = list_regions },
  { { "roads", N_ ("Roads") },
    COLUMNS ("id", "name", "kind", "points"),
    FALSE,
    .list = list_roads },
  { { "grid", N_ ("Grid") },
    COLUMNS ("label", "x", "y", "polygon", "landform", "biome", "nation", "nation_name", "rivers",
             "roads", "locations", "note", "descriptions", "secrets", "terrain", "rumours", "zones",
             "encounters", "encounter_rows"),
    FALSE,
    .list = list_grid },
  { { "tiles", N_ ("Tiles") },
    COLUMNS ("x", "y", "terrain", "walkable", "point_x", "point_y", "name", "encounter"),
    FALSE,
    .list = list_tiles },
  { { "shapes", N_ ("Lines and Areas") },
    COLUMNS ("map", "id", "name", "kind", "closed", "points", "description", "secret", "known"),
    TRUE,
    .list = list_shapes },
  { { "rumours", N_ ("Rumours") },
    COLUMNS ("map", "settlement", "settlement_name", "rumour", "is_true", "site", "site_name",
             "way"),
    TRUE,
    .list = list_rumours },
};

const WwChoices ww_listing_choices = WW_CHOICES (ww_listings);

const WwListing ww_problem_listing = { { "problems", N_ ("Problems") },
                                       COLUMNS ("severity", "code", "map", "x", "y", "message"),
                                       TRUE,
                                       .list_whole = list_problems };
