/* The figures are those of generate/land/ww-topography.c. */
#include "edit/ww-coarse-relief.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-erosion.h"

#define JITTER 0.7f            /* of the spacing */
#define CREEP 0.25f            /* of the way to the mean of a site's neighbours */
#define DETAIL_WAVELENGTH 75.f /* km */
#define CRUMPLE 10.f           /* km */
#define RIPPLES 0.007f         /* elevation, on all ground */
#define CRAGS 0.075f           /* elevation, on rugged ground */

static WwRect
find_bounds (const WwFootprint *footprint)
{
  WwRect bounds = WW_RECT_EMPTY;

  for (int i = 0; i < footprint->count; i++)
    bounds = ww_rect_include (bounds, footprint->mesh->sites[footprint->cells[i]]);
  return bounds;
}

/* The cells of @footprint that lie under the points of a jittered lattice. There is at least one.
 */
static GArray *
choose_cells (const WwFootprint *footprint, float step)
{
  const WwMesh *mesh = footprint->mesh;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *chosen = g_new0 (guint8, mesh->n_cells);
  WwRect bounds = find_bounds (footprint);

  for (int row = (int) (bounds.y0 / step); row <= (int) (bounds.y1 / step); row++) {
    guint32 key = ww_hash (footprint->seed, row);

    for (int column = (int) (bounds.x0 / step) - 1; column <= (int) (bounds.x1 / step); column++) {
      float x = (float) column + ww_hash_unit (~key, 0) + JITTER * ww_hash_unit (key, 2 * column),
            y = (float) row + JITTER * ww_hash_unit (key, 2 * column + 1);
      int cell = ww_mesh_find_cell (mesh, (WwPoint){ x * step, y * step });

      if (footprint->distance[cell] < G_MAXFLOAT && !chosen[cell]) {
        chosen[cell] = TRUE;
        g_array_append_val (cells, cell);
      }
    }
  }
  if (cells->len == 0)
    g_array_append_val (cells, footprint->cells[0]);
  return cells;
}

WwCoarseRelief *
ww_coarse_relief_new (const WwMap *map, const WwFootprint *footprint, float spacing)
{
  g_return_val_if_fail (map != NULL && footprint != NULL && footprint->count > 0, NULL);

  const WwMesh *mesh = footprint->mesh;
  GArray *cells =
      choose_cells (footprint, ww_max (spacing / ww_reference_km (mesh), 0.7f * mesh->spacing));
  int count = (int) cells->len;
  WwPoint *sites = g_new (WwPoint, count);
  WwCoarseRelief *relief = g_new (WwCoarseRelief, 1);

  *relief = (WwCoarseRelief){ .cells = (int *) g_array_free (cells, FALSE),
                              .elevation = g_new (float, count),
                              .ruggedness = g_new0 (float, count),
                              .erodibility = g_new0 (float, count),
                              .footprint = footprint,
                              .sea_level = (float) map->thresholds->sea_level };
  for (int site = 0; site < count; site++) {
    sites[site] = mesh->sites[relief->cells[site]];
    relief->elevation[site] = ww_map_get_terrain (map)->cells.elevation[relief->cells[site]];
  }
  relief->mesh = ww_mesh_new (sites, count, mesh->width, mesh->height);
  return relief;
}

void
ww_coarse_relief_free (WwCoarseRelief *relief)
{
  ww_mesh_unref (relief->mesh);
  g_free (relief->cells);
  g_free (relief->elevation);
  g_free (relief->ruggedness);
  g_free (relief->erodibility);
  g_free (relief);
}

void
ww_coarse_relief_cut_valleys (WwCoarseRelief *relief)
{
  g_return_if_fail (relief != NULL);

  const WwMesh *mesh = relief->mesh;
  float *elevation = relief->elevation;

  ww_erode (mesh, elevation,
            &(WwErosion){ .base_level = relief->sea_level,
                          .strength = 0.42f,
                          .largest_catchment = 150000,
                          .rounds = 6,
                          .erodibility = relief->erodibility,
                          .seed = relief->footprint->seed });

  g_autofree float *crept = g_memdup2 (elevation, mesh->n_cells * sizeof *crept);

  ww_mesh_smooth (mesh, crept, NULL, 1);
  for (int site = 0; site < mesh->n_cells; site++)
    if (relief->erodibility[site] > 0 && crept[site] >= relief->sea_level)
      elevation[site] = ww_lerp (elevation[site], crept[site], CREEP);
}

static int
count_octaves (const WwMesh *mesh)
{
  int octaves = 1;

  while (DETAIL_WAVELENGTH / (float) (1 << octaves) > 1.5f * mesh->spacing * ww_reference_km (mesh))
    octaves++;
  return octaves;
}

void
ww_coarse_relief_locate (const WwCoarseRelief *relief, int cell, WwMeshSample *sample)
{
  g_return_if_fail (relief != NULL && sample != NULL);

  const WwMesh *mesh = relief->footprint->mesh;
  WwPoint p = mesh->sites[cell];
  float km = ww_reference_km (mesh);

  ww_noise_warp (relief->footprint->seed + 256, DETAIL_WAVELENGTH / km, CRUMPLE / km,
                 MIN (count_octaves (mesh), 3), &p.x, &p.y);
  ww_mesh_sample (relief->mesh, p, sample);
}

float
ww_coarse_relief_refine (const WwCoarseRelief *relief, int cell, const WwMeshSample *sample)
{
  g_return_val_if_fail (relief != NULL && sample != NULL, 0);

  const WwMesh *mesh = relief->footprint->mesh;
  guint32 seed = relief->footprint->seed;
  int octaves = count_octaves (mesh);
  float scale = ww_reference_km (mesh) / DETAIL_WAVELENGTH;
  float x = mesh->sites[cell].x * scale, y = mesh->sites[cell].y * scale;
  float elevation = ww_mesh_sample_field (sample, relief->elevation);
  float crags = CRAGS * ww_mesh_sample_field (sample, relief->ruggedness) *
                ww_smoothstep (0, 0.12f, elevation - relief->sea_level) *
                ww_smoothstep (1.08f, 0.9f, elevation);

  elevation += RIPPLES * ww_noise_fbm (seed + 288, 1.3f * x, 1.3f * y, octaves, 0.75f) +
               crags * (ww_noise_ridged (seed + 304, x, y, octaves) - 0.35f);
  return ww_clamp (elevation, 0, 0.999f);
}

void
ww_cut_gullies (WwMap *map, const guint8 *marked)
{
  g_return_if_fail (map != NULL && marked != NULL);

  ww_erode (ww_map_get_terrain (map)->mesh, ww_map_edit_column (map, WW_COLUMN_ELEVATION),
            &(WwErosion){ .base_level = (float) map->thresholds->sea_level,
                          .strength = 0.3f,
                          .largest_catchment = 4000,
                          .rounds = 2,
                          .within = marked,
                          .seed = ww_map_noise_seed (map, "brush") });
}
