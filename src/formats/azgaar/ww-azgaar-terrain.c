/* The pack's cells come first, in their order. The grid's cells that it dropped follow as water, so
 * that the sea has a floor. */
#include <glib/gi18n.h>

#include "formats/azgaar/ww-azgaar-private.h"
#include "generate/land/ww-hydrology.h"
#include "geometry/ww-search.h"
#include "simulate/ww-classify.h"

/* Azgaar's peaks can be higher than ours. Heights above this one are compressed to fit. */
#define HIGH_PEAK 4400.f /* m */
#define PEAK_ROOM 1200.f
#define LAKE_DEPTH 0.01f /* elevation */
#define LEAST_LAKE 3     /* cells */

static const WwBiome biomes[] = {
  WW_BIOME_MARINE,           WW_BIOME_DESERT_HOT,      WW_BIOME_DESERT_COLD,
  WW_BIOME_SAVANNA,          WW_BIOME_GRASSLAND,       WW_BIOME_TROPICAL_FOREST,
  WW_BIOME_TEMPERATE_FOREST, WW_BIOME_TROPICAL_FOREST, WW_BIOME_TEMPERATE_FOREST,
  WW_BIOME_BOREAL_FOREST,    WW_BIOME_TUNDRA,          WW_BIOME_ICE,
  WW_BIOME_WETLAND,
};

static GArray *
join_cells (const WwAzgaar *source)
{
  GArray *cells = g_array_copy (source->pack);
  g_autofree guint8 *packed = g_new0 (guint8, source->grid->len + 1);

  for (guint i = 0; i < source->pack->len; i++)
    if (g_array_index (cells, WwAzgaarCell, i).parent != WW_NONE)
      packed[g_array_index (cells, WwAzgaarCell, i).parent] = TRUE;
  for (guint i = 0; i < source->grid->len; i++) {
    WwAzgaarCell cell = g_array_index (source->grid, WwAzgaarCell, i);

    cell.values[WW_AZGAAR_HEIGHT] =
        ww_min (cell.values[WW_AZGAAR_HEIGHT], WW_AZGAAR_LOWEST_LAND - 1);
    if (!packed[i])
      g_array_append_val (cells, cell);
  }
  return cells;
}

static float
to_metres (float height, float exponent)
{
  if (height < WW_AZGAAR_LOWEST_LAND)
    return height >= 1 ? 50 * (height - WW_AZGAAR_LOWEST_LAND) / height : -990;

  float metres = ww_pow (height - 18, exponent);

  return metres < HIGH_PEAK
             ? metres
             : HIGH_PEAK + PEAK_ROOM * (1 - PEAK_ROOM / (PEAK_ROOM + metres - HIGH_PEAK));
}

/* Water that does not reach the map's edge is a lake. Whatever its shores, it has the height of a
 * shallow sea there, so its bed is raised to just below the lowest of them. */
static void
find_lakes (WwMap *map)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);
  g_autofree int *labels = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = ww_terrain_is_land (terrain, cell) ? WW_NONE : 0;

  g_autoptr (WwPieces) waters = ww_pieces_find (mesh, labels);
  g_autofree float *headroom = g_new0 (float, waters->count + 1);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if (labels[cell] != WW_NONE && labels[side->cell] == WW_NONE)
        headroom[waters->of_cell[cell]] =
            ww_max (headroom[waters->of_cell[cell]], 1 - elevation[side->cell]);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (labels[cell] != WW_NONE && !waters->pieces[waters->of_cell[cell]].on_frame) {
      landform[cell] = WW_LANDFORM_LAKE;
      elevation[cell] = 1 - headroom[waters->of_cell[cell]] - LAKE_DEPTH;
    }
  }
}

static void
raise_land (const WwAzgaar *source, WwMap *map, const WwAzgaarCell *cells, int count)
{
  WwPoint *sites = g_new (WwPoint, count);
  float exponent = (float) ww_azgaar_get_setting (source, "heightExponent", 5, 2);

  for (int cell = 0; cell < count; cell++)
    sites[cell] = cells[cell].site;

  g_autoptr (WwMesh) mesh =
      ww_mesh_new (sites, count, (float) map->info->width, (float) map->info->height);

  ww_map_take_terrain (map, ww_terrain_new (mesh));
  ((WwThresholds *) ww_map_edit_part (map, WW_PART_THRESHOLDS))->lake_area =
      LEAST_LAKE * mesh->spacing * mesh->spacing;

  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION),
        *temperature = ww_map_edit_column (map, WW_COLUMN_TEMPERATURE),
        *precipitation = ww_map_edit_column (map, WW_COLUMN_PRECIPITATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);

  for (int cell = 0; cell < count; cell++) {
    const float *values = cells[cell].values;

    elevation[cell] = ww_metres_to_elevation (to_metres (values[WW_AZGAAR_HEIGHT], exponent),
                                              (float) map->thresholds->sea_level);
    temperature[cell] = values[WW_AZGAAR_TEMPERATURE];
    precipitation[cell] = 100 * values[WW_AZGAAR_PRECIPITATION];
    if (values[WW_AZGAAR_HEIGHT] >= WW_AZGAAR_LOWEST_LAND)
      landform[cell] = WW_LANDFORM_PLAIN;
  }
}

/* A biome of the user's own goes by its climate. */
static void
classify (const WwAzgaar *source, WwMap *map)
{
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autoptr (WwCoarseTerrain) survey = ww_coarse_terrain_new (map);
  g_autofree float *volcanism = g_new0 (float, terrain->mesh->n_cells);
  guint8 *biome = ww_map_edit_column (map, WW_COLUMN_BIOME);
  WwClassifier classifier = ww_classifier (map, survey);

  ww_generate_landforms (map, survey, volcanism);
  ww_generate_features (map);
  if (source->grid->len == 0) {
    ww_job_warn (source->job, NULL, _ ("The file has no climate, so one was worked out for it"));
    ww_generate_weather (map, survey);
  }
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    gsize theirs =
        ww_terrain_is_land (terrain, cell) ? ww_azgaar_get (source, cell, WW_AZGAAR_BIOME) : 0;

    biome[cell] = (guint8) (theirs > 0 && theirs < G_N_ELEMENTS (biomes)
                                ? biomes[theirs]
                                : ww_classify_biome (&classifier, cell));
  }
}

void
ww_azgaar_lay_terrain (const WwAzgaar *source, WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (GArray) cells = join_cells (source);

  if (cells->len > WW_MAX_CELLS) {
    ww_json_exceed (WW_AT (&source->lists, "cells"), (int) cells->len, WW_MAX_CELLS);
    return;
  }
  raise_land (source, map, (const WwAzgaarCell *) cells->data, (int) cells->len);
  find_lakes (map);
  classify (source, map);
}
