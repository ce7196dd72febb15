/* Each round solves the stream-power law implicitly, from the sea upwards (Braun and Willett):
 *
 *     h = uplifted − reach · slope,   reach = strength · √catchment
 *
 * Starting every round from the uplifted surface stands for uplift that keeps pace with erosion.
 * Ridges stay, and the rounds only let the streams compete for their catchments. */
#include "simulate/ww-erosion.h"

#include "base/ww-parallel.h"
#include "geometry/ww-marks.h"
#include "simulate/ww-coarse-terrain.h"
#include "simulate/ww-flood.h"

#define VALLEY_SLOPE 1.5e-5f /* elevation per km: the least that a valley floor falls */

typedef struct {
  const WwMesh *mesh;
  const WwFlood *flood;
  const guint8 *open;
  int *receiver;
  float *catchment;
} Routing;

static void
route (int begin, int end, gpointer data)
{
  const Routing *ctx = data;
  float km2 = ww_square (ww_reference_km (ctx->mesh));

  WW_FOR_EACH_MARKED_IN (cell, ctx->open, begin, end) {
    ctx->catchment[cell] = ctx->mesh->areas[cell] * km2;
    ctx->receiver[cell] = ww_flood_steepest (ctx->flood, ctx->mesh, cell);
  }
}

static float
get_erodibility (const WwErosion *erosion, int cell)
{
  return erosion->erodibility != NULL ? erosion->erodibility[cell] : 1;
}

static guint8 *
mark_open (const WwMesh *mesh, const float *elevation, const WwErosion *erosion)
{
  guint8 *open = erosion->within != NULL ? g_memdup2 (erosion->within, mesh->n_cells)
                                         : ww_mesh_mark_all (mesh);

  WW_FOR_EACH_MARKED (cell, mesh, open)
    open[cell] = (elevation[cell] >= erosion->base_level) & (get_erodibility (erosion, cell) > 0);
  return open;
}

void
ww_erode (const WwMesh *mesh, float *elevation, const WwErosion *erosion)
{
  int count = mesh->n_cells;
  float km = ww_reference_km (mesh);
  g_autofree float *uplifted = g_new (float, count);
  g_autofree float *surface = g_new (float, count);
  g_autofree float *catchment = g_new (float, count);
  g_autofree int *receiver = g_new (int, count);
  g_autofree guint8 *open = mark_open (mesh, elevation, erosion);

  WW_FOR_EACH_MARKED (cell, mesh, open) {
    uplifted[cell] = surface[cell] = elevation[cell];
    WW_FOR_EACH_SIDE (side, mesh, cell)
      surface[side->cell] = ww_max (elevation[side->cell], erosion->base_level);
  }

  for (int round = 0; round < erosion->rounds; round++) {
    g_autoptr (WwFlood) flood = ww_flood_new (mesh, surface, open, erosion->seed);

    ww_parallel_for (count, 8192, route,
                     &(Routing){ .mesh = mesh,
                                 .flood = flood,
                                 .open = open,
                                 .receiver = receiver,
                                 .catchment = catchment });
    for (int i = flood->count - 1; i >= 0; i--)
      if (receiver[flood->order[i]] != WW_NONE && open[receiver[flood->order[i]]])
        catchment[receiver[flood->order[i]]] += catchment[flood->order[i]];

    for (int i = 0; i < flood->count; i++) {
      int cell = flood->order[i], below = receiver[cell];

      if (below == WW_NONE)
        continue;

      float distance =
          ww_max (ww_point_distance (mesh->sites[cell], mesh->sites[below]) * km, 0.01f);
      float graded_length = erosion->strength * get_erodibility (erosion, cell) *
                            sqrtf (ww_min (catchment[cell], erosion->largest_catchment));
      float graded =
          ww_lerp (uplifted[cell], surface[below], graded_length / (graded_length + distance));

      surface[cell] = ww_min (ww_max (graded, surface[below] + VALLEY_SLOPE * distance), 1);
      elevation[cell] = surface[cell];
    }
  }
}
