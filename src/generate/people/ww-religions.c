#include "generate/people/ww-religions.h"

#include "base/ww-random.h"
#include "generate/people/ww-sites.h"
#include "geometry/ww-marks.h"
#include "geometry/ww-search.h"
#include "model/ww-area-colors.h"
#include "simulate/ww-coarse-terrain.h"

#define CHURCH_AREA 900000.f /* km² of land for each organised religion */
#define MOST_CHURCHES 4
#define LEAST_FAITHFUL 0.12f /* of a people's land; a folk faith that would keep less dies out */

/* What a step costs, in times its length. */
#define ON_ROAD 0.3f
#define ALONG_COAST 0.55f
#define OVER_SHALLOWS 0.8f
#define ACROSS_COUNTRY 1.5f /* times the landform's cost of travel */
#define REACH 0.32f         /* of the side of the square that is a religion's share of the land */

typedef struct {
  const WwTerrain *terrain;
  guint8 *has_road; /* by cell */
} Mission;

static gboolean
is_open (const WwTerrain *terrain, int cell)
{
  return ww_terrain_is_land (terrain, cell) && terrain->cells.religion[cell] == WW_NONE &&
         terrain->cells.ethnic[cell] != WW_NONE;
}

/* Sea lanes count too, which ww_travel_find_roads() leaves out. */
static guint8 *
mark_roads (const WwMap *map)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  guint8 *has_road = g_new0 (guint8, mesh->n_cells);

  for (int row = 0; row < ww_table_count (map->roads); row++) {
    int count;
    const WwPoint *points = ww_road_get_points (ww_table_at (map->roads, row), &count);

    for (int i = 0; i < count; i++)
      has_road[ww_mesh_find_cell (mesh, points[i])] = TRUE;
  }
  return has_road;
}

static gboolean
is_on_shore (const WwTerrain *terrain, int cell)
{
  WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
    if (ww_terrain_is_land (terrain, side->cell) != ww_terrain_is_land (terrain, cell))
      return TRUE;
  return FALSE;
}

static float
cost_of_preaching (int from, const WwSide *side, int owner, gpointer data)
{
  const Mission *ctx = data;
  const WwTerrain *terrain = ctx->terrain;

  if (ctx->has_road[side->cell])
    return ON_ROAD * side->distance;
  if (!ww_terrain_is_land (terrain, side->cell))
    return is_on_shore (terrain, side->cell) ? OVER_SHALLOWS * side->distance : WW_IMPASSABLE;
  if (is_on_shore (terrain, side->cell))
    return ALONG_COAST * side->distance;
  return ACROSS_COUNTRY * side->distance *
         ww_landforms[terrain->cells.landform[side->cell]].travel_cost;
}

/* The cells of the cities in which a religion begins. */
static GArray *
choose_holy_cities (const WwMap *map, int count, float spacing)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree float *score = g_new0 (float, terrain->mesh->n_cells);
  guint32 seed = ww_map_noise_seed (map, "holy cities");
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *city = ww_table_at (map->locations, row);

    if (!ww_location_is_settlement (city) || city->kind > WW_LOCATION_PORT)
      continue;

    int cell = ww_mesh_find_cell (terrain->mesh, ww_location_point (city));

    if (is_open (terrain, cell))
      score[cell] = (city->kind == WW_LOCATION_CAPITAL ? 1.5f : 1) + ww_hash_unit (seed, cell);
  }
  ww_choose_sites (terrain->mesh, score, count, spacing, FALSE, cells);
  return cells;
}

/* For each cell, which of the organised religions reaches it first, or WW_NONE. */
static int *
spread_churches (const WwMap *map, int *count)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree guint8 *has_road = mark_roads (map);
  g_autoptr (WwSearch) search = ww_search_new (terrain->mesh);
  float km = ww_reference_km (terrain->mesh), land = 0;

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++)
    land += is_open (terrain, cell) ? terrain->mesh->areas[cell] * km * km : 0;

  int wanted = CLAMP ((int) (1.5f + land / CHURCH_AREA), 2, MOST_CHURCHES);
  float share = sqrtf (land / (float) wanted);
  g_autoptr (GArray) cities = choose_holy_cities (map, wanted, 0.7f * share);

  for (guint i = 0; i < cities->len; i++)
    ww_search_add_source (search, g_array_index (cities, int, i), (int) i, 0);
  ww_search_spread (search, REACH * share / km, cost_of_preaching, &(Mission){ terrain, has_road });
  *count = (int) cities->len;
  return g_memdup2 (search->owner, terrain->mesh->n_cells * sizeof (int));
}

/* Where a folk faith would be left with scraps, those go over to the nearest of the others. */
static void
convert_remnants (const WwMap *map, int *church)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  g_autofree float *balance = g_new0 (float, ww_table_count (map->ethnics) + 1);
  g_autofree guint8 *is_remnant = g_new (guint8, mesh->n_cells);
  g_autoptr (WwSearch) search = ww_search_new (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (is_open (terrain, cell))
      balance[ww_table_index (map->ethnics, terrain->cells.ethnic[cell])] +=
          mesh->areas[cell] * ((float) (church[cell] == WW_NONE) - LEAST_FAITHFUL);
  }
  for (int cell = 0; cell < mesh->n_cells; cell++)
    is_remnant[cell] = church[cell] == WW_NONE && is_open (terrain, cell) &&
                       balance[ww_table_index (map->ethnics, terrain->cells.ethnic[cell])] < 0;
  WW_FOR_EACH_MARKED (cell, mesh, is_remnant)
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if (church[side->cell] != WW_NONE)
        ww_search_add_source (search, cell, church[side->cell], side->distance);
  ww_search_spread (search, WW_IMPASSABLE, ww_cost_within_mask, is_remnant);
  for (int i = 0; i < search->n_reached; i++)
    church[search->reached[i]] = search->owner[search->reached[i]];
}

void
ww_generate_religions (WwMap *map)
{
  g_return_if_fail (map != NULL && ww_map_get_terrain (map) != NULL);

  int n_churches, first = map->religions->next_id;
  g_autofree int *church = spread_churches (map, &n_churches);
  /* The ids of the churches, and then those of the folk faiths by the rows of their peoples. */
  g_autofree int *ids = g_new (int, n_churches + ww_table_count (map->ethnics) + 1);
  int *religions = ww_map_edit_column (map, WW_COLUMN_RELIGION);
  const WwTerrain *terrain = ww_map_get_terrain (map);

  convert_remnants (map, church);
  for (int i = 0; i < n_churches + ww_table_count (map->ethnics); i++)
    ids[i] = WW_NONE;
  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    if (!is_open (terrain, cell))
      continue;

    int which = church[cell] != WW_NONE
                    ? church[cell]
                    : n_churches + ww_table_index (map->ethnics, terrain->cells.ethnic[cell]);
    WwArea *founded = ids[which] == WW_NONE ? ww_map_add_entity (map, WW_TABLE_RELIGIONS) : NULL;

    if (founded != NULL) {
      founded->faith = which < n_churches ? WW_RELIGION_ORGANIZED : WW_RELIGION_FOLK;
      ids[which] = founded->entity.id;
    }
    religions[cell] = ids[which];
  }
  ww_color_areas (map, WW_TABLE_RELIGIONS, first);
}
