#include "render/ground/ww-ground-samples.h"

#include "simulate/ww-coarse-terrain.h"

#define FINEST_STEP 2.f      /* pixels */
#define COARSEST_STEP 5.f    /* km; the band along the shore needs this much */
#define SURF_WIDTH 20.f      /* km */
#define HOLLOW_SHADE 0.2f    /* how much darker valleys are than ridges, for their depth in cells */
#define SEA_FLOOR_RELIEF 9.f /* km */
#define OUTER_FADE 0.05f     /* of the map's longer side */

/* What is sampled from the cells, besides the land's colour. */
enum {
  HEIGHT,
  DEPTH,
  RUGGED,
  COLD
};

typedef struct {
  const WwScene *scene;
  const WwMesh *mesh;
  WwGroundSamples *samples;
  int count;
  WwQuad *ground;
  float *fresh;
  float *shore; /* the distance to the coast */
  float surf_width;
  WwQuad shallows, shelf, deeps, lake, surf;
} Making;

static void
sample_cells (const Making *ctx)
{
  const WwCellColor *cell_colors = g_bytes_get_data (ctx->scene->cell_colors, NULL);
  WwGroundSamples *samples = ctx->samples;

  const WwSampleGrid *sample_grid = &samples->sample_grid;
  g_autoptr (WwMeshRows) rows = ww_sample_grid_cross (sample_grid, ctx->mesh);

  for (int row = 0, i = 0; row < sample_grid->rows; row++) {
    const WwMeshSample *row_samples = ww_mesh_rows_get (rows, sample_grid->top + row);

    for (const WwMeshSample *sample = row_samples; sample < row_samples + sample_grid->columns;
         sample++, i++) {
      WwQuad land = { 0 }, traits = { 0 };
      float height = 0;

      WW_UNROLLED
      for (int k = 0; k < 3; k++) {
        const WwCellColor *cell_color = &cell_colors[sample->cells[k]];

        land += sample->weights[k] * ww_quad_from_color (cell_color->land);
        traits += sample->weights[k] *
                  __builtin_convertvector((WwIntQuad){ cell_color->fresh, cell_color->depth,
                                                       cell_color->rugged, cell_color->cold },
                                          WwQuad);
        height += sample->weights[k] * cell_color->height;
      }
      samples->land[i] = land;
      ctx->ground[i] = traits * (1 / 255.f);
      ctx->fresh[i] = ctx->ground[i][HEIGHT];
      ctx->ground[i][HEIGHT] = height;
    }
  }
}

static void
blur_along (const WwQuad *from, WwQuad *to, int count, int stride, int radius)
{
  float share = 1 / ww_square ((float) radius + 1);
  int spoilt = radius * stride;

  memcpy (to, from, spoilt * sizeof *to);
  memcpy (to + count - spoilt, from + count - spoilt, spoilt * sizeof *to);
  for (int i = spoilt; i < count - spoilt; i += WW_N_LANES / 4) {
    /* The last step goes back over a quad, rather than beyond the end. */
    const WwQuad *at = from + MIN (i, count - spoilt - WW_N_LANES / 4);
    WwLanes sum = *(const WwLanes *) at * (float) (radius + 1);

    for (int k = 1; k <= radius; k++)
      sum += (*(const WwLanes *) (at - (gsize) k * stride) +
              *(const WwLanes *) (at + (gsize) k * stride)) *
             (float) (radius + 1 - k);
    *(WwLanes *) (to + (at - from)) = sum * share;
  }
}

/* A tent of half-width @radius + 1. It spoils the @radius samples along each edge. */
static void
blur (const WwGroundSamples *samples, const WwQuad *from, WwQuad *to, int radius)
{
  int count = ww_sample_grid_count (&samples->sample_grid);

  /* The water's colour is not worked out yet. */
  blur_along (from, samples->water, count, 1, radius);
  blur_along (samples->water, to, count, samples->sample_grid.columns, radius);
}

static WwQuad
water_color (const Making *ctx, int i, float light)
{
  float depth = ctx->ground[i][DEPTH];
  WwQuad color = ww_quad_lerp (ctx->shallows, ctx->shelf, ww_saturate (5 * depth));

  color = ww_quad_lerp (color, ctx->deeps, ww_smoothstep (0.1f, 0.85f, depth)) *
          (1 + ww_clamp (light, -0.1f, 0.1f));
  color = ww_quad_lerp (color, ctx->lake, ww_saturate (1.5f * ctx->fresh[i]));
  return ww_quad_lerp (color, ctx->surf,
                       (0.62f - 0.35f * ctx->fresh[i]) *
                           ww_square (1 - ctx->shore[i] / ctx->surf_width));
}

static void
derive_fields (const Making *ctx, const WwQuad *broad)
{
  WwGroundSamples *samples = ctx->samples;
  const WwQuad *ground = ctx->ground;
  float relief = ww_scene_get_shading (ctx->scene);
  /* A local map's sea floor is so level that only the steps of its depths would show. */
  float sea_relief =
      (relief > 0 && !ctx->scene->map->detail->is_local ? ctx->scene->style->sea_relief : 0) *
      SEA_FLOOR_RELIEF / ww_reference_km (ctx->mesh);
  float per_span = 1 / (2 * samples->sample_grid.step);
  float hollowness =
      relief * HOLLOW_SHADE / ww_max (ctx->mesh->spacing / 2, samples->sample_grid.step);
  int columns = samples->sample_grid.columns;

  for (int i = columns; i < ctx->count - columns; i++) {
    WwQuad across = (ground[i + 1] - ground[i - 1]) * per_span,
           down = (ground[i + columns] - ground[i - columns]) * per_span;
    float exposure = ww_clamp (hollowness * (ground[i][HEIGHT] - broad[i][HEIGHT]), -0.1f, 0.06f);
    float rugged =
        ww_min (0.6f * ground[i][RUGGED] + 0.5f * ww_length (across[HEIGHT], down[HEIGHT]), 1);

    samples->relief[i] = (WwQuad){ across[HEIGHT], down[HEIGHT], rugged, ground[i][COLD] };
    samples->land[i] *= 1 + exposure;
    samples->water[i] = water_color (ctx, i,
                                     -sea_relief * (across[DEPTH] + down[DEPTH]) *
                                         ww_smoothstep (0.1f, 0.3f, ground[i][DEPTH]));
  }
}

/* A page may show more than the map. The sea there evens out, or its edge would run on in streaks.
 */
static void
fade_beyond_edge (const Making *ctx)
{
  const WwSampleGrid *grid = &ctx->samples->sample_grid;
  WwRect map = ww_map_get_bounds (ctx->scene->map);
  WwQuad open_sea = ww_quad_lerp (ctx->shelf, ctx->deeps, 0.65f), *water = ctx->samples->water;
  float width = OUTER_FADE * ww_max (map.x1, map.y1);

  if (ww_rect_encloses (map, ww_sample_grid_get_bounds (grid)))
    return;
  for (int row = 0, i = 0; row < grid->rows; row++) {
    float y = (float) (grid->top + row) * grid->step;

    for (int column = 0; column < grid->columns; column++, i++) {
      float x = (float) (grid->left + column) * grid->step,
            beyond = ww_max (ww_max (-x, x - map.x1), ww_max (-y, y - map.y1));

      if (beyond > 0)
        water[i] = ww_quad_lerp (open_sea, water[i], ww_square (ww_saturate (1 - beyond / width)));
    }
  }
}

WwGroundSamples *
WW_LANED (ww_ground_samples_new) (const WwScene *scene, const WwViewport *viewport, float margin)
{
  const WwMesh *mesh = ww_map_get_terrain (scene->map)->mesh;
  WwGroundSamples *samples = g_new (WwGroundSamples, 1);
  WwVisibleArea visible = ww_viewport_get_visible_area (viewport, 0);
  float km = ww_reference_km (mesh);
  float step =
      ww_max (ww_min (mesh->spacing / 2.5f, COARSEST_STEP / km), FINEST_STEP * visible.pixel);
  /* Just enough to round off the triangles. */
  int radius = MIN ((int) (0.42f * mesh->spacing / step), 8),
      broad_radius = ww_scene_get_shading (scene) > 0 ? 3 * MAX (radius, 1) : 0;
  int border = broad_radius + MAX (radius, 1) + (int) (margin / step) + 3;

  samples->sample_grid = ww_sample_grid_cover (visible.rect, step, border);

  int count = ww_sample_grid_count (&samples->sample_grid);
  g_autofree WwQuad *ground = g_new (WwQuad, count);
  g_autofree WwQuad *broad = NULL;
  g_autofree float *fresh = g_new (float, count);
  g_autofree float *shore = ww_sample_grid_new_distances (&samples->sample_grid, SURF_WIDTH / km);
  const WwStyle *style = scene->style;
  Making ctx = { .scene = scene,
                 .mesh = mesh,
                 .samples = samples,
                 .count = count,
                 .ground = ground,
                 .fresh = fresh,
                 .shore = shore,
                 .surf_width = SURF_WIDTH / km,
                 .shallows = ww_quad_from_color (style->shallows),
                 .shelf = ww_quad_from_color (style->shelf),
                 .deeps = ww_quad_from_color (style->deeps),
                 .lake = ww_quad_from_color (style->lake),
                 .surf = ww_quad_from_color (style->surf) };

  samples->relief = g_new0 (WwQuad, count);
  samples->land = g_new (WwQuad, count);
  samples->water = g_new (WwQuad, count);

  sample_cells (&ctx);
  if (radius > 0)
    blur (samples, ground, ground, radius);
  blur (samples, samples->land, samples->land, MAX (radius, 1));
  /* Only the shading of hollows needs it. */
  if (broad_radius > 0)
    blur (samples, ground, broad = g_new (WwQuad, count), broad_radius);
  ww_sample_grid_lower_distances (&samples->sample_grid, shore, ctx.surf_width,
                                  ww_linework_get_coast (scene->linework), TRUE, 1);
  derive_fields (&ctx, broad != NULL ? broad : ground);
  fade_beyond_edge (&ctx);
  return samples;
}
