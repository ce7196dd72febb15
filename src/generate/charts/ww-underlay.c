/* Dry ground under each location of a chart. */
#include "generate/charts/ww-underlay.h"

#include "simulate/ww-nature.h"

#define DRY_HEIGHT 0.015f /* elevation above the water */

static gboolean
is_by_water (const WwTerrain *terrain, int cell)
{
  gboolean wet = !ww_terrain_is_land (terrain, cell);

  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    wet |= !ww_terrain_is_land (terrain, side->cell);
  return wet;
}

/* The level of the sea, or of the lake that @cell is in. */
static float
get_water_level (const WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int outlet = cell;

  while (ww_terrain_is_lake (terrain, outlet) && terrain->cells.downstream[outlet] != WW_NONE)
    outlet = terrain->cells.downstream[outlet];
  return ww_max ((float) map->thresholds->sea_level,
                 outlet != cell ? terrain->cells.elevation[outlet] : 0);
}

/* Painted land stays land, whatever nature then does. If it lay below a lake, that would drain. */
static void
paint_dry (WwMap *map, const WwMap *before, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  guint8 landform =
      ww_terrain_is_land (terrain, cell) ? terrain->cells.landform[cell] : WW_LANDFORM_PLAIN;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);

  elevation[cell] =
      ww_max (elevation[cell], ww_min (get_water_level (before, cell) + DRY_HEIGHT, 1));
  ((guint8 *) ww_map_edit_column (map, WW_COLUMN_LANDFORM))[cell] = landform;
  ((guint8 *) ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM))[cell] = landform;
}

void
ww_dry_locations (WwMap *map, const WwMap *chart)
{
  g_return_if_fail (map != NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;

  /* New land may dam a valley, and flood another location. */
  for (gboolean wet = TRUE; wet;) {
    g_autoptr (WwMap) before = ww_map_freeze (map);

    wet = FALSE;
    for (int row = 0; row < ww_table_count (chart->locations); row++) {
      const WwLocation *location = ww_table_at (chart->locations, row);
      int cell = ww_mesh_find_cell (mesh, ww_location_point (location));
      gboolean done = ww_map_get_terrain (before)->cells.painted_landform[cell] != WW_UNPAINTED;

      WW_FOR_EACH_SIDE (side, mesh, cell)
        done &= ww_map_get_terrain (before)->cells.painted_landform[side->cell] != WW_UNPAINTED;
      if (location->unplaced || done || !is_by_water (ww_map_get_terrain (before), cell))
        continue;
      wet = TRUE;
      paint_dry (map, before, cell);
      WW_FOR_EACH_SIDE (side, mesh, cell)
        paint_dry (map, before, side->cell);
    }
    if (wet)
      ww_nature_follow (map, before);
  }
  memset (ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM), WW_UNPAINTED, mesh->n_cells);
  memset (ww_map_edit_column (map, WW_COLUMN_PAINTED_BIOME), WW_UNPAINTED, mesh->n_cells);
  ww_terrain_set_baseline (ww_map_edit_terrain (map));
}
