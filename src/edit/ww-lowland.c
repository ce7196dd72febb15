#include "edit/ww-lowland.h"

#include "base/ww-noise.h"
#include "generate/ww-lakes.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-erosion.h"

#define HILLINESS 0.72f
#define PLAIN_HILLINESS 0.22f
#define SHOULDER 0.42f /* of the range above the sea */
#define HIGHEST 0.58f
#define COASTAL_PLAIN 85.f /* km over which land rises from the sea */
#define SEAM 55.f          /* km over which new land takes over from old */
#define SHELF_WIDTH 115.f  /* km */
#define SHORE 0.002f       /* elevation by which the lowest land is above the sea */
#define FILL_GRAIN 95.f    /* km */
#define FILL_RELIEF 0.06f  /* elevation */
#define CREEP 0.4f         /* of the way to the mean of a cell's neighbours */

float
ww_lowland_get_height (guint32 seed, WwPoint p, float inland, float hilliness)
{
  ww_noise_warp (seed + 16, 330, 55, 2, &p.x, &p.y);

  float hilly = hilliness * ww_smoothstep (0.25f, -0.45f,
                                           ww_noise_fbm (seed + 32, p.x / 520, p.y / 520, 2, 0.5f));
  float billows = ww_noise_billow (seed + 48, p.x / 210, p.y / 210, 3);
  float ridges = ww_noise_ridged (seed + 64, p.x / 80, p.y / 80, 3);
  /* Here and there the hills gather into a highland. */
  float highland =
      ww_square (ww_min (hilliness / HILLINESS, 1)) *
      ww_smoothstep (-0.05f, 0.5f, ww_noise_fbm (seed + 96, p.x / 430, p.y / 430, 2, 0.4f));
  float height = 0.03f + 0.24f * inland / (inland + 190) +
                 highland * (0.07f + 0.3f * billows + 0.2f * ridges) +
                 hilly * (1 - 0.6f * highland) * (0.04f + 0.4f * billows + 0.14f * ridges) +
                 0.03f * ridges;

  /* The tops are worn round, and stay below the mountains. */
  float over = ww_max (height - SHOULDER, 0);

  height -= over * over / (over + HIGHEST - SHOULDER);
  return height * ww_saturate (inland / COASTAL_PLAIN);
}

float
ww_shelf_get_elevation (guint32 seed, WwPoint p, float offshore, float sea_level, float floor)
{
  float narrowing =
      ww_smoothstep (-0.35f, 0.35f, ww_noise_fbm (seed + 80, p.x / 380, p.y / 380, 3, 0.45f));
  float out = offshore * ww_lerp (0.45f, 3.4f, ww_square (narrowing));
  float shelf = sea_level * (0.998f - 0.26f * out / (out + 55));

  return ww_max (floor, ww_lerp (shelf, floor,
                                 ww_smoothstep (25, SHELF_WIDTH, ww_max (offshore, 0.6f * out))));
}

/* A hollow that erosion has filled is dead level, and its streams would run straight to its outlet.
 */
static void
roughen_fills (const WwMesh *mesh, const float *before, float *elevation, guint32 seed)
{
  float scale = ww_reference_km (mesh) / FILL_GRAIN;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (elevation[cell] > before[cell])
      elevation[cell] +=
          ww_min (2 * (elevation[cell] - before[cell]), FILL_RELIEF) *
          ww_noise_billow (seed, mesh->sites[cell].x * scale, mesh->sites[cell].y * scale, 3);
}

void
ww_weather_land (WwMap *map, const guint8 *marked, float strength)
{
  g_return_if_fail (map != NULL && marked != NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  g_autofree float *erodibility = g_new (float, mesh->n_cells);
  g_autofree int *within = g_new (int, mesh->n_cells);
  WwErosion erosion = { .base_level = (float) map->thresholds->sea_level,
                        .strength = strength,
                        .largest_catchment = 80000,
                        .rounds = 3,
                        .erodibility = erodibility,
                        .seed = ww_map_noise_seed (map, "brush") };

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    erodibility[cell] = marked[cell];
    within[cell] = marked[cell] ? 0 : WW_NONE;
  }

  g_autofree float *raw = g_memdup2 (elevation, mesh->n_cells * sizeof *raw);

  ww_erode (mesh, elevation, &erosion);
  if (map->info->origin != WW_ORIGIN_IMPORTED)
    roughen_fills (mesh, raw, elevation, erosion.seed);

  /* Hillslopes creep, and gullies then cut into them. */
  g_autofree float *crept = g_memdup2 (elevation, mesh->n_cells * sizeof *crept);

  ww_mesh_smooth (mesh, crept, within, 1);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    elevation[cell] = ww_lerp (elevation[cell], crept[cell], CREEP);
  erosion.strength = 0.5f * strength;
  erosion.largest_catchment = 4000;
  erosion.rounds = 1;
  ww_erode (mesh, elevation, &erosion);
}

void
ww_fill_dammed_valleys (WwMap *map, guint8 *raised, guint32 seed, float relief)
{
  g_return_if_fail (map != NULL && raised != NULL);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION),
        scale = ww_reference_km (mesh) / 90;
  g_autofree guint8 *open = g_memdup2 (raised, mesh->n_cells);

  /* Imported land has dry hollows that are facts. */
  if (map->info->origin == WW_ORIGIN_IMPORTED)
    return;
  ww_mark_upstream (terrain, open);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    open[cell] &= ww_terrain_is_land (terrain, cell);

  g_autoptr (WwFlood) flood = ww_flood_new (mesh, elevation, open, seed);

  for (int i = 0; i < flood->count; i++) {
    int cell = flood->order[i];
    float depth = flood->level[cell] - elevation[cell];

    if (depth > 0 && !ww_terrain_is_painted_land (terrain, cell)) {
      elevation[cell] =
          ww_min (flood->level[cell] +
                      ww_min (depth, relief) * ww_noise_billow (seed, mesh->sites[cell].x * scale,
                                                                mesh->sites[cell].y * scale, 3),
                  1);
      raised[cell] = TRUE;
    }
  }
}

static void
silt_lakes (WwMap *map, const WwFootprint *footprint)
{
  g_autofree guint8 *lakes = g_new0 (guint8, footprint->mesh->n_cells);

  for (int i = 0; i < footprint->count; i++)
    lakes[footprint->cells[i]] =
        ww_terrain_is_lake (ww_map_get_terrain (map), footprint->cells[i]) &&
        ww_footprint_covers (footprint, footprint->cells[i]);
  ww_silt_lakes (map, lakes);
}

void
ww_lay_lowland (WwMap *map, const WwFootprint *footprint, gboolean as_plain)
{
  g_return_if_fail (map != NULL && footprint->depth != NULL);

  const WwMesh *mesh = footprint->mesh;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);
  guint8 *painted = ww_map_edit_column (map, WW_COLUMN_PAINTED_LANDFORM);
  g_autofree guint8 *raised = g_new0 (guint8, mesh->n_cells);
  float km = ww_reference_km (mesh), sea_level = (float) map->thresholds->sea_level;
  /* A small island rises more steeply, or it would be a sandbank. */
  float steepness = ww_clamp (1.3f * COASTAL_PLAIN / (footprint->greatest_depth * km), 1, 3);

  silt_lakes (map, footprint);
  for (int i = 0; i < footprint->count; i++) {
    int cell = footprint->cells[i];
    WwPoint p = { mesh->sites[cell].x * km, mesh->sites[cell].y * km };
    float inland = footprint->depth[cell] * km, ground = elevation[cell];

    if (inland <= 0) {
      if (ww_landform_is_sea (landform[cell]) && -inland < SHELF_WIDTH) {
        elevation[cell] = ww_shelf_get_elevation (footprint->seed, p, -inland, sea_level, ground);
        painted[cell] = WW_UNPAINTED;
      }
      continue;
    }

    float target = ww_lerp (sea_level + SHORE, 1,
                            ww_lowland_get_height (footprint->seed, p, steepness * inland,
                                                   as_plain ? PLAIN_HILLINESS : HILLINESS));

    if (!ww_landform_is_sea (landform[cell]))
      target = ww_lerp (ground, target, ww_smoothstep (0, SEAM / steepness, inland));
    if (!as_plain && !ww_landform_is_sea (landform[cell]) &&
        (target <= ground || painted[cell] != WW_UNPAINTED))
      continue;
    raised[cell] = TRUE;
    elevation[cell] = target;
    painted[cell] = as_plain ? WW_LANDFORM_PLAIN : WW_UNPAINTED;
    if (as_plain || ww_landform_is_sea (landform[cell]))
      landform[cell] = WW_LANDFORM_PLAIN;
  }
  ww_weather_land (map, raised, 0.36f);
}
