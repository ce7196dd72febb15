#include "geometry/ww-raster.h"

#include "base/ww-parallel.h"
#include "base/ww-quad.h"

#define SAMPLES 32000
/* Beyond this, single precision could not tell the last sample from the one before. */
#define MAX_SIDE 4096

static gsize
size_of (int columns, int rows)
{
  return sizeof (WwRaster) + sizeof (float) * columns * rows;
}

static WwRaster *
allocate (int columns, int rows, float step)
{
  WwRaster *raster = g_malloc0 (size_of (columns, rows));

  raster->columns = columns;
  raster->rows = rows;
  raster->step = step;
  return raster;
}

WwRaster *
ww_raster_new (const WwMesh *mesh)
{
  float width = mesh->width, height = mesh->height;
  float step = ww_max (sqrtf (width * height / SAMPLES), ww_max (width, height) / MAX_SIDE);

  return allocate ((int) ceilf (width / step) + 1, (int) ceilf (height / step) + 1, step);
}

WwRaster *
ww_raster_new_like (const WwRaster *raster)
{
  return allocate (raster->columns, raster->rows, raster->step);
}

WwRaster *
ww_raster_copy (const WwRaster *raster)
{
  return g_memdup2 (raster, size_of (raster->columns, raster->rows));
}

typedef struct {
  const WwRaster *raster;
  const WwMesh *mesh;
  WwMeshSample *samples;
} Sampling;

static void
sample_mesh (int begin, int end, gpointer data)
{
  const Sampling *ctx = data;

  for (int i = begin; i < end; i++) {
    ctx->samples[i].triangle = WW_NONE;
    ww_mesh_sample (ctx->mesh, ww_raster_position (ctx->raster, i), &ctx->samples[i]);
  }
}

const WwMeshSample *
ww_raster_get_samples (const WwMesh *mesh)
{
  gpointer *kept = (gpointer *) &mesh->raster_samples;

  if (g_once_init_enter (kept)) {
    g_autoptr (WwRaster) raster = ww_raster_new (mesh);
    Sampling ctx = { .raster = raster,
                     .mesh = mesh,
                     .samples = g_new (WwMeshSample, ww_raster_count (raster)) };

    ww_parallel_for (ww_raster_count (raster), 4096, sample_mesh, &ctx);
    g_once_init_leave (kept, (gpointer) ctx.samples);
  }
  return *kept;
}

/* Blurs each of @count rows of @from into a column of @to, four at a time. The running sums are
 * doubles, because floats would leave a residue behind a mountain. */
static void
blur_and_turn (const float *from, float *to, int length, int count, int radius)
{
  typedef double Sums __attribute__ ((vector_size (32)));
  double share = 1. / (2 * radius + 1);

  for (int line = 0; line < count; line += 4) {
    const float *first = from + (gsize) line * length;
    Sums sum = { 0 };

    for (int i = -radius; i <= radius; i++)
      sum += __builtin_convertvector(
          ww_quad_get (first + CLAMP (i, 0, length - 1), length, count - line), Sums);
    for (int i = 0; i < length; i++) {
      WwQuad coming = ww_quad_get (first + MIN (i + radius + 1, length - 1), length, count - line),
             going = ww_quad_get (first + MAX (i - radius, 0), length, count - line);

      ww_quad_put (__builtin_convertvector(sum * share, WwQuad), to + (gsize) i * count + line, 1,
                   count - line);
      sum += __builtin_convertvector(coming, Sums) - __builtin_convertvector(going, Sums);
    }
  }
}

void
ww_raster_blur (WwRaster *raster, int radius)
{
  g_autofree float *turned = g_new0 (float, ww_raster_count (raster));

  for (int pass = 0; pass < 2; pass++) {
    blur_and_turn (raster->values, turned, raster->columns, raster->rows, radius);
    blur_and_turn (turned, raster->values, raster->rows, raster->columns, radius);
  }
}
