#include "simulate/ww-flood.h"

#include "base/ww-heap.h"
#include "base/ww-noise.h"
#include "geometry/ww-marks.h"
#include "simulate/ww-coarse-terrain.h"

#define FLAT_SLOPE 4e-6f      /* elevation per km */
#define LEAST_RISE 2e-7f      /* a few steps of a float near 1 */
#define WINDING_WAVELENGTH 60 /* km */
#define CELLS_PER_BAND 16

static float
rise_across_flat (const WwMesh *mesh, const WwSide *side, float km, guint32 seed)
{
  WwPoint site = mesh->sites[side->cell];
  float winding =
      ww_noise (seed, site.x * km / WINDING_WAVELENGTH, site.y * km / WINDING_WAVELENGTH);

  return LEAST_RISE + FLAT_SLOPE * side->distance * km * (0.04f + 2.5f * fabsf (winding));
}

/* The cells at the water's edge, lowest first. As the water only rises, the higher ones can wait
 * unsorted in bands of level, which keeps the heap small. */
typedef struct {
  WwHeap heap;
  const float *level;
  int *first; /* by band: a list of its cells */
  int *next;  /* by cell */
  int band;   /* the highest that has gone into the heap */
  int n_bands;
} Rim;

static inline void
rim_push (Rim *rim, int cell)
{
  int band = (int) (ww_saturate (rim->level[cell]) * (float) (rim->n_bands - 1));

  if (band <= rim->band) {
    ww_heap_push (&rim->heap, rim->level[cell], cell);
  } else {
    rim->next[cell] = rim->first[band];
    rim->first[band] = cell;
  }
}

static inline gboolean
rim_pop (Rim *rim, int *cell)
{
  while (rim->heap.length == 0 && rim->band < rim->n_bands - 1)
    for (int waiting = rim->first[++rim->band]; waiting != WW_NONE; waiting = rim->next[waiting])
      ww_heap_push (&rim->heap, rim->level[waiting], waiting);
  return ww_heap_pop (&rim->heap, NULL, cell);
}

WwFlood *
ww_flood_new (const WwMesh *mesh, const float *elevation, const guint8 *open, guint32 seed)
{
  WwFlood *flood = g_new0 (WwFlood, 1);
  float *level = flood->level = g_new (float, mesh->n_cells), km = ww_reference_km (mesh);
  g_autofree guint8 *waiting = g_memdup2 (open, mesh->n_cells);
  g_autofree guint8 *is_outlet = g_new0 (guint8, mesh->n_cells);
  int n_bands = 1 + mesh->n_cells / CELLS_PER_BAND;
  g_autofree int *first = memset (g_new (int, n_bands), 0xff, n_bands * sizeof (int));
  g_autofree int *next = g_new (int, mesh->n_cells);
  Rim rim = { .level = level, .first = first, .next = next, .n_bands = n_bands };

  flood->spill = g_new (int, mesh->n_cells);
  flood->order = g_new (int, mesh->n_cells);

  WW_FOR_EACH_MARKED (cell, mesh, open) {
    level[cell] = elevation[cell];
    flood->spill[cell] = WW_NONE;
    if (mesh->on_frame[cell]) {
      waiting[cell] = FALSE;
      rim_push (&rim, cell);
    }
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      if (!open[side->cell] && !is_outlet[side->cell]) {
        is_outlet[side->cell] = TRUE;
        level[side->cell] = elevation[side->cell];
        rim_push (&rim, side->cell);
      }
    }
  }

  for (int cell; rim_pop (&rim, &cell);) {
    if (open[cell])
      flood->order[flood->count++] = cell;
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      if (!waiting[side->cell])
        continue;
      waiting[side->cell] = FALSE;
      flood->spill[side->cell] = cell;
      if (level[side->cell] <= level[cell])
        level[side->cell] = level[cell] + rise_across_flat (mesh, side, km, seed);
      rim_push (&rim, side->cell);
    }
  }
  ww_heap_clear (&rim.heap);
  return flood;
}

void
ww_flood_free (WwFlood *flood)
{
  g_free (flood->level);
  g_free (flood->spill);
  g_free (flood->order);
  g_free (flood);
}

int
ww_flood_steepest (const WwFlood *flood, const WwMesh *mesh, int cell)
{
  int best = WW_NONE;
  float steepest = 0;

  WW_FOR_EACH_SIDE (side, mesh, cell) {
    float slope = (flood->level[cell] - flood->level[side->cell]) / side->distance;

    best = slope > steepest ? side->cell : best;
    steepest = ww_max (slope, steepest);
  }
  return best;
}
