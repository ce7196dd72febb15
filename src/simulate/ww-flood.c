#include "simulate/ww-flood.h"

#include "base/ww-heap.h"
#include "base/ww-noise.h"
#include "geometry/ww-marks.h"
#include "simulate/ww-coarse-terrain.h"

#define FLAT_SLOPE 4e-6f      /* elevation per km */
#define LEAST_RISE 2e-7f      /* a few steps of a float near 1 */
#define WINDING_WAVELENGTH 60 /* km */

static float
rise_across_flat (const WwMesh *mesh, const WwSide *side, float km, guint32 seed)
{
  WwPoint site = mesh->sites[side->cell];
  float winding =
      ww_noise (seed, site.x * km / WINDING_WAVELENGTH, site.y * km / WINDING_WAVELENGTH);

  return LEAST_RISE + FLAT_SLOPE * side->distance * km * (0.04f + 2.5f * fabsf (winding));
}

WwFlood *
ww_flood_new (const WwMesh *mesh, const float *elevation, const guint8 *open, guint32 seed)
{
  WwFlood *flood = g_new0 (WwFlood, 1);
  g_autofree guint8 *waiting = g_memdup2 (open, mesh->n_cells);
  g_autofree guint8 *is_outlet = g_new0 (guint8, mesh->n_cells);
  g_auto (WwHeap) rim = { 0 };
  float km = ww_reference_km (mesh);

  flood->level = g_memdup2 (elevation, mesh->n_cells * sizeof *elevation);
  flood->spill = g_new (int, mesh->n_cells);
  flood->order = g_new (int, mesh->n_cells);

  WW_FOR_EACH_MARKED (cell, mesh, open) {
    flood->spill[cell] = WW_NONE;
    if (mesh->on_frame[cell]) {
      waiting[cell] = FALSE;
      ww_heap_push (&rim, elevation[cell], cell);
    }
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      if (!open[side->cell] && !is_outlet[side->cell]) {
        is_outlet[side->cell] = TRUE;
        ww_heap_push (&rim, elevation[side->cell], side->cell);
      }
    }
  }

  for (int cell; ww_heap_pop (&rim, NULL, &cell);) {
    if (open[cell])
      flood->order[flood->count++] = cell;
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      if (!waiting[side->cell])
        continue;
      waiting[side->cell] = FALSE;
      flood->spill[side->cell] = cell;
      if (flood->level[side->cell] <= flood->level[cell])
        flood->level[side->cell] = flood->level[cell] + rise_across_flat (mesh, side, km, seed);
      ww_heap_push (&rim, flood->level[side->cell], side->cell);
    }
  }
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
