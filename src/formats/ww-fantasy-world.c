/* Cells keep their order and values, faults included. Their sides are worked out again from the
 * sites, as the file's own neighbours include pairs that share none. Only "mesh" is read: the
 * settings beside it may be those of another world. */
#include "formats/ww-fantasy-world.h"

#include <glib/gi18n.h>

#include "formats/common/ww-record-json.h"
#include "formats/common/ww-repair.h"
#include "model/ww-area-colors.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-features.h"

/* The file has no physical units but temperature. */
#define WIDTH_KM 3200.
#define FULL_RAIN 3000. /* mm */
#define COLDEST (-12.)  /* °C */
#define TEMPERATURE_SPAN 44.
#define LEAST_LAKE 3 /* cells */

static const WwChoice zone_names[] = {
  [WW_MARITIME_ZONE_LAND] = { "land", NULL },
  [WW_MARITIME_ZONE_INTERNAL] = { "internal-waters", NULL },
  [WW_MARITIME_ZONE_TERRITORIAL] = { "territorial-waters", NULL },
  [WW_MARITIME_ZONE_INTERNATIONAL] = { "international-waters", NULL },
};

/* The fields that become a column by value · factor + offset. */
static const struct {
  const char *key;
  WwColumn column;
  WwNeed need;
  double max, fallback, factor, offset;
} numbers[] = {
  { "elevation", WW_COLUMN_ELEVATION, WW_REQUIRED, 1, 0, 1, 0 },
  { "temperature", WW_COLUMN_TEMPERATURE, WW_EXPECTED, 10, 0.5, TEMPERATURE_SPAN, COLDEST },
  { "precipitation", WW_COLUMN_PRECIPITATION, WW_EXPECTED, 10, 0.3, FULL_RAIN, 0 },
  { "rainShadow", WW_COLUMN_RAIN_SHADOW, WW_EXPECTED, 1, 0, 1, 0 },
  { "flow", WW_COLUMN_FLOW, WW_EXPECTED, 1e12, 0, 1, 0 },
  { "population", WW_COLUMN_POPULATION, WW_EXPECTED, G_MAXINT - 1, 0, 1, 0.5 },
  { "economy", WW_COLUMN_ECONOMY, WW_EXPECTED, G_MAXINT - 1, 0, 1, 0.5 },
};

static const struct {
  const char *key;
  WwColumn column;
} references[] = {
  { "riverId", WW_COLUMN_RIVER },
  { "nationId", WW_COLUMN_NATION },
  { "provinceId", WW_COLUMN_PROVINCE },
  { "ethnicId", WW_COLUMN_ETHNIC },
};

gboolean
ww_fantasy_world_recognize (const WwJson *root)
{
  WwJson mesh = ww_json_member (root, "mesh");

  return ww_json_is_object (&mesh) && (ww_json_exists (WW_AT (root, "schemaVersion")) ||
                                       ww_json_exists (WW_AT (&mesh, "cells")));
}

static void
set (WwTerrain *terrain, WwColumn column, int cell, double value)
{
  ww_column_set (column, ww_terrain_edit (terrain, column), cell, value);
}

/* The flags are what the file goes by, should the landform disagree with them. */
static WwLandform
read_landform (const WwJson *json)
{
  WwLandform landform = ww_json_choice (WW_AT (json, "landform"), WW_REQUIRED, &ww_landform_choices,
                                        WW_LANDFORM_PLAIN);

  if (!ww_json_bool (WW_AT (json, "isWater"), WW_EXPECTED, ww_landform_is_water (landform)))
    return ww_landform_is_water (landform) ? WW_LANDFORM_COAST : landform;
  if (ww_json_bool (WW_AT (json, "isLake"), WW_OPTIONAL, landform == WW_LANDFORM_LAKE))
    return WW_LANDFORM_LAKE;
  return ww_landform_is_sea (landform) ? landform : WW_LANDFORM_MARINE_SHALLOW;
}

static void
read_cell (WwTerrain *terrain, int cell, const WwJson *json)
{
  WwLandform landform = read_landform (json);
  gboolean land = !ww_landform_is_water (landform);

  set (terrain, WW_COLUMN_LANDFORM, cell, landform);
  set (terrain, WW_COLUMN_BIOME, cell,
       ww_json_choice (WW_AT (json, "biome"), WW_EXPECTED, &ww_biome_choices, WW_BIOME_UNKNOWN));
  set (terrain, WW_COLUMN_MARITIME_ZONE, cell,
       ww_json_choice (WW_AT (json, "zoneType"), WW_EXPECTED, &(WwChoices) WW_CHOICES (zone_names),
                       land ? WW_MARITIME_ZONE_LAND : WW_MARITIME_ZONE_INTERNATIONAL));
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    set (terrain, numbers[i].column, cell,
         numbers[i].offset + numbers[i].factor * ww_json_number (WW_AT (json, numbers[i].key),
                                                                 numbers[i].need, 0, numbers[i].max,
                                                                 numbers[i].fallback));
  if (!land)
    return;
  set (terrain, WW_COLUMN_DOWNSTREAM, cell,
       ww_json_int (WW_AT (json, "downstreamId"), WW_OPTIONAL, 0, terrain->mesh->n_cells - 1,
                    WW_NONE));
  for (gsize i = 0; i < G_N_ELEMENTS (references); i++)
    set (terrain, references[i].column, cell,
         ww_json_int (WW_AT (json, references[i].key), WW_OPTIONAL, 0, WW_MAX_ID, WW_NONE));
}

static gboolean
read_terrain (WwMap *map, const WwJson *cells)
{
  int count = ww_json_array (cells, WW_REQUIRED, WW_MAX_CELLS);
  g_autofree WwPoint *sites = g_new (WwPoint, count);

  if (count == 0)
    ww_json_complain (cells, WW_REQUIRED, _ ("there are no cells"));
  for (int cell = 0; cell < count && !ww_json_has_failed (cells); cell++) {
    WwJson json = ww_json_element (cells, cell);

    if (ww_json_object (&json, WW_REQUIRED))
      sites[cell] = ww_json_point (WW_AT (&json, "site"), -1e6, 1e6);
    /* Other cells refer to it by its place, so cells that were moved about cannot be followed. */
    if (ww_json_int (WW_AT (&json, "id"), WW_OPTIONAL, 0, G_MAXINT, cell) != cell)
      ww_json_complain (WW_AT (&json, "id"), WW_REQUIRED,
                        _ ("expected %d, the cell’s place in the list"), cell);
  }
  if (ww_json_has_failed (cells))
    return FALSE;

  g_autoptr (WwMesh) mesh = ww_mesh_new (g_steal_pointer (&sites), count, (float) map->info->width,
                                         (float) map->info->height);

  ww_map_take_terrain (map, ww_terrain_new (mesh));
  for (int cell = 0; cell < count && !ww_json_has_failed (cells); cell++)
    read_cell (ww_map_edit_terrain (map), cell, WW_NTH (cells, cell));
  return !ww_json_has_failed (cells);
}

/* The file leaves out the last step, from a shore cell into the water. */
static void
complete_drainage (WwTerrain *terrain)
{
  int *downstream = ww_terrain_edit (terrain, WW_COLUMN_DOWNSTREAM);
  const float *elevation = terrain->cells.elevation;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (downstream[cell] != WW_NONE || !ww_terrain_is_land (terrain, cell))
      continue;
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (!ww_terrain_is_land (terrain, side->cell) &&
          (downstream[cell] == WW_NONE || elevation[side->cell] < elevation[downstream[cell]]))
        downstream[cell] = side->cell;
  }
}

static float
find_sea_level (const WwTerrain *terrain)
{
  g_autoptr (GArray) shore = g_array_new (FALSE, FALSE, sizeof (float));

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell) {
      float middle = (terrain->cells.elevation[cell] + terrain->cells.elevation[side->cell]) / 2;

      if (ww_terrain_is_land (terrain, cell) && ww_terrain_is_sea (terrain, side->cell))
        g_array_append_val (shore, middle);
    }
  }
  return shore->len > 0
             ? ww_clamp (ww_quantile ((float *) shore->data, (int) shore->len, 0.5f), 0.1f, 0.9f)
             : 0.5f;
}

/* Relates the file's flow to ours, so that painting adds water in the same measure. */
static void
calibrate (WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  WwThresholds *thresholds = ww_map_edit_part (map, WW_PART_THRESHOLDS);
  WwSettings *settings = ww_map_edit_part (map, WW_PART_SETTINGS);
  /* Each land cell of the file sheds this many times (8 + 12 · precipitation). */
  double coarseness = sqrt (sqrt (mesh->n_cells / 1e4)), ours = 1e-3, theirs = 1e-3;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (ww_terrain_is_land (terrain, cell)) {
      ours += ww_runoff (map, cell);
      theirs += coarseness * (8 + 12 * terrain->cells.precipitation[cell] / FULL_RAIN);
    }
  }
  thresholds->sea_level = rint (find_sea_level (terrain) * 1e4) / 1e4;
  thresholds->flow_unit = CLAMP (ours / theirs, 1e-6, 1e6);
  thresholds->river_flow = 40 * coarseness;
  thresholds->lake_area = LEAST_LAKE * mesh->spacing * mesh->spacing;
  settings->sea_level = thresholds->sea_level;
  settings->latitude_north = 90;
  settings->latitude_south = -90;
}

static int
add_location (WwMap *map, WwLocationKind kind, const WwJson *json)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  int cell = ww_json_int (json, WW_OPTIONAL, 0, mesh->n_cells - 1, WW_NONE);

  WwLocation *location = cell != WW_NONE ? ww_repair_add (map, WW_TABLE_LOCATIONS, json) : NULL;

  if (location == NULL)
    return WW_NONE;

  location->kind = kind;
  location->x = ww_round_to (mesh->sites[cell].x, 1000);
  location->y = ww_round_to (mesh->sites[cell].y, 1000);
  location->radius = 2;
  return location->entity.id;
}

static void
read_nation (WwMap *map, WwArea *nation, const WwJson *json)
{
  WwJson hubs = ww_json_member (json, "economicHubIds");
  int count = ww_json_array (&hubs, WW_OPTIONAL, WW_MAX_ENTITIES);

  nation->capital = add_location (map, WW_LOCATION_CAPITAL, WW_AT (json, "capitalCellId"));
  for (int i = 0; i < count; i++)
    add_location (map, WW_LOCATION_HUB, WW_NTH (&hubs, i));
}

static void
read_entities (WwMap *map, WwTableKind kind, const WwJson *list)
{
  WwTable *table = ww_map_edit_table (map, kind);
  int count = ww_json_array (list, WW_OPTIONAL, WW_MAX_ENTITIES);

  for (int i = 0; i < count && ww_json_object (WW_NTH (list, i), WW_REQUIRED); i++) {
    WwJson json = ww_json_element (list, i);
    WwEntity *entity = ww_record_new (table->schema);

    entity->id = ww_json_int (WW_AT (&json, "id"), WW_REQUIRED, 0, WW_MAX_ID, 0);
    ww_set_text (&entity->name, ww_json_text (WW_AT (&json, "name"), WW_EXPECTED));
    if (kind == WW_TABLE_NATIONS)
      read_nation (map, (WwArea *) entity, &json);
    ww_repair_put (table, entity, &json);
  }
}

/* The file has no list of provinces, and no positions for its rivers but their cells. */
static void
complete_records (WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwTable *provinces = ww_map_edit_table (map, WW_TABLE_PROVINCES),
          *rivers = ww_map_edit_table (map, WW_TABLE_RIVERS);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    int id = terrain->cells.province[cell];

    if (id != WW_NONE && ww_table_find (provinces, id) == NULL &&
        ww_table_count (provinces) < WW_MAX_ENTITIES) {
      WwArea *province = ww_record_new (provinces->schema);

      province->entity.id = id;
      province->nation = terrain->cells.nation[cell];
      ww_table_put (provinces, province);
    }
    if (ww_table_find (rivers, terrain->cells.river[cell]) != NULL) {
      WwFeature *river = ww_table_edit (rivers, terrain->cells.river[cell]);

      river->x = rintf (terrain->mesh->sites[cell].x);
      river->y = rintf (terrain->mesh->sites[cell].y);
    }
  }
}

WwSnapshot *
ww_fantasy_world_read (const WwJson *root, WwJob *job, GError **error)
{
  g_autoptr (WwMap) map = ww_map_new ();
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  const WwField *side = ww_schema_find (info->record.schema, "width");
  WwJson mesh = ww_json_member (root, "mesh");

  if (ww_json_int (WW_AT (root, "schemaVersion"), WW_EXPECTED, 0, G_MAXINT, 1) != 1)
    ww_json_complain (WW_AT (root, "schemaVersion"), WW_REQUIRED,
                      _ ("only version 1 of Fantasy World’s snapshots can be read"));
  info->origin = WW_ORIGIN_IMPORTED;
  info->width =
      ww_json_number (WW_AT (&mesh, "width"), WW_REQUIRED, side->min, side->max, side->initial);
  info->height =
      ww_json_number (WW_AT (&mesh, "height"), WW_REQUIRED, side->min, side->max, side->initial);
  info->scale = WIDTH_KM / info->width;

  if (read_terrain (map, WW_AT (&mesh, "cells"))) {
    complete_drainage (ww_map_edit_terrain (map));
    /* Without names, but there for the user to give them one. */
    ww_features_find_all (map);
    ww_terrain_set_baseline (ww_map_edit_terrain (map));
    calibrate (map);
    read_entities (map, WW_TABLE_NATIONS, WW_AT (&mesh, "nations"));
    read_entities (map, WW_TABLE_ETHNICS, WW_AT (&mesh, "ethnics"));
    read_entities (map, WW_TABLE_RIVERS, WW_AT (&mesh, "rivers"));
    complete_records (map);
    ww_repair_map (map, &mesh, job);
  }
  if (!ww_json_file_finish (root->file, error))
    return NULL;
  ww_color_areas (map, WW_TABLE_NATIONS, 0);
  ww_color_areas (map, WW_TABLE_ETHNICS, 0);
  return ww_snapshot_new (map);
}
