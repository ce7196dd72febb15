#include "edit/ww-lake-basins.h"

#include "base/ww-noise.h"
#include "generate/land/ww-landform-strokes.h"
#include "generate/ww-lakes.h"
#include "geometry/ww-search.h"
#include "model/ww-authorship.h"
#include "simulate/ww-coarse-terrain.h"

#define CHANCE 0.009f       /* that a site on a valley floor has a basin */
#define LEAST_INLAND 90.f   /* km */
#define LEAST_APART 90.f    /* km */
#define VALLEY_DEPTH 0.006f /* elevation below the ground around */
#define BASIN_DEPTH 0.05f   /* elevation */
#define BASIN_RUFFLE 20.f   /* km */

static WwLandformStrokes *
place_basins (const WwCoarseRelief *relief)
{
  const WwMesh *mesh = relief->mesh;
  WwLandformStrokes *basins = ww_landform_strokes_new ();
  g_autofree float *around = g_memdup2 (relief->elevation, mesh->n_cells * sizeof *around);
  float km = ww_reference_km (mesh);

  ww_mesh_smooth (mesh, around, NULL, 3);
  for (int site = 0; site < mesh->n_cells; site++) {
    int cell = relief->cells[site];
    guint32 key = ww_hash (relief->footprint->seed + 320, cell);
    WwPoint p = { mesh->sites[site].x * km, mesh->sites[site].y * km };
    float height = (relief->elevation[site] - relief->sea_level) / (1 - relief->sea_level);

    if (ww_hash_unit (key, 0) < CHANCE && height > 0.07f &&
        relief->footprint->depth[cell] * km > LEAST_INLAND &&
        relief->elevation[site] < around[site] - VALLEY_DEPTH &&
        !ww_landform_strokes_are_near (basins, p, LEAST_APART)) {
      WwRandom random = { .state = (guint64) key << 32 | ww_hash (key, 1) };

      ww_landform_strokes_add (basins, WW_LANDFORM_STROKE_BASIN, p, &random);
    }
  }
  return basins;
}

void
ww_sink_lake_basins (WwMap *map, const WwCoarseRelief *relief, const guint8 *raised)
{
  g_return_if_fail (map != NULL && relief != NULL && raised != NULL);

  const WwFootprint *footprint = relief->footprint;
  g_autoptr (WwLandformStrokes) basins = place_basins (relief);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  float km = ww_reference_km (footprint->mesh), marks[WW_N_LANDFORM_STROKE_KINDS];

  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    WwPoint p = { footprint->mesh->sites[cell].x * km, footprint->mesh->sites[cell].y * km };

    if (!raised[cell] || !ww_landform_strokes_are_near (basins, p, BASIN_RUFFLE))
      continue;
    ww_noise_warp (footprint->seed + 336, 70, BASIN_RUFFLE, 3, &p.x, &p.y);
    ww_landform_strokes_sample (basins, p, marks);
    elevation[cell] -= ww_min (BASIN_DEPTH, 0.9f * (elevation[cell] - relief->sea_level)) *
                       ww_smoothstep (0, 0.7f, marks[WW_LANDFORM_STROKE_BASIN]);
  }
}

gboolean
ww_is_chance_lake (const WwMap *map, int cell)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, FALSE);

  const WwTerrain *terrain = ww_map_get_terrain (map);

  if (!ww_terrain_is_lake (terrain, cell) ||
      terrain->cells.painted_landform[cell] != WW_UNPAINTED ||
      terrain->baseline.landform[cell] == WW_LANDFORM_LAKE)
    return FALSE;

  const WwFeature *lake = ww_table_find (map->features, terrain->cells.body[cell]);

  return lake != NULL && !ww_entity_is_authored (WW_TABLE_FEATURES, lake);
}

static void
silt_chance_lake (WwMap *map, int id)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  g_autofree guint8 *marked = g_new0 (guint8, terrain->mesh->n_cells);

  for (int cell = 0; cell < terrain->mesh->n_cells; cell++) {
    marked[cell] = terrain->cells.body[cell] == id && ww_terrain_is_lake (terrain, cell);
    if (marked[cell] && !ww_is_chance_lake (map, cell))
      return;
  }
  ww_silt_lakes (map, marked);
}

void
ww_silt_lakes_along (WwMap *map, const GArray *line)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && line != NULL);

  const WwTerrain *terrain = ww_map_edit_terrain (map);
  const int *cells = (const int *) line->data;

  for (guint i = 1; i < line->len; i++) {
    int id = terrain->cells.body[cells[i]];

    if (ww_terrain_is_lake (terrain, cells[i]) && id != terrain->cells.body[cells[i - 1]] &&
        id != terrain->cells.body[cells[0]] && id != terrain->cells.body[cells[line->len - 1]])
      silt_chance_lake (map, id);
  }
}
