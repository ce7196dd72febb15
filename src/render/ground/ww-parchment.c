#include "render/ground/ww-parchment.h"

#include "base/ww-noise.h"
#include "render/ground/ww-detail-relief.h"
#include "render/ground/ww-sample-grid.h"

#define RIPPLE_GROWTH 0.4f /* power of the detail level */
#define FIBRE_STRIDE (WW_DETAIL_RELIEF_SIDE + WW_N_LANES)
#define STAIN_STEP 6.f   /* points between samples */
#define STAIN_SIZE 260.f /* points, on a whole map */
#define EDGE_WIDTH 70.f  /* likewise */
#define FIBRE_SIZE 0.8f  /* points */

/* Points from the coast, on a whole map, and how dark each is. The faint ones break up. */
static const struct {
  float distance, strength;
} ripples[WW_MAX_RIPPLES] = { { 2.9f, 1 }, { 6.1f, 0.72f }, { 10.2f, 0.48f }, { 15.6f, 0.28f } };

typedef struct {
  const WwStyle *style;
  const WwViewport *viewport;
  const WwQuad *detail_relief;
  float unit;  /* map units to a point on a whole map */
  float width; /* pixels */
} Rippling;

/* Whether any of the pixels at @distance from the coast is within @clear of a ripple. */
static inline gboolean
touches_ripple (WwLanes distance, float unit, float clear)
{
  WwIntLanes touches = { 0 };

  WW_UNROLLED
  for (int i = 0; i < WW_MAX_RIPPLES; i++) {
    WwLanes off = distance - ripples[i].distance * unit;

    touches |= (off < clear) & (off > -clear);
  }
  return !ww_lanes_are_zero ((WwLanes) touches);
}

static void
add_ripples (const Rippling *ctx, int x, int y, float distance, guint32 *pixel)
{
  WwInk ink = ctx->style->ripples.ink;
  float unit = ctx->unit, width = ctx->width, scale = (float) ctx->viewport->scale;

  for (int i = 0; i < ctx->style->n_ripples; i++) {
    float cover =
        ww_min (0.5f * width + 0.5f - fabsf (distance - ripples[i].distance * unit) * scale,
                ww_min (width, 1));

    if (cover <= 0)
      continue;

    WwPoint p = ww_viewport_to_map (ctx->viewport, x, y);
    float noise = ww_detail_relief_sample (ctx->detail_relief, p.x / (5 * unit) + 40 * (float) i,
                                           p.y / (5 * unit))[WW_DETAIL_NOISE];

    cover *=
        ink.opacity * ripples[i].strength * ww_saturate (4 * ripples[i].strength - 0.4f + noise);
    *pixel = 0xff000000 | ww_quad_to_color (ww_quad_lerp (ww_quad_from_color (*pixel),
                                                          ww_quad_from_color (ink.color), cover));
  }
}

void
WW_LANED (ww_parchment_add_ripples) (const WwScene *scene, const WwViewport *viewport,
                                     cairo_surface_t *land, cairo_surface_t *surface)
{
  const WwPen *pen = &scene->style->ripples;

  if (scene->style->n_ripples == 0)
    return;

  float zoom = ww_viewport_zoom (viewport), scale = (float) viewport->scale;
  float growth =
      ww_clamp (powf (ww_scene_get_detail_level (scene, zoom), RIPPLE_GROWTH), 0.7f, 2.6f);
  float unit = scene->style->ripple_spacing * growth / zoom,
        margin = (ripples[G_N_ELEMENTS (ripples) - 1].distance + 4) * unit;
  float width = pen->width * sqrtf (growth) * (float) viewport->density;
  WwSampleGrid sample_grid =
      ww_sample_grid_cover (ww_viewport_get_visible_area (viewport, 0).rect, 1.5f * unit, 1);
  g_autofree float *distances = ww_sample_grid_new_distances (&sample_grid, margin);
  Rippling ctx = { scene->style, viewport, ww_detail_relief_get (), unit, width };
  float clear = (0.5f * width + 0.5f) / scale; /* of a ripple */

  if (!ww_sample_grid_lower_distances (&sample_grid, distances, margin,
                                       ww_linework_get_coast (scene->linework), TRUE, 1))
    return;
  g_auto (WwRowSampler) sampler = ww_row_sampler_new (&sample_grid, distances, viewport);

  for (int y = 0; y < viewport->height; y++) {
    const float *row = ww_row_sampler_get_row (&sampler, y);
    const guint8 *dryness = ww_surface_row (land, y);
    guint32 *pixels = ww_surface_row (surface, y);

    for (int x = 0; x < viewport->width; x++) {
      float distance = row[x];

      if (x % WW_N_LANES == 0 && !touches_ripple (*(const WwLanes *) (row + x), unit, clear))
        x += WW_N_LANES - 1;
      else if (distance < 0.98f * margin && dryness[x] == 0)
        add_ripples (&ctx, x, y, distance, &pixels[x]);
    }
  }
}

/* How much the paper has browned, from about -1 to 3. */
static float *
find_stains (const WwScene *scene, const WwSampleGrid *sample_grid)
{
  float *stains = g_new (float, ww_sample_grid_count (sample_grid));
  float unit = 1 / ww_scene_get_detail_level (scene, 1);
  WwRect map = ww_map_get_bounds (scene->map);
  /* On a page the paper does not end where the map does. */
  float edge = scene->smallest_text > 0 ? 0 : 1;

  for (int row = 0, i = 0; row < sample_grid->rows; row++) {
    for (int column = 0; column < sample_grid->columns; column++, i++) {
      float x = (float) (sample_grid->left + column) * sample_grid->step,
            y = (float) (sample_grid->top + row) * sample_grid->step;
      float stain = ww_noise_fbm (7, x / (STAIN_SIZE * unit), y / (STAIN_SIZE * unit), 6, 0.62f);
      float across = ww_saturate (1 - ww_min (x, map.x1 - x) / (EDGE_WIDTH * unit)),
            down = ww_saturate (1 - ww_min (y, map.y1 - y) / (EDGE_WIDTH * unit));

      stains[i] = stain + edge * (1.5f + stain) * (across * across * across + down * down * down);
    }
  }
  return stains;
}

/* The detail relief's noise alone, with each row in whole vectors. */
static gpointer
gather_fibres (gpointer unused)
{
  float *fibres = g_new0 (float, (gsize) FIBRE_STRIDE *WW_DETAIL_RELIEF_STRIDE);

  for (int y = 0; y < WW_DETAIL_RELIEF_STRIDE; y++)
    for (int x = 0; x < WW_DETAIL_RELIEF_STRIDE; x++)
      fibres[y * FIBRE_STRIDE + x] =
          ww_detail_relief_get ()[y * WW_DETAIL_RELIEF_STRIDE + x][WW_DETAIL_NOISE];
  return fibres;
}

static void
slice_fibres (float y, float slice[FIBRE_STRIDE])
{
  static GOnce once = G_ONCE_INIT;
  int row = ww_floor (y);
  const float *above = (const float *) g_once (&once, gather_fibres, NULL) +
                       (gsize) (row & (WW_DETAIL_RELIEF_SIDE - 1)) * FIBRE_STRIDE;

  for (int x = 0; x < FIBRE_STRIDE; x += WW_N_LANES)
    *(WwLanes *) (slice + x) =
        ww_lanes_mix (*(const WwLanes *) (above + x), *(const WwLanes *) (above + FIBRE_STRIDE + x),
                      ww_lanes_all (y - (float) row));
}

static inline WwLanes
sample_fibres (const float *fibres, WwLanes x)
{
  WwIntLanes whole = ww_lanes_to_ints (x + WW_DETAIL_RELIEF_SHIFT),
             at = whole & (WW_DETAIL_RELIEF_SIDE - 1);
  WwLanes left, right;

  WW_UNROLLED
  for (int i = 0; i < WW_N_LANES; i++) {
    left[i] = fibres[at[i]];
    right[i] = fibres[at[i] + 1];
  }
  return ww_lanes_mix (left, right, x - ww_lanes_from_ints (whole - WW_DETAIL_RELIEF_SHIFT));
}

void
WW_LANED (ww_parchment_add_grain) (const WwScene *scene, const WwViewport *viewport,
                                   cairo_surface_t *surface)
{
  static const WwQuad browning = { 0.035f, 0.055f, 0.1f, 0 };
  float grain = scene->style->grain, zoom = ww_viewport_zoom (viewport);

  if (grain == 0)
    return;

  WwSampleGrid sample_grid =
      ww_sample_grid_cover (ww_viewport_get_visible_area (viewport, 0).rect, STAIN_STEP / zoom, 1);
  g_autofree float *stains = find_stains (scene, &sample_grid);
  float per_fibre = 1 / (FIBRE_SIZE * (float) viewport->density);
  g_auto (WwRowSampler) sampler = ww_row_sampler_new (&sample_grid, stains, viewport);
  g_autofree guint32 *pixels = g_new0 (guint32, ww_lanes_round (viewport->width));

  for (int y = 0; y < viewport->height; y++) {
    const float *stain = ww_row_sampler_get_row (&sampler, y);
    float fibres[FIBRE_STRIDE];

    slice_fibres (per_fibre * (float) (viewport->y + y), fibres);
    memcpy (pixels, ww_surface_row (surface, y), viewport->width * sizeof *pixels);
    for (int x = 0; x < viewport->width; x += WW_N_LANES) {
      WwLanes fibre = sample_fibres (fibres, 0.8f * per_fibre *
                                                 ((float) (viewport->x + x) + WW_LANE_STEPS)),
              color[4];
      WwLanes darkness = grain * (*(const WwLanes *) (stain + x) + 0.11f * fibre);

      ww_lanes_load (pixels + x, color);
      WW_UNROLLED
      for (int i = 0; i < 3; i++)
        color[i] *= 1 - darkness * browning[i];
      ww_lanes_store (color, pixels + x);
    }
    memcpy (ww_surface_row (surface, y), pixels, viewport->width * sizeof *pixels);
  }
}
