#include "edit/ww-resize-terrain.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"
#include "edit/ww-lowland.h"
#include "generate/land/ww-hydrology.h"
#include "geometry/ww-search.h"
#include "simulate/ww-drainage.h"
#include "simulate/ww-features.h"
#include "simulate/ww-nature.h"
#include "simulate/ww-tracts.h"

#define JITTER 0.8f              /* of the spacing */
#define SEA_FLOOR 0.35f          /* of the sea level */
#define SHORE_SEAM 190.f         /* km over which the old ground gives way to new sea */
#define LAND_SEAM 150.f          /* likewise, to what is generated */
#define LEAST_INLAND_SEA 20000.f /* km² */
#define MEMORY 600.f             /* km over which land at the old edge makes more land likely */

WwResizing *
ww_resizing_new (const WwMap *map, WwPoint shift, float width, float height, WwNewGround ground)
{
  g_return_val_if_fail (ww_map_get_terrain (map) != NULL, NULL);

  const WwMesh *old = ww_map_get_terrain (map)->mesh;
  g_autoptr (WwResizing) resizing = g_new0 (WwResizing, 1);
  g_autoptr (GArray) sites = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  int columns = MAX ((int) rintf (width / old->spacing), 1),
      rows = MAX ((int) rintf (height / old->spacing), 1);
  guint32 seed = ww_map_noise_seed (map, "mesh");

  resizing->shift = shift;
  resizing->kept = (WwRect){ shift.x, shift.y, shift.x + old->width, shift.y + old->height };
  resizing->ground = ground;
  resizing->old_cells = g_new (int, old->n_cells);
  resizing->new_cells = ww_mesh_new_labels (old);
  for (int cell = 0; cell < old->n_cells; cell++) {
    WwPoint site = { ww_clamp (old->sites[cell].x, 0, old->width) + shift.x,
                     ww_clamp (old->sites[cell].y, 0, old->height) + shift.y };

    if (ww_rect_contains ((WwRect){ 0, 0, width, height }, site)) {
      resizing->old_cells[resizing->new_cells[cell] = resizing->n_kept++] = cell;
      g_array_append_val (sites, site);
    }
  }
  if (resizing->n_kept == 0)
    return NULL;
  for (int row = 0; row < rows; row++) {
    for (int column = 0, i = row * columns; column < columns && sites->len < WW_MAX_CELLS;
         column++, i++) {
      float x =
          (float) column + ww_hash_unit (~seed, row) + JITTER * (ww_hash_unit (seed, 2 * i) - 0.5f);
      float y = (float) row + 0.5f + JITTER * (ww_hash_unit (seed, 2 * i + 1) - 0.5f);
      WwPoint site = { x / (float) columns * width, y / (float) rows * height };

      if (site.x > 0 && site.x < width && !ww_rect_contains (resizing->kept, site))
        g_array_append_val (sites, site);
    }
  }
  resizing->mesh = ww_mesh_new (g_memdup2 (sites->data, sites->len * sizeof (WwPoint)),
                                (int) sites->len, width, height);
  return g_steal_pointer (&resizing);
}

void
ww_resizing_free (WwResizing *resizing)
{
  g_clear_pointer (&resizing->mesh, ww_mesh_unref);
  g_free (resizing->old_cells);
  g_free (resizing->new_cells);
  g_free (resizing);
}

static void
copy_columns (const WwResizing *resizing, const WwCells *from, WwTerrain *to)
{
  for (WwColumn column = 0; column < WW_N_COLUMNS; column++) {
    gpointer values = ww_terrain_edit (to, column);

    for (int cell = 0; from->all[column] != NULL && cell < resizing->n_kept; cell++) {
      double value = ww_column_get (column, from->all[column], resizing->old_cells[cell]);

      ww_column_set (column, values, cell,
                     ww_columns[column].holds_cells && value != WW_NONE
                         ? resizing->new_cells[(int) value]
                         : value);
    }
  }
}

typedef struct {
  const WwResizing *resizing;
  const WwTerrain *old;
  WwCoarseTerrain *coarse; /* of the old map, with its land blurred */
  float land_share;
  gboolean is_framed; /* Sea lay all round. */
  float km, sea_level;
  guint32 seed;
} Growing;

/* The point of the old map that is nearest to @p of the new. */
static WwPoint
find_old_point (const Growing *ctx, WwPoint p)
{
  return (WwPoint){ ww_clamp (p.x - ctx->resizing->shift.x, 0, ctx->old->mesh->width),
                    ww_clamp (p.y - ctx->resizing->shift.y, 0, ctx->old->mesh->height) };
}

static float
sample_fbm (const Growing *ctx, int which, WwPoint p, float wavelength, int octaves)
{
  return ww_noise_fbm (ctx->seed + 16 * which, p.x / wavelength, p.y / wavelength, octaves, 0.62f);
}

/* The elevation of new ground at @site, which is @away km from the old map. */
static float
invent_ground (const Growing *ctx, WwPoint site, float away)
{
  const WwMesh *mesh = ctx->resizing->mesh;
  WwPoint p = { site.x * ctx->km, site.y * ctx->km };
  float floor = ctx->sea_level * (SEA_FLOOR + 0.15f * sample_fbm (ctx, 0, p, 600, 4));
  float margin = ctx->km * ww_min (ww_min (site.x, mesh->width - site.x),
                                   ww_min (site.y, mesh->height - site.y));

  if (ctx->resizing->ground == WW_NEW_GROUND_SEA)
    return floor;
  ww_noise_warp (ctx->seed + 16, 330, 55, 3, &p.x, &p.y);

  /* Coasts must not trace the old frame or the new one. */
  float boldness = ww_exp (2.4f * sample_fbm (ctx, 13, p, 700, 2));
  float near_land = ww_raster_sample (ctx->coarse->land, find_old_point (ctx, site));
  float rise =
      0.36f * sample_fbm (ctx, 2, p, 800, 2) + 0.27f * sample_fbm (ctx, 3, p, 280, 5) +
      0.3f * (ctx->land_share - 0.2f) + 0.45f * near_land * ww_smoothstep (MEMORY, 0, away) -
      0.6f * (1 - near_land) * ww_square (ww_smoothstep (3 * LAND_SEAM, 0, away * boldness)) -
      (ctx->is_framed ? 0.8f * ww_square (ww_smoothstep (330, 0, margin / boldness)) : 0);

  if (rise <= 0)
    return ww_shelf_get_elevation (ctx->seed, p, -400 * rise, ctx->sea_level, floor);

  float height = ww_lowland_get_height (ctx->seed, p, 600 * rise, 0.9f);
  float uplift = ww_saturate (1 - fabsf (sample_fbm (ctx, 8, p, 1100, 2)) / 0.16f) *
                 ww_smoothstep (-0.2f, 0.25f, sample_fbm (ctx, 9, p, 800, 1)) *
                 ww_saturate (rise / 0.12f);

  height += (1 - height) * uplift *
            (0.7f + 0.35f * ww_noise_ridged (ctx->seed + 160, p.x / 120, p.y / 120, 3));
  return ww_min (ww_lerp (ctx->sea_level, 1, height), 0.999f);
}

/* Near the old edge the ground goes on as it was there, bent so that it leaves no streaks. */
static float
find_elevation (const Growing *ctx, WwPoint site)
{
  WwPoint edge = find_old_point (ctx, site), bent = site,
          p = { site.x * ctx->km, site.y * ctx->km };
  float away = ww_point_distance (edge, (WwPoint){ site.x - ctx->resizing->shift.x,
                                                   site.y - ctx->resizing->shift.y }) *
               ctx->km;
  float seam = ctx->resizing->ground == WW_NEW_GROUND_SEA ? SHORE_SEAM : LAND_SEAM;
  WwMeshSample sample = { .triangle = WW_NONE };

  ww_noise_warp (ctx->seed + 176, 110 / ctx->km, ww_min (1.3f * away, 110) / ctx->km, 3, &bent.x,
                 &bent.y);
  ww_mesh_sample (ctx->old->mesh, find_old_point (ctx, bent), &sample);
  return ww_saturate (ww_lerp (
      ww_mesh_sample_field (&sample, ctx->old->cells.elevation), invent_ground (ctx, site, away),
      ww_smoothstep (0, seam, away * ww_exp (1.6f * sample_fbm (ctx, 12, p, 170, 4)))));
}

static void
survey (Growing *ctx)
{
  const WwMesh *mesh = ctx->old->mesh;
  int land = 0, frame = 0, land_on_frame = 0;

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    land += !ww_terrain_is_sea (ctx->old, cell);
    frame += mesh->on_frame[cell];
    land_on_frame += mesh->on_frame[cell] && !ww_terrain_is_sea (ctx->old, cell);
  }
  ctx->land_share = (float) land / (float) mesh->n_cells;
  ctx->is_framed = 20 * land_on_frame < frame;
  ww_raster_blur (ctx->coarse->land, ww_coarse_terrain_blur_radius (ctx->coarse, 120));
}

/* The model's weather, shifted by as much as the old edge differs from it. */
static void
continue_weather (const Growing *ctx, WwMap *map)
{
  const WwResizing *resizing = ctx->resizing;
  g_autoptr (WwMap) modelled = ww_map_freeze (map);
  g_autoptr (WwCoarseTerrain) coarse = ww_coarse_terrain_new (map);
  float *temperature = ww_map_edit_column (map, WW_COLUMN_TEMPERATURE);
  float *precipitation = ww_map_edit_column (map, WW_COLUMN_PRECIPITATION);

  ww_generate_weather (modelled, coarse);

  const WwCells *model = &ww_map_get_terrain (modelled)->cells;

  for (int cell = resizing->n_kept; cell < resizing->mesh->n_cells; cell++) {
    int edge = resizing->new_cells[ww_mesh_find_cell (
        ctx->old->mesh, find_old_point (ctx, resizing->mesh->sites[cell]))];
    float weight = edge != WW_NONE
                       ? ww_smoothstep (MEMORY, 0,
                                        ctx->km * ww_point_distance (resizing->mesh->sites[cell],
                                                                     resizing->mesh->sites[edge]))
                       : 0;

    edge = MAX (edge, 0);
    temperature[cell] = ww_clamp (model->temperature[cell] +
                                      weight * (temperature[edge] - model->temperature[edge]),
                                  -200, 200);
    precipitation[cell] =
        model->precipitation[cell] *
        ww_lerp (1,
                 ww_clamp ((precipitation[edge] + 50) / (model->precipitation[edge] + 50), 0.3f, 3),
                 weight);
  }
}

/* New ground changes nothing on the old but the water that it sends there. */
static void
restore_old_ground (const WwResizing *resizing, WwMap *map, const WwTerrain *before)
{
  static const WwColumn columns[] = { WW_COLUMN_TEMPERATURE, WW_COLUMN_PRECIPITATION,
                                      WW_COLUMN_RAIN_SHADOW, WW_COLUMN_LANDFORM, WW_COLUMN_BIOME };
  const WwTerrain *terrain = ww_map_edit_terrain (map);
  g_autofree guint8 *watered = g_new0 (guint8, resizing->mesh->n_cells);

  for (int cell = 0; cell < resizing->mesh->n_cells; cell++)
    watered[cell] = cell >= resizing->n_kept ||
                    terrain->cells.downstream[cell] != before->cells.downstream[cell];
  ww_mark_downstream (terrain, watered);
  for (int cell = 0; cell < resizing->n_kept; cell++) {
    if (ww_terrain_is_land (terrain, cell) != ww_terrain_is_land (before, cell) ||
        ww_terrain_is_sea (terrain, cell) != ww_terrain_is_sea (before, cell))
      continue;
    for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
      ww_map_set_cell (map, columns[i], cell,
                       ww_column_get (columns[i], before->cells.all[columns[i]], cell));
    if (!watered[cell]) {
      ww_map_set_cell (map, WW_COLUMN_FLOW, cell, before->cells.flow[cell]);
      ww_map_set_cell (map, WW_COLUMN_RIVER, cell, before->cells.river[cell]);
    }
  }
}

/* A small dip below the sea's level that has no way out is land. */
static void
dry_pockets (const Growing *ctx, float *elevation)
{
  const WwMesh *mesh = ctx->resizing->mesh;
  g_autofree int *labels = g_new (int, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    labels[cell] = elevation[cell] < ctx->sea_level ? 0 : WW_NONE;

  g_autoptr (WwPieces) waters = ww_pieces_find (mesh, labels);

  for (int cell = ctx->resizing->n_kept; cell < mesh->n_cells; cell++) {
    const WwPiece *water = labels[cell] != WW_NONE ? &waters->pieces[waters->of_cell[cell]] : NULL;

    if (water != NULL && !water->on_frame && water->first_cell >= ctx->resizing->n_kept &&
        water->area * ww_square (ctx->km) < LEAST_INLAND_SEA)
      elevation[cell] = ctx->sea_level;
  }
}

static void
grow (const Growing *ctx, WwMap *map)
{
  const WwResizing *resizing = ctx->resizing;
  const WwMesh *mesh = resizing->mesh;

  continue_weather (ctx, map);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  float *elevation = ww_map_edit_column (map, WW_COLUMN_ELEVATION);
  guint8 *landform = ww_map_edit_column (map, WW_COLUMN_LANDFORM);
  g_autofree guint8 *land = g_new0 (guint8, mesh->n_cells), *all = ww_mesh_mark_all (mesh);

  for (int cell = resizing->n_kept; cell < mesh->n_cells; cell++)
    elevation[cell] = find_elevation (ctx, mesh->sites[cell]);
  dry_pockets (ctx, elevation);
  for (int cell = resizing->n_kept; cell < mesh->n_cells; cell++) {
    land[cell] = elevation[cell] >= ctx->sea_level;
    landform[cell] = land[cell] ? WW_LANDFORM_PLAIN : WW_LANDFORM_MARINE_SHALLOW;
  }
  ww_weather_land (map, land, 0.36f);
  ww_nature_follow (map, before);
  restore_old_ground (resizing, map, ww_map_get_terrain (before));
  ww_features_extend_seas (map, all);
  ww_tracts_follow (map, before);
}

void
ww_resizing_apply (WwMap *map, gconstpointer data)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && data != NULL);

  const WwResizing *resizing = data;
  g_autoptr (WwMap) old = ww_map_freeze (map);
  WwTerrain *terrain = ww_terrain_new (resizing->mesh);

  copy_columns (resizing, &ww_map_get_terrain (old)->baseline, terrain);
  ww_terrain_set_baseline (terrain);
  copy_columns (resizing, &ww_map_get_terrain (old)->cells, terrain);
  ww_map_take_terrain (map, terrain);
  if (resizing->n_kept == resizing->mesh->n_cells)
    return;

  g_autoptr (WwCoarseTerrain) coarse = ww_coarse_terrain_new (old);
  Growing ctx = { .resizing = resizing,
                  .old = ww_map_get_terrain (old),
                  .coarse = coarse,
                  .km = coarse->km,
                  .sea_level = coarse->sea_level,
                  .seed = ww_hash (ww_map_noise_seed (map, "extension"), resizing->mesh->n_cells) };

  survey (&ctx);
  grow (&ctx, map);
}
