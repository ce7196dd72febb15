#include "simulate/ww-travel.h"

#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

#define CLIMB_COST 260.f /* km for the whole scale of elevation, up or down */
#define FORD_COST 6.f    /* km for the smallest river */
#define BANK_COST 0.9f   /* added rate along a river, so that ways run beside it and not in it */
#define LARGEST_FORD 5.f /* times FORD_COST */

float
ww_travel_step (const WwMap *map, int from, const WwSide *side)
{
  g_return_val_if_fail (map != NULL, 0);

  const WwTerrain *terrain = map->ground.terrain;
  const WwCells *cells = &terrain->cells;
  int to = side->cell;

  if (!ww_terrain_is_land (terrain, to))
    return WW_IMPASSABLE;

  float penalty = CLIMB_COST * fabsf (cells->elevation[to] - cells->elevation[from]);

  if (map->detail->is_local)
    penalty *= sqrtf (ww_map_get_magnification (map));
  if (cells->river[to] != WW_NONE && cells->downstream[from] != to && cells->downstream[to] != from)
    penalty += FORD_COST *
               ww_min (sqrtf (cells->flow[to] / (float) map->thresholds->river_flow), LARGEST_FORD);
  else if (cells->river[to] != WW_NONE)
    penalty += BANK_COST * side->distance * ww_reference_km (terrain->mesh);
  return side->distance * (ww_travel_rate (terrain, from) + ww_travel_rate (terrain, to)) / 2 +
         penalty / ww_reference_km (terrain->mesh);
}

guint8 *
ww_travel_find_roads (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  guint8 *has_road = g_new0 (guint8, mesh->n_cells);
  float longest = 2 * (mesh->width + mesh->height);

  for (int i = 0; i < ww_table_count (map->roads); i++) {
    const WwRoad *road = ww_table_at (map->roads, i);
    int count;
    const WwPoint *points = ww_road_get_points (road, &count);

    for (int k = 1; k < count && road->kind != WW_ROAD_SEA_LANE; k++) {
      int steps = 1 + (int) (3 * ww_min (ww_point_distance (points[k - 1], points[k]), longest) /
                             mesh->spacing);

      for (int step = 0; step <= steps; step++)
        has_road[ww_mesh_find_cell (
            mesh, ww_point_lerp (points[k - 1], points[k], (float) step / (float) steps))] = TRUE;
    }
  }
  return has_road;
}

float
ww_cost_over_land (int from, const WwSide *side, int owner, gpointer terrain)
{
  return ww_terrain_is_land (terrain, side->cell) ? side->distance : WW_IMPASSABLE;
}
