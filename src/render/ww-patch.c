#include "render/ww-patch.h"

#include "base/ww-cpu.h"
#include "simulate/ww-survey.h"

#define FINEST_STEP 2.f      /* pixels */
#define COARSEST_STEP 5.f    /* km; the band along the shore needs this much */
#define SURF_WIDTH 20.f      /* km */
#define HOLLOW_SHADE 0.2f    /* how much darker valleys are than ridges, for their depth in cells */
#define SEA_FLOOR_RELIEF 9.f /* km */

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
  WwPatch *patch;
  int count;
  WwQuad *ground;
  float *fresh;
  float *shore; /* the distance to the coast */
  float surf_width;
  WwQuad shallows, shelf, deeps, lake, surf;
} Making;

static void
sample_cells (const Making *job)
{
  const WwPigment *pigments = g_bytes_get_data (job->scene->pigments, NULL);
  WwPatch *patch = job->patch;

  const WwLattice *lattice = &patch->lattice;
  g_autofree WwMeshSample *samples = g_new (WwMeshSample, lattice->columns);

  for (int row = 0, i = 0; row < lattice->rows; row++) {
    ww_mesh_sample_row (job->mesh, lattice->left, lattice->step,
                        (float) (lattice->top + row) * lattice->step, lattice->columns, samples);
    for (const WwMeshSample *sample = samples; sample < samples + lattice->columns; sample++, i++) {
      WwQuad land = { 0 }, traits = { 0 };
      float height = 0;

      WW_UNROLLED
      for (int k = 0; k < 3; k++) {
        const WwPigment *pigment = &pigments[sample->cells[k]];

        land += sample->weights[k] * ww_quad_from_color (pigment->land);
        traits += sample->weights[k] *
                  __builtin_convertvector(
                      (WwIntQuad){ pigment->fresh, pigment->depth, pigment->rugged, pigment->cold },
                      WwQuad);
        height += sample->weights[k] * pigment->height;
      }
      patch->land[i] = land;
      job->ground[i] = traits * (1 / 255.f);
      job->fresh[i] = job->ground[i][HEIGHT];
      job->ground[i][HEIGHT] = height;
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
  for (int i = spoilt; i < count - spoilt; i++) {
    WwQuad sum = from[i] * (float) (radius + 1);

    for (int k = 1; k <= radius; k++)
      sum += (from[i - k * stride] + from[i + k * stride]) * (float) (radius + 1 - k);
    to[i] = sum * share;
  }
}

/* A tent of half-width @radius + 1. It spoils the @radius samples along each edge. */
static void
blur (const WwPatch *patch, const WwQuad *from, WwQuad *to, int radius)
{
  int count = ww_lattice_count (&patch->lattice);

  /* The water's colour is not worked out yet. */
  blur_along (from, patch->water, count, 1, radius);
  blur_along (patch->water, to, count, patch->lattice.columns, radius);
}

static WwQuad
water_color (const Making *job, int i, float light)
{
  float depth = job->ground[i][DEPTH];
  WwQuad color = ww_quad_lerp (job->shallows, job->shelf, ww_saturate (5 * depth));

  color = ww_quad_lerp (color, job->deeps, ww_smoothstep (0.1f, 0.85f, depth)) *
          (1 + ww_clamp (light, -0.1f, 0.1f));
  color = ww_quad_lerp (color, job->lake, ww_saturate (1.5f * job->fresh[i]));
  return ww_quad_lerp (color, job->surf,
                       (0.62f - 0.35f * job->fresh[i]) *
                           ww_square (1 - job->shore[i] / job->surf_width));
}

static void
derive_fields (const Making *job, const WwQuad *broad)
{
  WwPatch *patch = job->patch;
  const WwQuad *ground = job->ground;
  float relief = ww_scene_get_shading (job->scene);
  float sea_relief = (relief > 0 ? job->scene->style->sea_relief : 0) * SEA_FLOOR_RELIEF /
                     ww_reference_km (job->mesh);
  float per_span = 1 / (2 * patch->lattice.step);
  float hollowness = relief * HOLLOW_SHADE / ww_max (job->mesh->spacing / 2, patch->lattice.step);
  int columns = patch->lattice.columns;

  for (int i = columns; i < job->count - columns; i++) {
    WwQuad across = (ground[i + 1] - ground[i - 1]) * per_span,
           down = (ground[i + columns] - ground[i - columns]) * per_span;
    float exposure = ww_clamp (hollowness * (ground[i][HEIGHT] - broad[i][HEIGHT]), -0.1f, 0.06f);
    float rugged =
        ww_min (0.6f * ground[i][RUGGED] + 0.5f * ww_length (across[HEIGHT], down[HEIGHT]), 1);

    patch->relief[i] = (WwQuad){ across[HEIGHT], down[HEIGHT], rugged, ground[i][COLD] };
    patch->land[i] *= 1 + exposure;
    patch->water[i] = water_color (job, i,
                                   -sea_relief * (across[DEPTH] + down[DEPTH]) *
                                       ww_smoothstep (0.1f, 0.3f, ground[i][DEPTH]));
  }
}

static WwPatch *
make_patch (const WwScene *scene, const WwViewport *viewport, float margin)
{
  const WwMesh *mesh = ww_map_get_terrain (scene->map)->mesh;
  WwPatch *patch = g_new (WwPatch, 1);
  WwSight sight = ww_viewport_sight (viewport, 0);
  float km = ww_reference_km (mesh);
  float step =
      ww_max (ww_min (mesh->spacing / 2.5f, COARSEST_STEP / km), FINEST_STEP * sight.pixel);
  /* Just enough to round off the triangles. */
  int radius = MIN ((int) (0.42f * mesh->spacing / step), 8),
      broad_radius = ww_scene_get_shading (scene) > 0 ? 3 * MAX (radius, 1) : 0;
  int border = broad_radius + MAX (radius, 1) + (int) (margin / step) + 3;

  patch->lattice = ww_lattice_cover (sight.rect, step, border);

  int count = ww_lattice_count (&patch->lattice);
  g_autofree WwQuad *ground = g_new (WwQuad, count);
  g_autofree WwQuad *broad = NULL;
  g_autofree float *fresh = g_new (float, count);
  g_autofree float *shore = ww_lattice_new_distances (&patch->lattice, SURF_WIDTH / km);
  const WwStyle *style = scene->style;
  Making job = { scene,
                 mesh,
                 patch,
                 count,
                 ground,
                 fresh,
                 shore,
                 SURF_WIDTH / km,
                 ww_quad_from_color (style->shallows),
                 ww_quad_from_color (style->shelf),
                 ww_quad_from_color (style->deeps),
                 ww_quad_from_color (style->lake),
                 ww_quad_from_color (style->surf) };

  patch->relief = g_new0 (WwQuad, count);
  patch->land = g_new (WwQuad, count);
  patch->water = g_new (WwQuad, count);

  sample_cells (&job);
  if (radius > 0)
    blur (patch, ground, ground, radius);
  blur (patch, patch->land, patch->land, MAX (radius, 1));
  /* Only the shading of hollows needs it. */
  if (broad_radius > 0)
    blur (patch, ground, broad = g_new (WwQuad, count), broad_radius);
  ww_lattice_approach (&patch->lattice, shore, job.surf_width, ww_shapes_get_coast (scene->shapes),
                       TRUE, 1);
  derive_fields (&job, broad != NULL ? broad : ground);
  return patch;
}

WW_WIDE static WwPatch *
make_patch_wide (const WwScene *scene, const WwViewport *viewport, float margin)
{
  return make_patch (scene, viewport, margin);
}

WwPatch *
ww_patch_new (const WwScene *scene, const WwViewport *viewport, float margin)
{
  return (ww_cpu_is_wide () ? make_patch_wide : make_patch) (scene, viewport, margin);
}

void
ww_patch_free (WwPatch *patch)
{
  g_free (patch->relief);
  g_free (patch->land);
  g_free (patch->water);
  g_free (patch);
}
