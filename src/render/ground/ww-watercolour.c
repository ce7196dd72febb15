/* Each wash adds pigment within a wavering edge, and most where it dried against that edge. The
 * water then moves the pigment into clouds and blooms, and it settles in the grain of the paper.
 * A pixel with pigment p shows 1 / (1 + p) of the paper. */
#include "render/ground/ww-watercolour.h"

#include "base/ww-noise.h"
#include "render/ground/ww-area-fills.h"
#include "render/ground/ww-detail-relief.h"
#include "render/ground/ww-sample-grid.h"

/* Lengths are in points. */
#define LEAST_STEP 3.f /* between the samples of a wash */
#define BLUR 2         /* passes over them */
#define WASH_EDGE                                                                                  \
  0.43f            /* the share of the ground at which a wash ends; below a half, they overlap */
#define RIM 3.2f   /* the width of a dried edge */
#define WAVER 0.9f /* of an edge, on average */
#define FLOW_STEP 6.f
#define CLOUD_SIZE 170.f  /* on a whole map */
#define BLOOM_SIZE 120.f  /* likewise */
#define SHORE_GROWTH 0.4f /* power of the detail level */
#define SHORE_STEP 2.5f
#define GRAIN_SIZE 0.9f
#define DILUTION 0.8f /* of the land's pigments, which their edges and blooms make up for */

/* The washes of the land: one for each biome, and these. */
enum {
  WASH_MOUNTAINS = WW_N_BIOMES,
  WASH_LAKES,
  N_WASHES,
};

/* The glazes along the shore: how far each reaches on a whole map, and its share of the pigment. */
static const struct {
  float reach, strength;
} glazes[] = { { 6, 0.36f }, { 15, 0.26f }, { 31, 0.2f } };

/* A value at every pixel. */
typedef struct {
  WwSampleGrid grid;
  float *samples; /* NULL if there is nothing to show */
  WwRowSampler sampler;
  const float *row;
} Field;

typedef struct {
  const WwScene *scene;
  const WwViewport *viewport;
  WwQuad paper;
  Field washes[N_WASHES]; /* how far inside each a place is */
  WwQuad pigments[N_WASHES];
  WwQuad bare_land, deep_sea, shallow_sea;
  Field shore;  /* how far from the coast */
  Field clouds; /* from -1 to 1 */
  Field blooms; /* how far inside one */
  float growth; /* of what lies along the shore */
  float waver;  /* of the washes' edges */
} Painting;

/* The pixels that are being painted together. */
typedef struct {
  int x;
  WwLanes waver; /* a noise around 0 */
  WwLanes pigment[3];
} Patch;

static WwQuad
to_pigment (const Painting *ctx, WwColor color)
{
  return ctx->paper / ww_quad_max (ww_quad_from_color (color), ww_quad_all (24)) - 1;
}

static void
add_share (Painting *ctx, const WwSampleGrid *grid, int wash, int sample, float share)
{
  Field *field = &ctx->washes[wash];

  if (field->samples == NULL)
    *field = (Field){ .grid = *grid, .samples = g_new0 (float, ww_sample_grid_count (grid)) };
  field->samples[sample] += share;
}

/* Finds the share of each sample that each wash has, and that is land or sea. */
static void
sample_cells (Painting *ctx, const WwSampleGrid *grid, float *land, float *water)
{
  const WwTerrain *terrain = ww_map_get_terrain (ctx->scene->map);
  const WwView *view = ctx->scene->map->view;
  gboolean has_biomes =
      ww_view_shows (view, WW_LAYER_BIOME) && ww_view_find_filled_areas (view) == WW_N_TABLES;
  g_autoptr (WwMeshRows) rows = ww_sample_grid_cross (grid, terrain->mesh);

  for (int row = 0, i = 0; row < grid->rows; row++) {
    const WwMeshSample *samples = ww_mesh_rows_get (rows, grid->top + row);

    for (int column = 0; column < grid->columns; column++, i++) {
      for (int k = 0; k < 3; k++) {
        int cell = samples[column].cells[k];
        float share = samples[column].weights[k];

        (ww_terrain_is_land (terrain, cell) ? land : water)[i] += share;
        if (ww_terrain_is_lake (terrain, cell))
          add_share (ctx, grid, WASH_LAKES, i, share);
        if (ww_terrain_is_land (terrain, cell) && has_biomes)
          add_share (ctx, grid, terrain->cells.biome[cell], i, share);
        if (terrain->cells.landform[cell] == WW_LANDFORM_MOUNTAIN &&
            ww_view_shows (view, WW_LAYER_RELIEF))
          add_share (ctx, grid, WASH_MOUNTAINS, i, share);
      }
    }
  }
}

static void
find_washes (Painting *ctx, WwRect rect, float zoom)
{
  float step =
      ww_max (0.5f * ww_map_get_terrain (ctx->scene->map)->mesh->spacing, LEAST_STEP / zoom);
  WwSampleGrid grid = ww_sample_grid_cover (rect, step, BLUR + 1);
  int count = ww_sample_grid_count (&grid);
  g_autofree float *land = g_new0 (float, count), *water = g_new0 (float, count);
  /* After the blur, a share goes from 0 to 1 over about this distance. */
  float slope = 3 * step * zoom;

  ctx->waver = WAVER * ww_min (sqrtf (step * zoom / LEAST_STEP), 3);
  sample_cells (ctx, &grid, land, water);
  ww_sample_grid_blur (&grid, land, BLUR);
  ww_sample_grid_blur (&grid, water, BLUR);
  for (int wash = 0; wash < N_WASHES; wash++) {
    float *shares = ctx->washes[wash].samples;
    const float *whole = wash == WASH_LAKES ? water : land;

    if (shares == NULL)
      continue;
    ww_sample_grid_blur (&grid, shares, BLUR);
    for (int i = 0; i < count; i++)
      shares[i] = slope * (shares[i] / ww_max (whole[i], 1e-3f) - WASH_EDGE);
  }
}

static void
find_shore (Painting *ctx, WwRect rect, float zoom)
{
  float unit = ctx->growth / zoom, limit = 1.7f * glazes[G_N_ELEMENTS (glazes) - 1].reach * unit;
  Field *shore = &ctx->shore;

  shore->grid = ww_sample_grid_cover (rect, SHORE_STEP * unit, 1);
  shore->samples = ww_sample_grid_new_distances (&shore->grid, limit);
  ww_sample_grid_lower_distances (&shore->grid, shore->samples, limit,
                                  ww_linework_get_coast (ctx->scene->linework), TRUE, 1);
  for (int i = 0; i < ww_sample_grid_count (&shore->grid); i++)
    shore->samples[i] *= zoom;
}

static void
find_flow (Painting *ctx, WwRect rect, float zoom)
{
  WwSampleGrid grid = ww_sample_grid_cover (rect, FLOW_STEP / zoom, 1);
  float unit = ww_scene_get_detail_level (ctx->scene, 1),
        detail_level = ww_scene_get_detail_level (ctx->scene, zoom);
  int octaves = CLAMP (3 + (int) log2f (detail_level), 3, 7);

  ctx->clouds = (Field){ .grid = grid, .samples = g_new (float, ww_sample_grid_count (&grid)) };
  ctx->blooms = (Field){ .grid = grid, .samples = g_new (float, ww_sample_grid_count (&grid)) };
  for (int row = 0, i = 0; row < grid.rows; row++) {
    for (int column = 0; column < grid.columns; column++, i++) {
      float x = (float) (grid.left + column) * grid.step * unit,
            y = (float) (grid.top + row) * grid.step * unit;

      ctx->clouds.samples[i] = ww_noise_fbm (31, x / CLOUD_SIZE, y / CLOUD_SIZE, octaves, 0.6f);
      ctx->blooms.samples[i] =
          0.4f * BLOOM_SIZE * ww_clamp (sqrtf (detail_level), 0.7f, 3) *
          (ww_noise_fbm (32, x / (2 * BLOOM_SIZE), y / (2 * BLOOM_SIZE), octaves + 1, 0.55f) -
           0.24f);
    }
  }
}

static inline WwLanes
get_values (const Field *field, const Patch *patch)
{
  return *(const WwLanes *) (field->row + patch->x);
}

static inline void
add_pigment (Patch *patch, WwQuad pigment, WwLanes amount)
{
  WW_UNROLLED
  for (int i = 0; i < 3; i++)
    patch->pigment[i] += pigment[i] * amount;
}

/* 1 at an edge, falling to 0 at @width from it. */
static inline WwLanes
fade (WwLanes distance, float width)
{
  WwLanes rest = ww_lanes_clamp (1 - distance * (1 / width), 0, 1);

  return rest * rest;
}

/* How much pigment a wash leaves at @depth inside its edge. */
static inline WwLanes
find_deposit (const Painting *ctx, WwLanes depth, float rim)
{
  return ww_lanes_clamp (depth * (float) ctx->viewport->density + 0.5f, 0, 1) *
         (1 + rim * fade (depth, RIM));
}

static inline void
paint_land (const Painting *ctx, WwLanes share, Patch *patch)
{
  add_pigment (patch, ctx->bare_land, share);
  share *= DILUTION + 0.6f * fade (get_values (&ctx->shore, patch) - 1, 2 * RIM);
  for (int wash = 0; wash < WASH_LAKES; wash++) {
    if (ctx->washes[wash].samples == NULL)
      continue;

    WwLanes depth = get_values (&ctx->washes[wash], patch) + ctx->waver * patch->waver;

    /* Most washes are somewhere else. */
    if (!ww_lanes_are_zero ((WwLanes) (depth * (float) ctx->viewport->density > -0.5f)))
      add_pigment (patch, ctx->pigments[wash], share * find_deposit (ctx, depth, 0.75f));
  }
}

/* The brush stops a little short of the coast here and there, and leaves the paper white. */
static inline void
paint_water (const Painting *ctx, WwLanes share, Patch *patch)
{
  WwLanes distance = get_values (&ctx->shore, patch), clouds = get_values (&ctx->clouds, patch);
  WwLanes lake = ww_lanes_all (0), glazed = ww_lanes_all (0);

  if (ctx->washes[WASH_LAKES].samples != NULL)
    lake = ww_lanes_clamp (get_values (&ctx->washes[WASH_LAKES], patch), 0, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (glazes); i++) {
    WwLanes reach = glazes[i].reach * ctx->growth * (1 + (i % 2 ? -0.7f : 0.7f) * clouds);

    glazed +=
        glazes[i].strength *
        find_deposit (ctx, reach - distance + (1 + 0.5f * (float) i) * WAVER * patch->waver, 0.6f);
  }
  share *= find_deposit (ctx, distance - (1 - lake) * ctx->growth * (1.3f + 0.45f * patch->waver),
                         0.35f);
  add_pigment (patch, ctx->pigments[WASH_LAKES], share * lake);
  add_pigment (patch, ctx->deep_sea, 0.7f * share * (1 - lake));
  add_pigment (patch, ctx->shallow_sea, share * (1 - lake) * glazed);
}

/* Water that runs back into a drying wash carries its pigment to a frilled edge. */
static inline WwLanes
find_flow_factor (const Painting *ctx, const Patch *patch)
{
  WwLanes depth = get_values (&ctx->blooms, patch) + 1.7f * patch->waver,
          clouds = get_values (&ctx->clouds, patch);
  WwLanes inside = ww_lanes_clamp (0.7f * depth + 0.5f, 0, 1),
          strength = ww_lanes_clamp (0.65f + 2.2f * clouds, 0, 1);

  return (1 + 0.62f * clouds) * (1 + strength * (0.5f * (1 - inside) * fade (-depth, 6) -
                                                 inside * (0.2f + 0.2f * fade (depth, 14))));
}

static inline void
paint_tint (const Painting *ctx, const guint32 *tint, WwLanes share, Patch *patch)
{
  WwLanes color[4];

  ww_lanes_load (tint, color);
  WW_UNROLLED
  for (int i = 0; i < 3; i++)
    patch->pigment[i] +=
        share * (255 / ww_lanes_max (255 - color[3] + color[i], ww_lanes_all (24)) - 1);
}

/* @dryness, @tint and @pixels have room for whole vectors. @tint may be NULL. */
WW_FLATTENED static void
paint_row (const Painting *ctx, int y, const guint8 *dryness, const guint32 *tint, guint32 *pixels)
{
  const WwQuad *detail_relief = ww_detail_relief_get ();
  float per_pixel = (float) (1 / ctx->viewport->density), grain = ctx->scene->style->grain;
  WwLanes down = ww_lanes_all ((float) (ctx->viewport->y + y) * per_pixel);

  for (int x = 0; x < ctx->viewport->width; x += WW_N_LANES) {
    WwLanes across = ((float) (ctx->viewport->x + x) + WW_LANE_STEPS) * per_pixel, coarse[4],
            fine[4], color[3];
    WwLanes dry = ww_lanes_from_bytes (dryness + x) / 255;

    ww_detail_relief_sample_lanes (detail_relief, 0.34f * across + 0.2f * down,
                                   0.34f * down - 0.2f * across, coarse);
    ww_detail_relief_sample_lanes (detail_relief, across / GRAIN_SIZE, down / GRAIN_SIZE, fine);

    Patch patch = { .x = x,
                    .waver = ww_lanes_clamp (
                        0.7f * (coarse[WW_DETAIL_HEIGHT] + coarse[WW_DETAIL_NOISE]), -2, 2) };

    if (!ww_lanes_are_zero (dry))
      paint_land (ctx, dry, &patch);
    if (!ww_lanes_are_zero (1 - dry))
      paint_water (ctx, 1 - dry, &patch);
    if (tint != NULL)
      paint_tint (ctx, tint + x, dry, &patch);

    WwLanes settled = find_flow_factor (ctx, &patch) *
                      (1 + grain * (0.06f * fine[WW_DETAIL_NOISE] + 0.03f * patch.waver));
    WwLanes lit = 1 + 0.007f * grain * (fine[WW_DETAIL_SLOPE_X] + fine[WW_DETAIL_SLOPE_Y]);

    WW_UNROLLED
    for (int i = 0; i < 3; i++)
      color[i] =
          lit * ctx->paper[i] / ww_lanes_max (1 + settled * patch.pigment[i], ww_lanes_all (0.1f));
    ww_lanes_store (color, pixels + x);
  }
}

static void
mix_pigments (Painting *ctx)
{
  const WwStyle *style = ctx->scene->style;

  ctx->paper = ww_quad_from_color (style->plate.color);
  ctx->bare_land = to_pigment (ctx, style->paper);
  for (WwBiome biome = 0; biome < WW_N_BIOMES; biome++)
    ctx->pigments[biome] = to_pigment (ctx, style->biomes[biome]) - ctx->bare_land;
  ctx->pigments[WASH_MOUNTAINS] = 0.6f * to_pigment (ctx, style->rock);
  ctx->pigments[WASH_LAKES] = to_pigment (ctx, style->lake);
  ctx->deep_sea = to_pigment (ctx, style->deeps);
  ctx->shallow_sea = to_pigment (ctx, style->shallows);
}

/* The fields that have samples, as pointers. */
static GPtrArray *
list_fields (Painting *ctx)
{
  GPtrArray *fields = g_ptr_array_new ();

  g_ptr_array_add (fields, &ctx->shore);
  g_ptr_array_add (fields, &ctx->clouds);
  g_ptr_array_add (fields, &ctx->blooms);
  for (int wash = 0; wash < N_WASHES; wash++)
    if (ctx->washes[wash].samples != NULL)
      g_ptr_array_add (fields, &ctx->washes[wash]);
  return fields;
}

static void
field_begin (gpointer data, gpointer ctx)
{
  Field *field = data;

  field->sampler =
      ww_row_sampler_new (&field->grid, field->samples, ((const Painting *) ctx)->viewport);
}

static void
field_seek (gpointer data, gpointer y)
{
  ((Field *) data)->row = ww_row_sampler_get_row (&((Field *) data)->sampler, *(const int *) y);
}

static void
field_clear (gpointer data)
{
  ww_row_sampler_clear (&((Field *) data)->sampler);
  g_free (((Field *) data)->samples);
}

void
WW_LANED (ww_watercolour_draw) (const WwScene *scene, const WwViewport *viewport,
                                cairo_surface_t *land, cairo_surface_t *surface)
{
  g_return_if_fail (scene != NULL && ww_map_get_terrain (scene->map) != NULL);

  float zoom = ww_viewport_zoom (viewport);
  WwRect rect = ww_viewport_get_visible_area (viewport, 0).rect;
  Painting ctx = { .scene = scene,
                   .viewport = viewport,
                   .growth = ww_clamp (powf (ww_scene_get_detail_level (scene, zoom), SHORE_GROWTH),
                                       0.7f, 2.2f) };
  int width = viewport->width, room = ww_lanes_round (width);
  g_autoptr (cairo_surface_t) tints = ww_area_fills_draw (scene, viewport);
  g_autofree guint32 *tint = tints != NULL ? g_new0 (guint32, room) : NULL,
                     *pixels = g_new (guint32, room);
  g_autofree guint8 *dryness = g_new0 (guint8, room);

  mix_pigments (&ctx);
  find_washes (&ctx, rect, zoom);
  find_shore (&ctx, rect, zoom);
  find_flow (&ctx, rect, zoom);

  g_autoptr (GPtrArray) fields = list_fields (&ctx);

  g_ptr_array_foreach (fields, field_begin, &ctx);
  g_ptr_array_set_free_func (fields, field_clear);
  for (int y = 0; y < viewport->height; y++) {
    g_ptr_array_foreach (fields, field_seek, &y);
    memcpy (dryness, ww_surface_row (land, y), width);
    if (tint != NULL)
      memcpy (tint, ww_surface_row (tints, y), width * sizeof *tint);
    paint_row (&ctx, y, dryness, tint, pixels);
    memcpy (ww_surface_row (surface, y), pixels, width * sizeof *pixels);
  }
}
