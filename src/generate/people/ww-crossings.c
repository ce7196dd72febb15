#include "generate/people/ww-crossings.h"

#include "generate/people/ww-sites.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

#define MOST_CROSSINGS 6
#define CLEARANCE 85.f    /* km at the reference scale, from any other place */
#define SPACING 480.f     /* likewise, from one another */
#define LEAST_RIVER 3.f   /* times the flow of the smallest stream */
#define DEEPEST_FORD 40.f /* m³/s */

/* By cell: the weight of a crossing there, and whether a highway uses it. */
static void
weigh_road (const WwMap *map, const WwRoad *road, float *score, guint8 *on_highway)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int count, wet = WW_NONE, n_wet = 0;
  const WwPoint *points = ww_road_get_points (road, &count);

  for (int i = 0; i < count && road->kind != WW_ROAD_SEA_LANE; i++) {
    int cell = ww_mesh_find_cell (terrain->mesh, points[i]);

    if (terrain->cells.river[cell] != WW_NONE) {
      wet = cell;
      n_wet++;
      continue;
    }
    /* A road that stays in the river for longer runs along it. */
    if (n_wet > 0 && n_wet <= 2 && n_wet < i && !terrain->mesh->on_frame[wet]) {
      float size = terrain->cells.flow[wet] / (float) map->thresholds->river_flow;

      on_highway[wet] |= road->kind == WW_ROAD_HIGHWAY;
      if (size >= LEAST_RIVER)
        score[wet] = sqrtf (size) * (on_highway[wet] ? 2.f : 1.f);
    }
    n_wet = 0;
  }
}

static void
add_crossing (WwMap *map, int cell, gboolean on_highway)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwLocation *location = ww_map_add_entity (map, WW_TABLE_LOCATIONS);
  gboolean is_bridge =
      on_highway || terrain->cells.flow[cell] * map->thresholds->flow_unit > DEEPEST_FORD;

  if (location == NULL)
    return;
  location->kind = WW_LOCATION_PLACE;
  location->x = ww_round_to (terrain->mesh->sites[cell].x, 1000);
  location->y = ww_round_to (terrain->mesh->sites[cell].y, 1000);
  ww_set_text (&location->symbol, is_bridge ? "bridge" : "ford");
}

void
ww_add_crossings (WwMap *map)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autofree float *score = g_new0 (float, mesh->n_cells);
  g_autofree guint8 *on_highway = g_new0 (guint8, mesh->n_cells);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (WwSearch) near = ww_search_new (mesh);

  for (int row = 0; row < ww_table_count (map->roads); row++)
    weigh_road (map, ww_table_at (map->roads, row), score, on_highway);
  for (int row = 0; row < ww_table_count (map->locations); row++)
    ww_search_add_source (
        near, ww_mesh_find_cell (mesh, ww_location_point (ww_table_at (map->locations, row))), 0,
        0);
  ww_search_spread (near, CLEARANCE / ww_reference_km (mesh), NULL, NULL);
  for (int i = 0; i < near->n_reached; i++)
    score[near->reached[i]] = 0;
  ww_choose_sites (mesh, score, MOST_CROSSINGS, SPACING, FALSE, cells);
  for (guint i = 0; i < cells->len; i++)
    add_crossing (map, g_array_index (cells, int, i), on_highway[g_array_index (cells, int, i)]);
}
