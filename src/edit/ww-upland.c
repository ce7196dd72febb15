#include "edit/ww-upland.h"

#include "base/ww-noise.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

#define LOWEST 0.22f      /* of the range above the sea, in the valleys beside the mountains */
#define HIGHEST 0.62f     /* likewise, on the hills there */
#define MASSIF_SIZE 175.f /* km */
#define RIDGE_SIZE 110.f  /* km */
#define RIDGES 0.2f       /* elevation by which they rise */
#define RIDGES_END 0.86f  /* the elevation from which there are none */
#define RIDGES_FADE 0.2f
#define VALLEY_WIDTH 80.f /* km from a shore or a river, over which the upland rises */
#define LARGE_RIVER 20    /* times the flow at which rivers begin */

float
ww_upland_get_massifs (const WwFootprint *footprint, int cell)
{
  g_return_val_if_fail (footprint != NULL, 0);

  const WwMesh *mesh = footprint->mesh;
  float size = ww_max (MASSIF_SIZE / ww_reference_km (mesh), 6 * mesh->spacing);
  WwPoint p = mesh->sites[cell];

  ww_noise_warp (footprint->seed + 128, size, 0.25f * size, 2, &p.x, &p.y);
  return ww_saturate (1.25f * ww_noise_ridged (footprint->seed + 144, p.x / size, p.y / size, 2) -
                      0.1f);
}

static float
cost_within (int from, const WwSide *side, int owner, gpointer data)
{
  const WwFootprint *footprint = data;

  return footprint->distance[side->cell] < G_MAXFLOAT ? side->distance : WW_IMPASSABLE;
}

/* A lake would spread if the way out of it were raised. */
static guint8 *
mark_outflows (const WwTerrain *terrain)
{
  guint8 *marked = g_new0 (guint8, terrain->mesh->n_cells);

  for (int lake = 0; lake < terrain->mesh->n_cells; lake++)
    if (ww_terrain_is_lake (terrain, lake))
      for (int cell = lake; cell != WW_NONE && !marked[cell];
           cell = terrain->cells.downstream[cell])
        marked[cell] = TRUE;
  return marked;
}

/* How far each cell lies from the ground that stays low, up to @limit. */
static WwSearch *
spread_from_low_ground (const WwMap *map, const WwFootprint *footprint, float limit)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree guint8 *outflows = mark_outflows (terrain);
  WwSearch *search = ww_search_new (footprint->mesh);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i], painted = terrain->cells.painted_landform[cell];

    if (!ww_terrain_is_land (terrain, cell) || outflows[cell] ||
        ww_terrain_has_drawn_river (terrain, cell) ||
        (painted != WW_UNPAINTED && painted != WW_LANDFORM_MOUNTAIN) ||
        (footprint->distance[cell] > 2 * footprint->radius &&
         terrain->cells.flow[cell] > LARGE_RIVER * map->thresholds->river_flow))
      ww_search_add_source (search, cell, 0, 0);
  }
  ww_search_spread (search, limit, cost_within, (gpointer) footprint);
  return search;
}

void
ww_raise_upland (WwMap *map, const WwFootprint *footprint, float reach, guint8 *raised)
{
  g_return_if_fail (map != NULL && footprint != NULL && raised != NULL);

  const WwMesh *mesh = footprint->mesh;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  float valley = VALLEY_WIDTH / ww_reference_km (mesh), lobe = 0.9f * reach;
  float ridge_size = ww_max (RIDGE_SIZE / ww_reference_km (mesh), 5 * mesh->spacing);
  g_autoptr (WwSearch) low = spread_from_low_ground (map, footprint, valley);

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    WwPoint p = mesh->sites[cell];
    /* It reaches far out in some places, and hardly at all in others. */
    float edge = reach * ww_clamp (0.85f + 0.55f * ww_noise_fbm (footprint->seed + 112, p.x / lobe,
                                                                 p.y / lobe, 2, 0.5f),
                                   0.5f, 1);
    float swell = ww_smoothstep (edge, 0.12f * reach, footprint->distance[cell]) *
                  ww_smoothstep (0, valley, ww_min (low->cost[cell], valley));

    if (swell <= 0)
      continue;

    float top = ww_lerp ((float) map->thresholds->sea_level, 1,
                         ww_lerp (LOWEST, HIGHEST, ww_upland_get_massifs (footprint, cell)));

    elevation[cell] = ww_lerp (elevation[cell], ww_max (top, elevation[cell]), swell);
    /* Its flanks are cut into ridges, even where the land was high enough already. */
    elevation[cell] +=
        ww_min (2.5f * swell, 1) * ww_saturate ((RIDGES_END - elevation[cell]) / RIDGES_FADE) *
        RIDGES *
        ww_square (ww_noise_ridged (footprint->seed + 160, p.x / ridge_size, p.y / ridge_size, 2));
    raised[cell] = TRUE;
  }
}
