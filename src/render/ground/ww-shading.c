/* Pixels are shaded several at a time. Each field is fetched as four values of one pixel, as it is
 * stored, and then turned into one value of all the pixels for the arithmetic. */
#include "render/ground/ww-shading.h"

#include "render/ground/ww-area-fills.h"
#include "render/ground/ww-canopy.h"
#include "render/ground/ww-detail-relief.h"
#include "render/ground/ww-fields.h"
#include "render/ground/ww-ground-samples.h"
#include "simulate/ww-coarse-terrain.h"

#define MAX_OCTAVES 5
#define FIRST_SAMPLE 0.27f /* cells to a sample of the detail relief, in the first octave */
#define USUAL_SAMPLE 2.2f  /* km; that, on a default world */
#define OCTAVE_RATIO 3.1f
#define FINEST_SAMPLE 0.42f /* pixels; an octave fades in from here to twice this */
#define DETAIL_SLOPE 0.6f   /* that the first octave adds on the most rugged ground */
#define FACET_SLOPE 1.15f   /* the steepest that is taken from the detail relief */
#define FRAY 0.3f           /* cells by which the edges of colours wander, on average */
#define LARGEST_FRAY 0.9f   /* cells */
#define SNOW_LINE 0.46f     /* coldness */
#define SNOW_EDGE 0.12f
#define MOTTLE 0.03f /* of the brightness, under the coarsest cover */

/* Each lays the detail relief at another angle, so that its repeats do not line up. */
typedef struct {
  float cosine, sine;   /* times the detail relief's samples to a map unit */
  float sharpness;      /* keeps ridges crisp where the detail relief is enlarged */
  WwQuad along, across; /* what a sample, and its two slopes swapped, are multiplied by */
} Octave;

typedef struct {
  const WwGroundSamples *samples;
  const WwQuad *detail_relief;
  Octave octaves[MAX_OCTAVES];
  int n_octaves;
  float fray; /* ground samples */
  float snow_fray;
  float relief;
  WwPoint sun;
  gboolean natural;
  WwQuad rock, snow, sunlight, shadow;
} Shader;

/* All arrays by pixel have room for whole vectors. */
typedef struct {
  int width;
  float y, row;            /* in map units, and in ground samples */
  const float *x, *column; /* likewise, for each pixel */
  WwQuad *relief, *water;  /* slices of the ground samples */
  guint8 *dryness;
  guint32 *tint; /* or NULL */
  guint32 *pixels;
} Row;

static inline void
fetch_slice (const WwQuad *slice, WwLanes column, WwLanes values[4])
{
  WwIntLanes whole = ww_lanes_to_ints (column);

  ww_lanes_sample_row (slice, whole, column - ww_lanes_from_ints (whole), values);
}

static inline void
fetch_land (const WwGroundSamples *samples, WwLanes x, WwLanes y, WwLanes values[4])
{
  WwIntLanes column = ww_lanes_to_ints (x), row = ww_lanes_to_ints (y);
  int columns = samples->sample_grid.columns;

  ww_lanes_sample (samples->land, columns, row * columns + column, x - ww_lanes_from_ints (column),
                   y - ww_lanes_from_ints (row), values);
}

static inline void
sum_detail (const Shader *shader, WwLanes x, float y, WwLanes detail[4])
{
  WW_UNROLLED
  for (int i = 0; i < 4; i++)
    detail[i] = ww_lanes_all (0);
  for (const Octave *octave = shader->octaves; octave < shader->octaves + shader->n_octaves;
       octave++) {
    WwLanes sample[4];

    ww_detail_relief_sample_lanes (shader->detail_relief, x * octave->cosine + y * octave->sine,
                                   y * octave->cosine - x * octave->sine, sample);

    WwLanes along = ww_lanes_clamp (sample[WW_DETAIL_SLOPE_X] * octave->sharpness, -FACET_SLOPE,
                                    FACET_SLOPE),
            across = ww_lanes_clamp (sample[WW_DETAIL_SLOPE_Y] * octave->sharpness, -FACET_SLOPE,
                                     FACET_SLOPE);

    detail[WW_DETAIL_SLOPE_X] += along * octave->along[0] + across * octave->across[0];
    detail[WW_DETAIL_SLOPE_Y] += across * octave->along[1] + along * octave->across[1];
    detail[WW_DETAIL_HEIGHT] += sample[WW_DETAIL_HEIGHT] * octave->along[2];
    detail[WW_DETAIL_NOISE] += sample[WW_DETAIL_NOISE] * octave->along[3];
  }
}

static inline void
blend (WwLanes color[3], WwQuad towards, WwLanes share)
{
  WW_UNROLLED
  for (int i = 0; i < 3; i++)
    color[i] += (towards[i] - color[i]) * share;
}

static inline void
add_cover (const Shader *shader, const WwLanes relief[4], WwLanes ridge, WwLanes noise,
           WwLanes color[4])
{
  WwLanes rugged = relief[WW_RELIEF_RUGGED], mottle = 1 + MOTTLE / 255 * color[3] * noise;
  WwLanes snow = ww_lanes_clamp (
      (relief[WW_RELIEF_COLD] + shader->snow_fray * (0.03f + 0.1f * rugged) * ridge - SNOW_LINE) *
          (1 / SNOW_EDGE),
      0, 1);

  WW_UNROLLED
  for (int i = 0; i < 3; i++)
    color[i] *= mottle;
  blend (color, shader->rock,
         0.7f * rugged * rugged * ww_lanes_clamp (0.35f + 0.35f * ridge, 0, 1));
  blend (color, shader->snow,
         (WwLanes) ((WwIntLanes) (snow * snow * (3 - 2 * snow)) & (relief[WW_RELIEF_COLD] > 0.2f)));
}

/* Level ground keeps its colour. */
static inline void
light (const Shader *shader, WwLanes slope_x, WwLanes slope_y, WwLanes color[3])
{
  WwLanes lit = (0.55f - shader->sun.x * slope_x - shader->sun.y * slope_y) /
                    ww_lanes_sqrt (1 + slope_x * slope_x + slope_y * slope_y) -
                0.55f;
  WwLanes shade = ww_lanes_clamp (-lit * (0.92f + 0.24f * lit), 0, 0.85f);

  blend (color, shader->sunlight, ww_lanes_clamp (0.85f * lit, 0, 0.55f));
  WW_UNROLLED
  for (int i = 0; i < 3; i++)
    color[i] *= 1 + (shader->shadow[i] - 1) * shade;
}

static inline void
shade_land (const Shader *shader, const Row *row, int x, WwLanes color[4])
{
  WwLanes column = *(const WwLanes *) (row->column + x), detail[4], relief[4],
          steepness = ww_lanes_all (shader->relief);

  sum_detail (shader, *(const WwLanes *) (row->x + x), row->y, detail);
  fetch_slice (row->relief, column, relief);

  WwLanes ridge =
              ww_lanes_clamp (detail[WW_DETAIL_HEIGHT], -LARGEST_FRAY / FRAY, LARGEST_FRAY / FRAY),
          noise =
              ww_lanes_clamp (detail[WW_DETAIL_NOISE], -LARGEST_FRAY / FRAY, LARGEST_FRAY / FRAY),
          roughness = DETAIL_SLOPE * relief[WW_RELIEF_RUGGED];

  fetch_land (shader->samples, column + shader->fray * ridge, row->row + shader->fray * noise,
              color);
  if (shader->natural)
    add_cover (shader, relief, ridge, noise, color);
  if (row->tint != NULL) {
    WwLanes ink[4];

    ww_lanes_load (row->tint + x, ink);
    WW_UNROLLED
    for (int i = 0; i < 3; i++)
      color[i] = color[i] * (1 - ink[3] * (1 / 255.f)) + ink[i];
    steepness *= 1 - ink[3] * (0.6f / 255);
  }
  if (shader->relief > 0)
    light (shader, steepness * (relief[WW_RELIEF_SLOPE_X] + roughness * detail[WW_DETAIL_SLOPE_X]),
           steepness * (relief[WW_RELIEF_SLOPE_Y] + roughness * detail[WW_DETAIL_SLOPE_Y]), color);
}

WW_FLATTENED static void
shade_row (const Shader *shader, const Row *row)
{
  ww_ground_samples_slice (shader->samples, shader->samples->water, row->row, row->water);
  ww_ground_samples_slice (shader->samples, shader->samples->relief, row->row, row->relief);
  for (int x = 0; x < row->width; x += WW_N_LANES) {
    WwLanes dry = ww_lanes_from_bytes (row->dryness + x), color[4] = { 0 }, water[4];

    if (!ww_lanes_are_zero (dry))
      shade_land (shader, row, x, color);
    if (!ww_lanes_are_zero (255 - dry)) {
      WwLanes share = dry * (1 / 255.f);

      fetch_slice (row->water, *(const WwLanes *) (row->column + x), water);
      WW_UNROLLED
      for (int i = 0; i < 3; i++)
        color[i] = water[i] * (1 - share) + color[i] * share;
    }
    ww_lanes_store (color, row->pixels + x);
  }
}

static void
shader_init (Shader *shader, const WwScene *scene, const WwViewport *viewport,
             const WwGroundSamples *samples)
{
  const WwStyle *style = scene->style;
  const WwView *view = scene->map->view;
  float spacing = ww_map_get_terrain (scene->map)->mesh->spacing;
  float sample = FIRST_SAMPLE * spacing, angle = 0.5f,
        km = ww_reference_km (ww_map_get_terrain (scene->map)->mesh);
  WwQuad weights = { 1, 1, 1, 1 };

  *shader = (Shader){
    .samples = samples,
    .detail_relief = ww_detail_relief_get (),
    .fray = FRAY * spacing / samples->sample_grid.step,
    /* A local map has ridges of its own for the snow to follow. */
    .snow_fray = scene->map->detail->is_local ? 0.3f : 1,
    .relief = ww_scene_get_shading (scene),
    /* From the picture's upper left, or hills would look like hollows. */
    .sun = scene->projection == WW_PROJECTION_ISOMETRIC ? (WwPoint){ -0.86f, 0.34f }
                                                        : (WwPoint){ -0.72f, -0.6f },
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
        (Octave){ .cosine = cosine / sample,
                  .sine = sine / sample,
                  .sharpness = ww_clamp (0.6f * sample * (float) viewport->scale, 1, 2.6f),
                  .along = shown * (WwQuad){ cosine, cosine, 1, 1 },
                  .across = shown * (WwQuad){ -sine, sine, 0, 0 } };
    /* Where cells are large, the octaves stand in for those that a finer mesh would have. */
    weights *=
        ww_quad_lerp ((WwQuad){ 0.64f, 0.64f, 0.55f, 0.7f }, (WwQuad){ 0.95f, 0.95f, 0.75f, 0.85f },
                      ww_saturate (sample * km / USUAL_SAMPLE - 1));
    sample /= OCTAVE_RATIO;
    angle += 1.9f;
  }
}

void
WW_LANED (ww_shade_terrain) (const WwScene *scene, const WwViewport *viewport,
                             cairo_surface_t *land, cairo_surface_t *surface)
{
  g_autoptr (WwGroundSamples) samples = WW_LANED (ww_ground_samples_new) (
      scene, viewport,
      ww_max (LARGEST_FRAY * ww_map_get_terrain (scene->map)->mesh->spacing,
              WW_LANED (ww_canopy_get_margin) (scene, viewport)));
  g_autoptr (cairo_surface_t) tints = ww_area_fills_draw (scene, viewport);
  float pixel = (float) (1 / viewport->scale), per_step = 1 / samples->sample_grid.step;
  int width = viewport->width, room = ww_lanes_round (width);
  g_autofree WwQuad *water = g_new (WwQuad, samples->sample_grid.columns),
                    *relief = g_new (WwQuad, samples->sample_grid.columns);
  g_autofree float *places = g_new (float, room), *columns = g_new (float, room);
  g_autofree guint32 *tint = tints != NULL ? g_new0 (guint32, room) : NULL,
                     *pixels = g_new (guint32, room);
  g_autofree guint8 *dryness = g_new0 (guint8, room);
  Row row = { .width = width,
              .y = 0,
              .row = 0,
              .x = places,
              .column = columns,
              .relief = relief,
              .water = water,
              .dryness = dryness,
              .tint = tint,
              .pixels = pixels };
  Shader shader;

  shader_init (&shader, scene, viewport, samples);
  for (int x = 0; x < room; x++) {
    places[x] = ((float) (viewport->x + MIN (x, width - 1)) + 0.5f) * pixel;
    columns[x] = places[x] * per_step - (float) samples->sample_grid.left;
  }
  for (int y = 0; y < viewport->height; y++) {
    row.y = ((float) (viewport->y + y) + 0.5f) * pixel;
    row.row = row.y * per_step - (float) samples->sample_grid.top;
    memcpy (dryness, ww_surface_row (land, y), width);
    if (tint != NULL)
      memcpy (tint, ww_surface_row (tints, y), width * sizeof *tint);
    shade_row (&shader, &row);
    memcpy (ww_surface_row (surface, y), pixels, width * sizeof *pixels);
  }
  ww_fields_draw (scene, viewport, samples, land, surface);
  WW_LANED (ww_canopy_draw) (scene, viewport, samples, land, surface);
}
