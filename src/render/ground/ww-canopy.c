#include "render/ground/ww-canopy.h"

#include "base/ww-noise.h"
#include "base/ww-random.h"

/* They fade in between these detail levels. */
#define FIRST_LEVEL 1.7f
#define FULL_LEVEL 3.2f
#define LOCAL_NEARNESS 4.f
#define SPACING 4.2f /* points between crowns, where they first show in full */
#define GROWTH 0.3f  /* power of the detail level */
#define LEVELS 2     /* to each doubling of the zoom; between them, crowns keep their places */
/* These are in spacings. */
#define ROW_HEIGHT 0.8f
#define RADIUS 0.66f
#define SHADOW 0.3f
#define GLADE 9.f
#define SNOWBOUND 0.44f /* coldness */

typedef struct {
  const WwViewport *viewport;
  const WwGroundSamples *samples;
  float spacing; /* map units */
  int stride;    /* of rows of pixels */
  /* By pixel: how much of it is leaves, and what its brightness is multiplied by. */
  float *leaves, *light;
} Canopy;

/* A local map is seen from closer by than a world, even as a whole. */
static float
get_nearness (const WwScene *scene)
{
  return scene->map->detail->is_local ? LOCAL_NEARNESS : 1;
}

/* 0 if they do not show. */
static float
get_spacing (const WwScene *scene, const WwViewport *viewport)
{
  float level = ww_scene_get_detail_level (scene, ww_viewport_zoom (viewport));

  if (get_nearness (scene) * level <= FIRST_LEVEL || scene->style->wash < 1 ||
      !ww_view_is_natural (scene->map->view))
    return 0;
  level = exp2f (rintf (LEVELS * log2f (level)) / LEVELS);
  return SPACING * ww_min (powf (get_nearness (scene) * level / FULL_LEVEL, GROWTH), 2.2f) *
         ww_scene_get_detail_level (scene, 1) / level;
}

float
WW_LANED (ww_canopy_get_margin) (const WwScene *scene, const WwViewport *viewport)
{
  g_return_val_if_fail (scene != NULL && viewport != NULL, 0);

  return 4 * get_spacing (scene, viewport);
}

static float
find_cover (const Canopy *canopy, WwPoint p)
{
  const WwSampleGrid *grid = &canopy->samples->sample_grid;
  float x = ww_clamp (p.x / grid->step - (float) grid->left, 0, (float) grid->columns - 1.001f);
  float y = ww_clamp (p.y / grid->step - (float) grid->top, 0, (float) grid->rows - 1.001f);
  int index = (int) y * grid->columns + (int) x;
  const WwQuad *above = &canopy->samples->land[index], *below = above + grid->columns;

  if (canopy->samples->relief[index][WW_RELIEF_COLD] > SNOWBOUND)
    return 0;
  x -= floorf (x);
  return (ww_lerp (ww_lerp (above[0][3], above[1][3], x), ww_lerp (below[0][3], below[1][3], x),
                   y - floorf (y)) -
          WW_TREELESS_COARSENESS) /
         (255 - WW_TREELESS_COARSENESS);
}

static inline WwLanes
measure (WwLanes x, float y)
{
  return ww_lanes_sqrt (x * x + y * y);
}

/* A crown is a dome lit from the upper left, with its shadow at the lower right. */
static void
add_crown (const Canopy *canopy, WwPoint p, guint32 key)
{
  const WwViewport *viewport = canopy->viewport;
  float unit = canopy->spacing * (float) viewport->scale;
  float radius = RADIUS * unit * (0.78f + 0.4f * ww_hash_unit (key, 4)), shadow = SHADOW * unit,
        tone = 0.9f + 0.16f * ww_hash_unit (key, 5);
  float cx = (float) (p.x * viewport->scale - viewport->x) - 0.5f,
        cy = (float) (p.y * viewport->scale - viewport->y) - 0.5f;
  int left = MAX (ww_floor (cx - radius), 0),
      right = MIN (ww_floor (cx + radius + shadow) + 1, viewport->width - 1);
  int top = MAX (ww_floor (cy - radius), 0),
      bottom = MIN (ww_floor (cy + radius + shadow) + 1, viewport->height - 1);

  /* Beyond those bounds a crown changes nothing, so whole vectors may reach past them. */
  for (int y = top; y <= bottom; y++) {
    for (int x = left / WW_N_LANES * WW_N_LANES; x <= right; x += WW_N_LANES) {
      WwLanes *light = (WwLanes *) &canopy->light[y * canopy->stride + x],
              *leaves = (WwLanes *) &canopy->leaves[y * canopy->stride + x];
      WwLanes dx = (float) x + WW_LANE_STEPS - cx;
      float dy = (float) y - cy;
      WwLanes crown = ww_lanes_clamp (radius + 0.5f - measure (dx, dy), 0, 1);
      WwLanes shade = ww_lanes_clamp (
          (radius + 0.5f - measure (dx - shadow, dy - shadow)) * (1 / shadow), 0, 1);
      WwLanes ground = ww_lanes_min (*light, ww_lanes_mix (*light, ww_lanes_all (0.74f), shade));

      *light = ww_lanes_mix (ground, tone * (1.02f - 0.13f / radius * (dx + dy)), crown);
      *leaves = ww_lanes_max (*leaves, crown);
    }
  }
}

static void
add_crowns (const Canopy *canopy)
{
  float across = canopy->spacing, down = ROW_HEIGHT * across;
  WwRect rect = ww_rect_grow (ww_viewport_get_visible_area (canopy->viewport, 0).rect, 2 * across);

  for (int row = ww_floor (rect.y0 / down); (float) row * down < rect.y1; row++) {
    for (int column = ww_floor (rect.x0 / across) - 1; (float) column * across < rect.x1;
         column++) {
      guint32 key = ww_hash (row, column);
      WwPoint p = { ((float) column + (row & 1 ? 0.5f : 0) + 0.7f * ww_hash_unit (key, 1)) * across,
                    ((float) row + 0.7f * ww_hash_unit (key, 2)) * down };
      float cover = find_cover (canopy, p);

      /* Trees stand in groves, so a thin wood has glades rather than even gaps. */
      if (cover > 0 &&
          0.55f * ww_hash_unit (key, 3) + 0.25f +
                  0.4f * ww_noise (13, p.x / (GLADE * across), p.y / (GLADE * across)) <
              1.05f * cover)
        add_crown (canopy, p, key);
    }
  }
}

void
WW_LANED (ww_canopy_draw) (const WwScene *scene, const WwViewport *viewport,
                           const WwGroundSamples *samples, cairo_surface_t *land,
                           cairo_surface_t *surface)
{
  g_return_if_fail (scene != NULL && viewport != NULL && samples != NULL);

  static const WwQuad foliage = { 0.84f, 0.94f, 0.84f, 1 };
  float spacing = get_spacing (scene, viewport);

  if (spacing == 0)
    return;

  int stride = ww_lanes_round (viewport->width);
  gsize count = (gsize) stride * viewport->height;
  g_autofree float *leaves = g_new0 (float, count), *light = g_new (float, count);
  g_autofree guint8 *dryness = g_new0 (guint8, stride);
  g_autofree guint32 *pixels = g_new0 (guint32, stride);
  float strength = ww_smoothstep (FIRST_LEVEL, FULL_LEVEL,
                                  get_nearness (scene) * ww_scene_get_detail_level (
                                                             scene, ww_viewport_zoom (viewport))) /
                   255;

  for (gsize i = 0; i < count; i += WW_N_LANES)
    *(WwLanes *) (light + i) = ww_lanes_all (1);
  add_crowns (&(Canopy){ .viewport = viewport,
                         .samples = samples,
                         .spacing = spacing,
                         .stride = stride,
                         .leaves = leaves,
                         .light = light });
  for (int y = 0; y < viewport->height; y++) {
    memcpy (dryness, ww_surface_row (land, y), viewport->width);
    memcpy (pixels, ww_surface_row (surface, y), viewport->width * sizeof *pixels);
    for (int x = 0, i = y * stride; x < viewport->width; x += WW_N_LANES, i += WW_N_LANES) {
      WwLanes share = strength * ww_lanes_from_bytes (dryness + x), color[4];

      ww_lanes_load (pixels + x, color);
      WW_UNROLLED
      for (int k = 0; k < 3; k++)
        color[k] *= 1 + share * ((1 + (foliage[k] - 1) * *(const WwLanes *) (leaves + i)) *
                                     *(const WwLanes *) (light + i) -
                                 1);
      ww_lanes_store (color, pixels + x);
    }
    memcpy (ww_surface_row (surface, y), pixels, viewport->width * sizeof *pixels);
  }
}
