/* The large valleys are cut on the landmass's own mesh, so they are the same at any cell count.
 * The world's cells then take that surface, add the detail that they can hold, and cut gullies. */
#include "generate/land/ww-topography.h"

#include "base/ww-noise.h"
#include "base/ww-parallel.h"
#include "generate/land/ww-landform-strokes.h"
#include "geometry/ww-search.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-erosion.h"

#define LEAST_INLAND_SEA 45000.f /* km²; smaller pockets below sea level are land or lake */
#define N_BASINS 16
#define BASIN_DEPTH 0.05f      /* elevation */
#define BASIN_RUFFLE 20.f      /* km */
#define DETAIL_WAVELENGTH 75.f /* km */
#define CRUMPLE 13.f           /* km */
#define DROWNING 0.007f        /* elevation */
#define GRAIN 2048

typedef struct {
  const WwMesh *mesh;
  const WwLandmass *land;
  const WwLandformStrokes *basins;
  float sea_level;
  float km;
  guint32 seed;
  float *elevation;
  float *erodibility;
  float *volcanism;
} Refining;

/* For each cell, whether it is sea: below the sea's level, and part of a real body of water. */
static guint8 *
find_sea (const WwMesh *mesh, const float *elevation, float sea_level)
{
  g_autofree int *labels = g_new (int, mesh->n_cells);
  g_autoptr (WwPieces) waters = NULL;
  guint8 *sea = g_new0 (guint8, mesh->n_cells);
  float least = LEAST_INLAND_SEA / ww_square (ww_reference_km (mesh));

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = elevation[cell] < sea_level ? 0 : WW_NONE;
  waters = ww_pieces_find (mesh, labels);
  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int piece = waters->of_cell[cell];

    sea[cell] =
        piece != WW_NONE && (waters->pieces[piece].on_frame || waters->pieces[piece].area >= least);
  }
  return sea;
}

static void
dry_pockets (const WwMesh *mesh, float *elevation, const guint8 *sea, float sea_level)
{
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (!sea[cell])
      elevation[cell] = ww_max (elevation[cell], sea_level);
}

static void
cut_valleys (WwLandmass *land, float sea_level, guint32 seed)
{
  const WwMesh *mesh = land->mesh;
  g_autofree guint8 *sea = find_sea (mesh, land->elevation, sea_level);

  dry_pockets (mesh, land->elevation, sea, sea_level);
  ww_erode (mesh, land->elevation,
            &(WwErosion){ .base_level = sea_level,
                          .strength = 0.42f,
                          .largest_catchment = 150000,
                          .rounds = 6,
                          .erodibility = land->erodibility,
                          .seed = seed });

  /* Hillslopes creep. */
  g_autofree float *crept = g_memdup2 (land->elevation, mesh->n_cells * sizeof *crept);

  ww_mesh_smooth (mesh, crept, NULL, 1);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    if ((crept[cell] < sea_level) == (land->elevation[cell] < sea_level))
      land->elevation[cell] = ww_lerp (land->elevation[cell], crept[cell], 0.25f);
}

/* Erosion leaves no hollows, so the ground is made to sag here and there, on valley floors. */
static WwLandformStrokes *
place_basins (const WwLandmass *land, float sea_level, WwRandom *random)
{
  const WwMesh *mesh = land->mesh;
  WwLandformStrokes *basins = ww_landform_strokes_new ();
  g_autofree float *around = g_memdup2 (land->elevation, mesh->n_cells * sizeof *around);
  float km = ww_reference_km (mesh);

  ww_mesh_smooth (mesh, around, NULL, 3);
  for (int attempt = 0, count = 0; attempt < 3000 && count < N_BASINS; attempt++) {
    int cell = ww_random_index (random, mesh->n_cells);
    WwPoint p = { mesh->sites[cell].x * km, mesh->sites[cell].y * km };
    float height = (land->elevation[cell] - sea_level) / (1 - sea_level);

    if (height > 0.07f && height < 0.5f && land->elevation[cell] < around[cell] - 0.006f &&
        !ww_landform_strokes_are_near (basins, p, 90)) {
      ww_landform_strokes_add (basins, WW_LANDFORM_STROKE_BASIN, p, random);
      count++;
    }
  }
  return basins;
}

static void
add_detail (int begin, int end, gpointer data)
{
  const Refining *ctx = data;
  WwMeshSample sample = { .triangle = WW_NONE };
  int octaves = 1;

  while (DETAIL_WAVELENGTH / (float) (1 << octaves) > 1.5f * ctx->mesh->spacing * ctx->km)
    octaves++;

  for (int cell = begin; cell < end; cell++) {
    WwPoint site = ctx->mesh->sites[cell];
    float x = site.x * ctx->km / DETAIL_WAVELENGTH, y = site.y * ctx->km / DETAIL_WAVELENGTH;

    /* Where the coast is ragged, the surface is crumpled and sunk a little, so that the sea runs up
     * the valleys. */
    float ragged = ww_smoothstep (-0.35f, 0.45f, ww_noise (ctx->seed + 48, x / 9, y / 9));

    ww_noise_warp (ctx->seed + 64, DETAIL_WAVELENGTH / ctx->km, CRUMPLE * (0.3f + ragged) / ctx->km,
                   MIN (octaves, 3), &site.x, &site.y);
    ww_mesh_sample (ctx->land->mesh, site, &sample);

    float elevation = ww_mesh_sample_field (&sample, ctx->land->elevation);
    float ruggedness = ww_mesh_sample_field (&sample, ctx->land->ruggedness);
    float above = elevation - ctx->sea_level;

    if (above > -0.1f)
      elevation += (0.007f + (0.004f + 0.034f * ragged) * ww_smoothstep (0.04f, -0.02f, above)) *
                       ww_smoothstep (-0.1f, -0.05f, above) *
                       ww_noise_fbm (ctx->seed, 1.3f * x, 1.3f * y, octaves, 0.75f) -
                   DROWNING * ragged * ww_smoothstep (0.1f, 0.02f, fabsf (above));
    if (above > 0)
      elevation += 0.075f * ruggedness * ww_smoothstep (0, 0.12f, above) *
                   ww_smoothstep (1.08f, 0.9f, elevation) *
                   (ww_noise_ridged (ctx->seed + 16, x, y, octaves) - 0.35f);
    ctx->elevation[cell] = ww_clamp (elevation, 0, 0.999f);
    ctx->erodibility[cell] = ww_mesh_sample_field (&sample, ctx->land->erodibility);
    ctx->volcanism[cell] = ww_mesh_sample_field (&sample, ctx->land->volcanism);
  }
}

static void
sink_basins (int begin, int end, gpointer data)
{
  const Refining *ctx = data;

  for (int cell = begin; cell < end; cell++) {
    WwPoint p = { ctx->mesh->sites[cell].x * ctx->km, ctx->mesh->sites[cell].y * ctx->km };
    float above = ctx->elevation[cell] - ctx->sea_level, marks[WW_N_LANDFORM_STROKE_KINDS];

    if (above <= 0 || !ww_landform_strokes_are_near (ctx->basins, p, BASIN_RUFFLE))
      continue;
    ww_noise_warp (ctx->seed + 32, 70, BASIN_RUFFLE, 3, &p.x, &p.y);
    ww_landform_strokes_sample (ctx->basins, p, marks);
    ctx->elevation[cell] -= ww_min (BASIN_DEPTH, 0.9f * above) *
                            ww_smoothstep (0, 0.7f, marks[WW_LANDFORM_STROKE_BASIN]);
  }
}

/* For each cell of @mesh, the island of the raw land that is nearest. */
static int *
find_nearest_islands (const WwMesh *mesh, const WwLandmass *land, float sea_level)
{
  g_autofree int *labels = g_new (int, land->mesh->n_cells);
  g_autoptr (WwSearch) search = ww_search_new (land->mesh);
  int *nearest = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < land->mesh->n_cells; cell++)
    labels[cell] = land->elevation[cell] >= sea_level ? 0 : WW_NONE;

  g_autoptr (WwPieces) islands = ww_pieces_find (land->mesh, labels);

  for (int cell = 0; cell < land->mesh->n_cells; cell++)
    if (islands->of_cell[cell] != WW_NONE)
      ww_search_add_source (search, cell, islands->of_cell[cell], 0);
  ww_search_spread (search, G_MAXFLOAT, NULL, NULL);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    nearest[cell] = search->owner[ww_mesh_find_cell (land->mesh, mesh->sites[cell])];
  return nearest;
}

/* Detail can close a strait that is about a cell wide. This sinks the cells where that happened. */
static void
open_straits (const Refining *ctx)
{
  g_autofree int *island = find_nearest_islands (ctx->mesh, ctx->land, ctx->sea_level);
  g_autofree float *ground = g_memdup2 (ctx->elevation, ctx->mesh->n_cells * sizeof *ground);

  for (int cell = 0; cell < ctx->mesh->n_cells; cell++)
    WW_FOR_EACH_SIDE (side, ctx->mesh, cell)
      if (island[side->cell] != island[cell] && ground[cell] >= ctx->sea_level &&
          ground[side->cell] >= ground[cell])
        ctx->elevation[cell] = ctx->sea_level - DROWNING;
}

WwLandmass *
ww_generate_land (const WwSettings *settings, WwSteerFunc steer, gconstpointer data)
{
  g_return_val_if_fail (settings != NULL, NULL);

  WwRandom random = ww_random_new (ww_settings_get_seed (settings), "erosion");
  guint32 seed = ww_random_next (&random);
  WwLandmass *land = ww_landmass_new (settings);

  if (steer != NULL)
    steer (land, data, seed);
  cut_valleys (land, (float) settings->sea_level, seed);
  return land;
}

float *
ww_generate_topography (WwMap *map, const WwLandmass *land, gboolean keep_straits)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  float sea_level = (float) map->thresholds->sea_level;
  WwRandom random = ww_random_new (ww_settings_get_seed (map->settings), "erosion");
  guint32 seed = ww_random_next (&random);
  g_autoptr (WwLandformStrokes) basins = place_basins (land, sea_level, &random);
  g_autofree float *erodibility = g_new (float, mesh->n_cells);
  g_autofree guint8 *sea = NULL;
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);

  Refining ctx = { .mesh = mesh,
                   .land = land,
                   .basins = basins,
                   .sea_level = sea_level,
                   .km = ww_reference_km (mesh),
                   .seed = seed,
                   .elevation = elevation,
                   .erodibility = erodibility,
                   .volcanism = g_new (float, mesh->n_cells) };

  ww_parallel_for (mesh->n_cells, GRAIN, add_detail, &ctx);
  if (keep_straits)
    open_straits (&ctx);
  sea = find_sea (mesh, elevation, sea_level);
  dry_pockets (mesh, elevation, sea, sea_level);
  ww_erode (mesh, elevation,
            &(WwErosion){ .base_level = sea_level,
                          .strength = 0.3f,
                          .largest_catchment = 4000,
                          .rounds = 3,
                          .erodibility = erodibility,
                          .seed = seed });
  ww_parallel_for (mesh->n_cells, GRAIN, sink_basins, &ctx);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    landform[cell] = sea[cell] ? WW_LANDFORM_MARINE_DEEP : WW_LANDFORM_PLAIN;
  return ctx.volcanism;
}
