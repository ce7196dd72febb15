/* Land to fit a chart. The preset's relief stays; only where the shore runs is decided here. */
#include "base/ww-noise.h"
#include "generate/charts/ww-regions.h"
#include "geometry/ww-search.h"
#include "model/ww-region-grid.h"
#include "simulate/ww-nature.h"

/* In sides of a region. */
#define SHORE_INSET 0.1f /* how far inside the outer regions the coast runs, on average */
#define SHORE_WIDTH 0.5f /* from open sea to inland */
#define WANDERING 0.3f
#define LOCATION_ROOM 0.1f
#define DRY_HEIGHT 0.015f /* elevation above the sea */

static float *
measure_from (const WwMesh *mesh, const guint8 *marks, gboolean wanted)
{
  g_autoptr (WwSearch) search = ww_search_new (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (marks[cell] == wanted || (!wanted && mesh->on_frame[cell]))
      ww_search_add_source (search, cell, 0, 0);
  ww_search_spread (search, WW_IMPASSABLE, NULL, NULL);
  return g_memdup2 (search->cost, mesh->n_cells * sizeof (float));
}

static guint8 *
mark_regions (const WwMesh *mesh, const WwMap *chart)
{
  guint8 *marks = g_new0 (guint8, mesh->n_cells);

  for (int row = 0; row < ww_table_count (chart->regions); row++) {
    WwRect rect = ww_region_get_rect (chart, ww_table_at (chart->regions, row));

    if (ww_rect_is_empty (rect))
      continue;

    g_autoptr (GArray) cells = ww_mesh_find_cells (mesh, rect);

    for (guint i = 0; i < cells->len; i++)
      marks[g_array_index (cells, int, i)] = TRUE;
    marks[ww_mesh_find_cell (mesh, ww_rect_centre (rect))] = TRUE;
  }
  if (memchr (marks, TRUE, mesh->n_cells) == NULL)
    memset (marks, TRUE, mesh->n_cells);
  return marks;
}

/* Each cell's cost is how far it is from the nearest circle, plus @side. */
static WwSearch *
measure_from_locations (const WwMesh *mesh, const WwMap *chart, float side)
{
  WwSearch *search = ww_search_new (mesh);

  for (int row = 0; row < ww_table_count (chart->locations); row++) {
    const WwLocation *location = ww_table_at (chart->locations, row);

    if (!location->unplaced)
      ww_search_add_source (search, ww_mesh_find_cell (mesh, ww_location_point (location)), 0,
                            side - ww_min ((float) location->radius, side / 8));
  }
  ww_search_spread (search, 3 * side, NULL, NULL);
  return search;
}

void
ww_steer_landmass (WwLandmass *land, gconstpointer data, guint32 seed)
{
  const WwMap *chart = data;
  const WwMesh *mesh = land->mesh;
  float side = ww_max ((float) chart->region_grid->width, 4 * mesh->spacing);
  g_autofree guint8 *marks = mark_regions (mesh, chart);
  g_autofree float *outside = measure_from (mesh, marks, TRUE),
                   *inside = measure_from (mesh, marks, FALSE);
  g_autoptr (WwSearch) locations = measure_from_locations (mesh, chart, side);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    float x = mesh->sites[cell].x / side, y = mesh->sites[cell].y / side;
    float noise = ww_noise_fbm (seed + 80, 1.1f * x, 1.1f * y, 5, 0.6f);
    float depth = (inside[cell] - outside[cell]) / side - SHORE_INSET + WANDERING * noise;
    float near = LOCATION_ROOM * (1 + noise) + 1 - ww_min (locations->cost[cell] / side, 3);
    ww_landmass_move_shore (land, cell, ww_max (depth, near) / SHORE_WIDTH,
                            ww_noise_fbm (seed + 96, 2 * x, 2 * y, 4, 0.5f));
  }
}

static gboolean
is_by_water (const WwTerrain *terrain, int cell)
{
  gboolean wet = !ww_terrain_is_land (terrain, cell);

  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    wet |= !ww_terrain_is_land (terrain, side->cell);
  return wet;
}

/* Painted land stays land, whatever nature then does. */
static void
paint_dry (WwMap *map, int cell)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  guint8 landform =
      ww_terrain_is_land (terrain, cell) ? terrain->cells.landform[cell] : WW_LANDFORM_PLAIN;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);

  elevation[cell] = ww_max (elevation[cell], (float) map->thresholds->sea_level + DRY_HEIGHT);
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
      paint_dry (map, cell);
      WW_FOR_EACH_SIDE (side, mesh, cell)
        paint_dry (map, side->cell);
    }
    if (wet)
      ww_nature_follow (map, before);
  }
  memset (ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM), WW_UNPAINTED, mesh->n_cells);
  ww_terrain_set_baseline (ww_map_edit_terrain (map));
}
