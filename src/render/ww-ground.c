#include "render/ww-ground.h"

#include <string.h>

#include "render/ww-paper.h"
#include "render/ww-patch.h"
#include "render/ww-texture.h"
#include "render/ww-tints.h"
#include "simulate/ww-survey.h"

#define MAX_OCTAVES 5
#define FIRST_SAMPLE 0.27f /* cells to a sample of the texture, in the first octave */
#define USUAL_SAMPLE 2.2f  /* km; that, on a default world */
#define OCTAVE_RATIO 3.1f
#define FINEST_SAMPLE 0.42f /* pixels; an octave fades in from here to twice this */
#define DETAIL_SLOPE 0.6f   /* that the first octave adds on the most rugged ground */
#define FACET_SLOPE 1.15f   /* the steepest that is taken from the texture */
#define FRAY 0.3f           /* cells by which the edges of colours wander, on average */
#define LARGEST_FRAY 0.9f   /* cells */
#define MOTTLE 0.03f        /* of the brightness, under the coarsest cover */

/* Each lays the texture at another angle, so that its repeats do not line up. */
typedef struct {
  float cosine, sine;   /* times the texture's samples to a map unit */
  float sharpness;      /* keeps ridges crisp where the texture is enlarged */
  WwQuad along, across; /* what a sample, and its two slopes swapped, are multiplied by */
} Octave;

typedef struct {
  const WwPatch *patch;
  const WwQuad *texture;
  Octave octaves[MAX_OCTAVES];
  int n_octaves;
  float fray; /* patch samples */
  float relief;
  WwPoint sun;
  gboolean natural;
  WwQuad rock, snow, sunlight, shadow;
} Shader;

/* A run of pixels along one row. It is shaded in several short loops rather than one long one, so
 * that the processor can work on many pixels at once. */
typedef struct {
  int count;
  float y, row;            /* in map units, and in patch samples */
  const float *x, *column; /* likewise, for each pixel */
  const WwQuad *relief;    /* the patch's slice */
  const guint32 *tint;     /* or NULL */
  WwQuad *detail, *color, *slope;
} Span;

static void
sum_detail (const Shader *shader, const Span *span)
{
  memset (span->detail, 0, span->count * sizeof (WwQuad));
  for (int k = 0; k < shader->n_octaves; k++) {
    Octave octave = shader->octaves[k];
    float across = span->y * octave.sine, down = span->y * octave.cosine;

    for (int i = 0; i < span->count; i++) {
      WwQuad sample = ww_texture_sample (shader->texture, span->x[i] * octave.cosine + across,
                                         down - span->x[i] * octave.sine);

      sample[0] = ww_clamp (sample[0] * octave.sharpness, -FACET_SLOPE, FACET_SLOPE);
      sample[1] = ww_clamp (sample[1] * octave.sharpness, -FACET_SLOPE, FACET_SLOPE);
      span->detail[i] +=
          sample * octave.along + (WwQuad){ sample[1], sample[0], 0, 0 } * octave.across;
    }
  }
}

/* Level ground keeps its colour. */
static inline WwQuad
light (const Shader *shader, WwQuad color, float slope_x, float slope_y)
{
  float upright = 1 / sqrtf (1 + slope_x * slope_x + slope_y * slope_y);
  float lit = (0.55f - shader->sun.x * slope_x - shader->sun.y * slope_y) * upright - 0.55f;

  color = ww_quad_lerp (color, shader->sunlight, ww_clamp (0.85f * lit, 0, 0.55f));
  return ww_quad_lerp (color, color * shader->shadow,
                       ww_clamp (-lit * (0.92f + 0.24f * lit), 0, 0.85f));
}

static inline void
color_land (const Shader *shader, const Span *span, int i)
{
  const WwPatch *patch = shader->patch;
  WwQuad detail = span->detail[i], relief = ww_slice_sample (span->relief, span->column[i]);
  float ridge = ww_clamp (detail[WW_DETAIL_HEIGHT], -LARGEST_FRAY / FRAY, LARGEST_FRAY / FRAY);
  float noise = ww_clamp (detail[WW_DETAIL_NOISE], -LARGEST_FRAY / FRAY, LARGEST_FRAY / FRAY);
  WwQuad color = ww_patch_sample (patch, patch->land, span->column[i] + shader->fray * ridge,
                                  span->row + shader->fray * noise);
  float rugged = relief[WW_RELIEF_RUGGED], cover = color[3] * (1 / 255.f);
  WwQuad slope = shader->relief * (relief + DETAIL_SLOPE * rugged * detail);

  if (shader->natural) {
    color *= 1 + MOTTLE * cover * noise;
    color = ww_quad_lerp (color, shader->rock,
                          0.7f * rugged * rugged * ww_saturate (0.35f + 0.35f * ridge));
    if (relief[WW_RELIEF_COLD] > 0.2f)
      color = ww_quad_lerp (
          color, shader->snow,
          ww_smoothstep (0.46f, 0.58f, relief[WW_RELIEF_COLD] + (0.03f + 0.1f * rugged) * ridge));
  }
  if (span->tint != NULL && span->tint[i] != 0) {
    WwQuad ink = ww_quad_from_color (span->tint[i]);

    color = color * (1 - ink[3] / 255) + ink;
    slope *= 1 - 0.6f * ink[3] / 255;
  }
  span->color[i] = color;
  span->slope[i] = slope;
}

static void
shade_land (const Shader *shader, const Span *span)
{
  sum_detail (shader, span);
  for (int i = 0; i < span->count; i++)
    color_land (shader, span, i);
  for (int i = 0; i < span->count; i++)
    span->color[i] = light (shader, span->color[i], span->slope[i][WW_RELIEF_SLOPE_X],
                            span->slope[i][WW_RELIEF_SLOPE_Y]);
}

static void
shader_init (Shader *shader, const WwScene *scene, const WwViewport *viewport, const WwPatch *patch)
{
  const WwStyle *style = scene->style;
  const WwView *view = scene->map->view;
  float spacing = ww_map_get_terrain (scene->map)->mesh->spacing;
  float sample = FIRST_SAMPLE * spacing, angle = 0.5f,
        km = ww_reference_km (ww_map_get_terrain (scene->map)->mesh);
  WwQuad weights = { 1, 1, 1, 1 };

  *shader = (Shader){
    .patch = patch,
    .texture = ww_texture_get (),
    .fray = FRAY * spacing / patch->lattice.step,
    .relief = ww_scene_get_shading (scene),
    /* From the picture's upper left, or hills would look like hollows. */
    .sun =
        scene->pose == WW_POSE_ISOMETRIC ? (WwPoint){ -0.86f, 0.34f } : (WwPoint){ -0.72f, -0.6f },
    .natural = style->wash == 1 && ww_view_is_natural (view),
    .rock = ww_quad_from_color (style->rock),
    .snow = ww_quad_from_color (style->snow),
    .sunlight = ww_quad_from_color (style->sunlight),
    .shadow = ww_quad_from_color (style->shadow) / 255,
  };

  while (shader->n_octaves < MAX_OCTAVES && sample * viewport->scale > FINEST_SAMPLE) {
    WwQuad shown = weights * ww_saturate (sample * (float) viewport->scale / FINEST_SAMPLE - 1);
    float cosine = cosf (angle), sine = sinf (angle);

    shader->octaves[shader->n_octaves++] =
        (Octave){ cosine / sample, sine / sample,
                  ww_clamp (0.6f * sample * (float) viewport->scale, 1, 2.6f),
                  shown * (WwQuad){ cosine, cosine, 1, 1 }, shown * (WwQuad){ -sine, sine, 0, 0 } };
    /* Where cells are large, the octaves stand in for those that a finer mesh would have. */
    weights *=
        ww_quad_lerp ((WwQuad){ 0.64f, 0.64f, 0.55f, 0.7f }, (WwQuad){ 0.95f, 0.95f, 0.75f, 0.85f },
                      ww_saturate (sample * km / USUAL_SAMPLE - 1));
    sample /= OCTAVE_RATIO;
    angle += 1.9f;
  }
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
draw_terrain (const WwScene *scene, const WwViewport *viewport, const WwPath *land,
              cairo_surface_t *surface)
{
  g_autoptr (WwPatch) patch =
      ww_patch_new (scene, viewport, LARGEST_FRAY * ww_map_get_terrain (scene->map)->mesh->spacing);
  g_autoptr (cairo_surface_t) mask = draw_land_mask (viewport, land);
  g_autoptr (cairo_surface_t) tints = ww_tints_draw (scene, viewport);
  float pixel = (float) (1 / viewport->scale), per_step = 1 / patch->lattice.step;
  g_autofree WwQuad *water = g_new (WwQuad, patch->lattice.columns),
                    *relief = g_new (WwQuad, patch->lattice.columns);
  int width = viewport->width;
  g_autofree float *places = g_new (float, width), *columns = g_new (float, width);
  g_autofree WwQuad *detail = g_new (WwQuad, width), *colors = g_new (WwQuad, width),
                    *slopes = g_new (WwQuad, width);
  Shader shader;

  shader_init (&shader, scene, viewport, patch);
  for (int x = 0; x < width; x++) {
    places[x] = ((float) (viewport->x + x) + 0.5f) * pixel;
    columns[x] = places[x] * per_step - (float) patch->lattice.left;
  }
  for (int y = 0; y < viewport->height; y++) {
    const guint8 *dryness = ww_surface_row (mask, y);
    const guint32 *tint = ww_surface_row (tints, y);
    guint32 *pixels = ww_surface_row (surface, y);
    float place = ((float) (viewport->y + y) + 0.5f) * pixel,
          row = place * per_step - (float) patch->lattice.top;

    ww_patch_slice (patch, patch->water, row, water);
    ww_patch_slice (patch, patch->relief, row, relief);

    for (int x = 0, end; x < width; x = end + 1) {
      for (end = x; end < width && dryness[end] > 0;)
        end++;
      if (end > x)
        shade_land (&shader, &(Span){ end - x, place, row, places + x, columns + x, relief,
                                      tint != NULL ? tint + x : NULL, detail, colors + x, slopes });
    }
    for (int x = 0; x < width; x++) {
      WwQuad color = dryness[x] < 255 ? ww_slice_sample (water, columns[x]) : colors[x];

      if (dryness[x] > 0 && dryness[x] < 255)
        color = ww_quad_lerp (color, colors[x], (float) dryness[x] * (1 / 255.f));
      pixels[x] = 0xff000000 | ww_quad_to_color (color);
    }
  }
  ww_paper_add_ripples (scene, viewport, mask, surface);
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
  case WW_GROUND_TILES:
    ww_board_draw (scene->board, viewport, ww_surface_row (surface, 0),
                   cairo_image_surface_get_stride (surface) / (int) sizeof (guint32));
    break;
  case WW_GROUND_BLANK:
    for (int y = 0; y < viewport->height; y++)
      for (int x = 0; x < viewport->width; x++)
        ((guint32 *) ww_surface_row (surface, y))[x] = 0xff000000 | scene->style->paper;
    break;
  }
  if (scene->board == NULL)
    ww_paper_add_grain (scene, viewport, surface);
  if (scene->overlay != NULL)
    ww_mipmap_draw (scene->overlay, scene->map->overlay, viewport, surface);
  cairo_surface_mark_dirty (surface);
}
