/* Terrain from a picture: its own heights, or for a mask, generated ones within its coast. */
#include "base/ww-noise.h"
#include "generate/land/ww-height-map.h"
#include "generate/land/ww-topography.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"

/* A dim picture is stretched until its peak is this share of the way from the shore to the top. */
#define LEAST_PEAK 0.6f
#define SHORE_MARGIN 2e-4f /* elevation by which a cell is clear of the sea's level */
#define SHELF 130.f        /* km from the coast to the open sea's floor */
#define OPEN_SEA 0.35f     /* its elevation, as a share of the sea's level */
#define COASTAL_PLAIN 70.f /* km */

static float
sample (const WwHeightMap *heights, float x, float y)
{
  float column = ww_clamp (x * (float) heights->columns - 0.5f, 0, (float) heights->columns - 1),
        row = ww_clamp (y * (float) heights->rows - 0.5f, 0, (float) heights->rows - 1);
  int left = (int) column, right = MIN (left + 1, heights->columns - 1), top = (int) row;
  const float *above = heights->values + (gsize) top * heights->columns,
              *below = top + 1 < heights->rows ? above + heights->columns : above;

  return ww_lerp (ww_lerp (above[left], above[right], column - (float) left),
                  ww_lerp (below[left], below[right], column - (float) left), row - (float) top);
}

/* How far above the shore's brightness each cell is. The caller frees it. */
static float *
sample_cells (const WwRelief *relief, const WwMesh *mesh)
{
  float *above = g_new (float, mesh->n_cells), reach = mesh->spacing / 4;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    float sum = 0;

    for (int corner = 0; corner < 4; corner++)
      sum += sample (relief->heights,
                     (mesh->sites[cell].x + (corner & 1 ? reach : -reach)) / mesh->width,
                     (mesh->sites[cell].y + (corner & 2 ? reach : -reach)) / mesh->height) -
             relief->shore;
    above[cell] = sum / (relief->inverted ? -4.f : 4.f);
  }
  return above;
}

/* For each cell, the km to the coast: positive on land. The caller frees it. */
static float *
measure_inland (const WwMesh *mesh, const float *above)
{
  g_autoptr (WwSearch) search = ww_search_new (mesh);
  float *inland = g_new (float, mesh->n_cells), km = ww_reference_km (mesh);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if ((above[cell] < 0) != (above[side->cell] < 0))
        ww_search_add_source (search, cell, 0,
                              side->distance * above[cell] / (above[cell] - above[side->cell]));
  ww_search_spread (search, 2 * SHELF / km, NULL, NULL);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    inland[cell] = ww_min (search->cost[cell], 2 * SHELF / km) * (above[cell] < 0 ? -km : km);
  return inland;
}

/* The preset's mountains stay where there is land, and what was sea becomes rolling lowland. */
static void
steer_by_mask (WwLandmass *land, gconstpointer relief, guint32 seed)
{
  g_autofree float *above = sample_cells (relief, land->mesh),
                   *inland = measure_inland (land->mesh, above);
  float scale = ww_reference_km (land->mesh) / 400;

  for (int cell = 0; cell < land->mesh->n_cells; cell++) {
    WwPoint site = land->mesh->sites[cell];

    ww_landmass_move_shore (land, cell,
                            inland[cell] / (inland[cell] > 0 ? 2 * COASTAL_PLAIN : SHELF),
                            ww_noise_fbm (seed + 96, site.x * scale, site.y * scale, 4, 0.5f));
  }
}

static void
take_heights (const WwRelief *relief, WwMap *map, const float *above)
{
  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  const WwHeightMap *heights = relief->heights;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION),
        sea_level = (float) map->thresholds->sea_level;
  float shore = relief->inverted ? 1 - relief->shore : relief->shore;
  float peak =
            relief->inverted ? relief->shore - heights->lowest : heights->highest - relief->shore,
        deep =
            relief->inverted ? heights->highest - relief->shore : relief->shore - heights->lowest;
  float rise = ww_max (ww_min (1 - shore, peak / LEAST_PEAK), 1e-6f);
  /* Many height maps have a flat sea, with no floor. */
  g_autofree float *inland = deep < 0.02f * rise ? measure_inland (mesh, above) : NULL;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    if (above[cell] >= 0)
      elevation[cell] = ww_lerp (sea_level, 1, ww_min (above[cell] / rise, 1));
    else if (inland != NULL)
      elevation[cell] = sea_level * ww_lerp (1, OPEN_SEA, ww_min (-inland[cell] / (2 * SHELF), 1));
    else
      elevation[cell] = sea_level * ww_max (1 + above[cell] / ww_max (shore, 1e-6f), 0);
  }
}

float *
ww_relief_apply (const WwRelief *relief, WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  g_autofree float *above = sample_cells (relief, mesh);
  g_autoptr (WwLandmass) land =
      relief->heights->is_mask ? ww_generate_land (map->settings, steer_by_mask, relief) : NULL;
  float *volcanism =
      land != NULL ? ww_generate_topography (map, land, FALSE) : g_new0 (float, mesh->n_cells);

  if (land == NULL)
    take_heights (relief, map, above);

  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION),
        sea_level = (float) map->thresholds->sea_level;
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);

  /* The picture alone says what is land. */
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    float margin = SHORE_MARGIN + (relief->heights->is_mask ? 0.02f * fabsf (above[cell]) : 0);

    landform[cell] = above[cell] < 0 ? WW_LANDFORM_MARINE_DEEP : WW_LANDFORM_PLAIN;
    elevation[cell] = above[cell] < 0 ? ww_min (elevation[cell], sea_level - margin)
                                      : ww_max (elevation[cell], sea_level + margin);
  }
  return volcanism;
}
