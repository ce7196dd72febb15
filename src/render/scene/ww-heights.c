#include "render/scene/ww-heights.h"

#include "base/ww-parallel.h"
#include "geometry/ww-search.h"

#define FEWEST_SAMPLES 560.f /* along the side of a square map */
#define MOST_SAMPLES 1100.f
#define LONGEST_SIDE 4096.f
#define PEAK_METRES 5000.f
#define PEAK_HEIGHT 0.05f /* of that side */
#define PEAK_CURVE 1.1f   /* above 1, so that plains lie low */
#define SEA_SHARE 0.35f   /* of that, for the same depth */

typedef struct {
  const WwMesh *mesh;
  const float *by_cell;
  WwRaster *raster;
} Sampling;

static float *
find_cell_heights (const WwMap *map, float peak)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  int count = terrain->mesh->n_cells;
  float *heights = g_new0 (float, count);
  g_autofree int *lakes = ww_mesh_new_labels (terrain->mesh);

  for (int cell = 0; cell < count; cell++) {
    float share = ww_elevation_to_metres (terrain->cells.elevation[cell],
                                          (float) map->thresholds->sea_level) /
                  PEAK_METRES;

    heights[cell] = peak * (ww_terrain_is_sea (terrain, cell) ? SEA_SHARE * ww_min (share, 0)
                                                              : ww_pow (share, PEAK_CURVE));
    if (ww_terrain_is_lake (terrain, cell))
      lakes[cell] = 0;
  }

  /* A lake stands as high as its lowest shore. */
  g_autoptr (WwPieces) pieces = ww_pieces_find (terrain->mesh, lakes);
  g_autofree float *levels = g_new (float, pieces->count + 1);

  for (int lake = 0; lake < pieces->count; lake++)
    levels[lake] = 2 * peak;
  for (int cell = 0; cell < count; cell++) {
    if (lakes[cell] == WW_NONE)
      continue;
    WW_FOR_EACH_SIDE (side, terrain->mesh, cell)
      if (lakes[side->cell] == WW_NONE)
        levels[pieces->of_cell[cell]] =
            ww_clamp (heights[side->cell], 0, levels[pieces->of_cell[cell]]);
  }
  for (int cell = 0; cell < count; cell++)
    if (lakes[cell] != WW_NONE)
      heights[cell] = levels[pieces->of_cell[cell]] < 2 * peak ? levels[pieces->of_cell[cell]] : 0;
  return heights;
}

static void
sample_rows (int begin, int end, gpointer data)
{
  const Sampling *ctx = data;
  WwMeshSample sample = { .triangle = WW_NONE };

  for (int i = begin * ctx->raster->columns; i < end * ctx->raster->columns; i++) {
    ww_mesh_sample (ctx->mesh, ww_raster_position (ctx->raster, i), &sample);
    ctx->raster->values[i] = ww_mesh_sample_field (&sample, ctx->by_cell);
  }
}

WwRaster *
ww_heights_new (const WwMap *map)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwRect bounds = ww_map_get_bounds (map);
  float side = sqrtf (bounds.x1 * bounds.y1),
        spacing = terrain != NULL ? terrain->mesh->spacing : side;
  float step = ww_max (ww_clamp (spacing / 2, side / MOST_SAMPLES, side / FEWEST_SAMPLES),
                       ww_max (bounds.x1, bounds.y1) / LONGEST_SIDE);
  int columns = (int) (bounds.x1 / step) + 2, rows = (int) (bounds.y1 / step) + 2;
  WwRaster *raster = g_malloc0 (sizeof *raster + sizeof (float) * columns * rows);

  *raster = (WwRaster){ .columns = columns, .rows = rows, .step = step };
  if (terrain == NULL)
    return raster;

  g_autofree float *by_cell = find_cell_heights (map, PEAK_HEIGHT * side);
  int radius = MIN ((int) (0.22f * spacing / step), MIN (columns, rows) / 4);

  ww_parallel_for (rows, 16, sample_rows,
                   &(Sampling){ .mesh = terrain->mesh, .by_cell = by_cell, .raster = raster });
  if (radius > 0)
    ww_raster_blur (raster, radius);
  return raster;
}
