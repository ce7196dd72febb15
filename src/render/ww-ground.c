#include "render/ww-ground.h"

#include "render/ww-patch.h"
#include "render/ww-textures.h"

#define MAX_OCTAVES 7
#define FIRST_WAVELENGTH 2.3f  /* cells */
#define FINEST_WAVELENGTH 2.4f /* pixels; an octave fades in from here to twice this */
#define GULLY_SLOPE 0.6f       /* that the first octave adds on the most rugged ground */
#define GULLY_FALLOFF 0.68f    /* from one octave to the next */
#define STEADINESS 1.5f        /* how much more they heed the slope of the land than each other's */
#define N_HEADINGS 8           /* of the gullies, over half a turn */
#define FRAY 0.3f              /* cells by which the edges of colours wander, on average */
#define LARGEST_FRAY 0.9f      /* cells */
#define MOTTLE 0.045f          /* of the brightness, under the coarsest cover */

typedef struct {
  float frequency; /* texture samples to a map unit */
  float strength;  /* 1, or less as it fades in */
} Octave;

typedef struct {
  const WwPatch *patch;
  const WwTextures *textures;
  Octave octaves[MAX_OCTAVES];
  int n_octaves;
  float headings[N_HEADINGS + 1][2];
  float fray; /* patch samples */
  gboolean relief, natural;
  float tint_opacity;
  WwQuad rock, snow, sunlight, shadow;
} Shader;

/* Ridges that run down the slope. The texture is laid in a few fixed headings and the nearest two
 * are blended, as turning it freely would smear it wherever the slope turns. */
static inline WwQuad
sample_gullies (const Shader *shader, float x, float y, float slope_x, float slope_y)
{
  float sideways = slope_y < 0 ? -slope_x : slope_x;
  float place =
      (1 - sideways / (fabsf (slope_x) + fabsf (slope_y) + 1e-6f)) * (N_HEADINGS / 2.f - 0.001f);
  int first = (int) place;
  float second_share = place - (float) first;
  WwQuad sum = { 0 };

  for (int k = 0; k < 2; k++) {
    float down_x = shader->headings[first + k][0], down_y = shader->headings[first + k][1];
    WwQuad found = ww_texture_sample (shader->textures->gullies, x * down_y - y * down_x,
                                      x * down_x + y * down_y);

    sum += (k ? second_share : 1 - second_share) * (WwQuad){ found[0] * down_y + found[1] * down_x,
                                                             found[1] * down_y - found[0] * down_x,
                                                             found[2], 0 };
  }
  return sum;
}

/* Each octave follows the slope that the ones before have left, so the gullies branch.
 * Returns the new slope, and how far up a ridge the point is. */
static inline WwQuad
add_gullies (const Shader *shader, WwPoint p, WwQuad relief)
{
  WwQuad slope = { relief[WW_RELIEF_SLOPE_X], relief[WW_RELIEF_SLOPE_Y], 0, 0 };
  float steepness = ww_min (ww_length (slope[0], slope[1]), 1);
  float depth = GULLY_SLOPE * (0.65f * relief[WW_RELIEF_RUGGED] + 0.5f * steepness);

  for (int i = 0; i < shader->n_octaves && depth > 0.012f; i++) {
    const Octave *octave = &shader->octaves[i];

    WwQuad gullies = sample_gullies (shader, p.x * octave->frequency, p.y * octave->frequency,
                                     slope[0] + STEADINESS * relief[WW_RELIEF_SLOPE_X],
                                     slope[1] + STEADINESS * relief[WW_RELIEF_SLOPE_Y]);

    slope += (depth - 0.012f) * octave->strength * gullies;
    depth *= GULLY_FALLOFF;
  }
  return slope;
}

/* Every other octave is enough for the eye. Returns the slope of the finest, and two sums. */
static inline WwQuad
sum_clouds (const Shader *shader, WwPoint p)
{
  WwQuad sum = { 0 };
  float weight = 1;

  for (int i = 0; i < shader->n_octaves; i++) {
    const Octave *octave = &shader->octaves[i];
    float x = p.x * octave->frequency, y = p.y * octave->frequency;

    sum += (WwQuad){ 1, 1, weight, weight } * octave->strength *
           ww_texture_sample (shader->textures->clouds, 0.8f * x + 0.6f * y, 0.8f * y - 0.6f * x);
    weight *= 0.62f;
  }
  return sum;
}

/* Light from the north-west, with a weaker one from the west to model the slopes that run
 * towards the first. Level ground keeps its colour. */
static inline WwQuad
light (const Shader *shader, WwQuad color, float slope_x, float slope_y)
{
  float upright = 1 / sqrtf (1 + slope_x * slope_x + slope_y * slope_y);
  float lit = (0.72f * slope_x + 0.6f * slope_y + 0.55f) * upright - 0.55f;

  color = ww_quad_lerp (color, shader->sunlight, ww_clamp (0.85f * lit, 0, 0.55f));
  return ww_quad_lerp (color, color * shader->shadow,
                       ww_clamp (-0.95f * lit / (1 + 0.5f * fabsf (lit)), 0, 0.85f));
}

static inline WwQuad
shade_land (const Shader *shader, WwPoint p, float column, float row, guint32 tint)
{
  const WwPatch *patch = shader->patch;
  WwQuad relief = ww_patch_sample (patch, patch->relief, column, row);
  WwQuad clouds = sum_clouds (shader, p);
  WwQuad slope = shader->relief ? add_gullies (shader, p, relief) : (WwQuad){ 0 };
  WwQuad color = ww_patch_sample (
      patch, patch->land,
      column + shader->fray * ww_clamp (clouds[2], -LARGEST_FRAY / FRAY, LARGEST_FRAY / FRAY),
      row + shader->fray * ww_clamp (clouds[3], -LARGEST_FRAY / FRAY, LARGEST_FRAY / FRAY));
  float cover = color[3] / 255;

  if (shader->natural) {
    color *= 1 + MOTTLE * cover * (0.35f * clouds[3] - 0.45f * (clouds[0] + clouds[1]));
    color = ww_quad_lerp (color, shader->rock,
                          0.6f * relief[WW_RELIEF_RUGGED] * ww_saturate (0.3f + 2 * slope[2]));
    color = ww_quad_lerp (
        color, shader->snow,
        ww_smoothstep (0.47f, 0.58f, relief[WW_RELIEF_COLD] + 0.3f * slope[2] + 0.02f * clouds[2]));
  }
  if (tint != 0) {
    WwQuad ink = ww_quad_from_color (tint);

    color = color * (1 - shader->tint_opacity * ink[3] / 255) + ink * shader->tint_opacity;
    slope *= 1 - 0.45f * ink[3] / 255;
  }
  return light (shader, color, slope[0], slope[1]);
}

static void
shader_init (Shader *shader, const WwScene *scene, const WwViewport *viewport, const WwPatch *patch)
{
  const WwStyle *style = scene->style;
  const WwView *view = scene->map->view;
  float spacing = ww_map_get_terrain (scene->map)->mesh->spacing;
  float wavelength = FIRST_WAVELENGTH * spacing;

  *shader = (Shader){
    .patch = patch,
    .textures = ww_textures_get (),
    .fray = FRAY * spacing / patch->step,
    .relief = ww_view_shows (view, WW_LAYER_RELIEF),
    .natural = ww_view_is_natural (view),
    .tint_opacity = style->tint_opacity,
    .rock = ww_quad_from_color (style->rock),
    .snow = ww_quad_from_color (style->snow),
    .sunlight = ww_quad_from_color (style->sunlight),
    .shadow = ww_quad_from_color (style->shadow) / 255,
  };

  for (; shader->n_octaves < MAX_OCTAVES && wavelength * viewport->scale > FINEST_WAVELENGTH;
       shader->n_octaves++) {
    shader->octaves[shader->n_octaves] =
        (Octave){ WW_TEXTURE_WAVELENGTH / wavelength,
                  ww_saturate (wavelength * (float) viewport->scale / FINEST_WAVELENGTH - 1) };
    wavelength /= 2.13f;
  }
  for (int i = 0; i < N_HEADINGS; i++) {
    float x = 1 - 2 * (float) i / N_HEADINGS, y = 1 - fabsf (x);

    shader->headings[i][0] = x / ww_length (x, y);
    shader->headings[i][1] = y / ww_length (x, y);
  }
  /* Half a turn on, the ridges run the same way again. */
  memcpy (shader->headings[N_HEADINGS], shader->headings[0], sizeof shader->headings[0]);
}

static cairo_surface_t *
draw_land_mask (const WwViewport *viewport, const WwPath *land)
{
  cairo_surface_t *mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, viewport->width, viewport->height);
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (mask, viewport);

  painter->does->fill (painter, land, (WwInk){ 0, 1 });
  cairo_surface_flush (mask);
  return mask;
}

static void
draw_area_tints (const WwScene *scene, WwTableKind kind, float opacity, WwPainter *painter)
{
  const WwOutlines *borders = ww_shapes_get_borders (scene->shapes, kind);
  WwSight sight = ww_viewport_sight (&painter->viewport, 2);
  g_autoptr (WwPath) path = ww_path_new ();
  int done = WW_UNOWNED;

  for (guint i = 0; i < borders->rings->len; i++) {
    const WwRing *ring = &g_array_index (borders->rings, WwRing, i);

    if (ring->label == done || ring->label == WW_UNOWNED ||
        !ww_rect_overlaps (ring->bounds, sight.rect))
      continue;

    WwInk ink = { ((const WwArea *) ww_table_find (scene->map->tables[kind], ring->label))->color,
                  opacity };

    done = ring->label;
    ww_path_clear (path);
    ww_outlines_add_area (borders, ring->label, &sight, path);
    painter->does->fill (painter, path, ink);
  }
}

/* NULL if no area is tinted. */
static cairo_surface_t *
draw_tints (const WwScene *scene, const WwViewport *viewport)
{
  gboolean nations = ww_view_shows (scene->map->view, WW_LAYER_NATION_FILL),
           ethnics = ww_view_shows (scene->map->view, WW_LAYER_ETHNIC_FILL);

  if (!nations && !ethnics)
    return NULL;

  cairo_surface_t *tints =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport->width, viewport->height);
  g_autoptr (WwPainter) painter = ww_cairo_painter_new (tints, viewport);

  if (nations)
    draw_area_tints (scene, WW_TABLE_NATIONS, 1, painter);
  if (ethnics)
    draw_area_tints (scene, WW_TABLE_ETHNICS, nations ? 0.5f : 1, painter);
  cairo_surface_flush (tints);
  return tints;
}

static gpointer
row_of (cairo_surface_t *surface, int y)
{
  return surface != NULL ? cairo_image_surface_get_data (surface) +
                               (gsize) y * cairo_image_surface_get_stride (surface)
                         : NULL;
}

static inline guint32
to_pixel (WwQuad color)
{
  return 0xff000000 | ww_quad_to_color ((WwQuad){ ww_min (color[0], 255), ww_min (color[1], 255),
                                                  ww_min (color[2], 255), 0 });
}

static void
draw_terrain (const WwScene *scene, const WwViewport *viewport, const WwPath *land,
              cairo_surface_t *surface)
{
  g_autoptr (WwPatch) patch =
      ww_patch_new (scene, viewport, LARGEST_FRAY * ww_map_get_terrain (scene->map)->mesh->spacing);
  g_autoptr (cairo_surface_t) mask = draw_land_mask (viewport, land);
  g_autoptr (cairo_surface_t) tints = draw_tints (scene, viewport);
  float pixel = (float) (1 / viewport->scale), per_step = 1 / patch->step;
  Shader shader;

  shader_init (&shader, scene, viewport, patch);
  for (int y = 0; y < viewport->height; y++) {
    const guint8 *dryness = row_of (mask, y);
    const guint32 *tint = row_of (tints, y);
    guint32 *pixels = row_of (surface, y);
    WwPoint p = { 0, ((float) (viewport->y + y) + 0.5f) * pixel };
    float row = p.y * per_step - (float) patch->top;

    for (int x = 0; x < viewport->width; x++) {
      p.x = ((float) (viewport->x + x) + 0.5f) * pixel;

      float column = p.x * per_step - (float) patch->left;
      WwQuad color =
          dryness[x] < 255 ? ww_patch_sample (patch, patch->water, column, row) : (WwQuad){ 0 };

      if (dryness[x] > 0)
        color =
            ww_quad_lerp (color, shade_land (&shader, p, column, row, tint != NULL ? tint[x] : 0),
                          (float) dryness[x] * (1 / 255.f));
      pixels[x] = to_pixel (color);
    }
  }
}

void
ww_ground_draw (const WwScene *scene, const WwViewport *viewport, const WwPath *land,
                cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  switch (scene->map->ground.kind) {
  case WW_GROUND_TERRAIN:
    draw_terrain (scene, viewport, land, surface);
    break;
  case WW_GROUND_BLANK:
    for (int y = 0; y < viewport->height; y++)
      for (int x = 0; x < viewport->width; x++)
        ((guint32 *) row_of (surface, y))[x] = 0xff000000 | scene->style->paper;
    break;
  }
  cairo_surface_mark_dirty (surface);
}
