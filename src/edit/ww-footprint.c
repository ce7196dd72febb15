#include "edit/ww-footprint.h"

#include "base/ww-noise.h"
#include "simulate/ww-coarse-terrain.h"

#define SHELF 120.f      /* km of sea floor that a natural stroke may raise around itself */
#define RAGGEDNESS 0.62f /* of the radius */
#define MARGIN 3.f       /* cells; enough to get from any site under the stroke to any other */

typedef struct {
  WwFootprint *footprint;
  int *visited_by; /* by cell: the last segment, counted from 1 */
  int *queue;
} Sweep;

/* Spreads from the segment's own cells, so that a long stroke costs its area and not its box. */
static void
sweep_segment (const Sweep *sweep, int segment, WwPoint from, WwPoint to)
{
  WwFootprint *footprint = sweep->footprint;
  const WwMesh *mesh = footprint->mesh;
  float limit = footprint->radius + ww_max (footprint->shelf, MARGIN * mesh->spacing);
  WwPoint centre = { mesh->width / 2, mesh->height / 2 };
  WwPoint starts[] = { from, to, ww_point_lerp (from, to, ww_segment_nearest (from, to, centre)) };
  int length = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++) {
    int cell = ww_mesh_find_cell (mesh, starts[i]);

    if (sweep->visited_by[cell] != segment)
      sweep->visited_by[sweep->queue[length++] = cell] = segment;
  }

  for (int i = 0; i < length; i++) {
    int cell = sweep->queue[i];
    float distance = ww_segment_distance (from, to, mesh->sites[cell]);

    if (distance <= limit) {
      if (footprint->distance[cell] == G_MAXFLOAT)
        footprint->cells[footprint->count++] = cell;
      footprint->distance[cell] = ww_min (footprint->distance[cell], distance);
      footprint->touches |= distance <= footprint->radius;
    }
    /* While the search is still outside the radius, it moves only towards the segment. */
    WW_FOR_EACH_SIDE (side, mesh, cell)
      if (sweep->visited_by[side->cell] != segment &&
          (distance <= limit || ww_segment_distance (from, to, mesh->sites[side->cell]) < distance))
        sweep->visited_by[sweep->queue[length++] = side->cell] = segment;
  }
}

WwFootprint *
ww_footprint_new (const WwMap *map, const WwStroke *stroke)
{
  g_return_val_if_fail (map != NULL && stroke != NULL, NULL);

  const WwMesh *mesh = ww_map_get_terrain (map)->mesh;
  WwFootprint *footprint = g_new0 (WwFootprint, 1);
  g_autofree int *visited_by = g_new0 (int, mesh->n_cells);
  g_autofree int *queue = g_new (int, mesh->n_cells);

  footprint->mesh = mesh;
  footprint->radius = stroke->brush == WW_BRUSH_RIVER ? mesh->spacing : stroke->radius;
  footprint->natural = stroke->natural;
  footprint->shelf =
      stroke->natural && stroke->brush == WW_BRUSH_LANDFORM ? SHELF / ww_reference_km (mesh) : 0;
  footprint->seed = ww_map_noise_seed (map, "brush");
  footprint->cells = g_new (int, mesh->n_cells);
  footprint->distance = g_new (float, mesh->n_cells);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    footprint->distance[cell] = G_MAXFLOAT;

  for (int i = stroke->n_points > 1; i < stroke->n_points; i++)
    sweep_segment (&(Sweep){ .footprint = footprint, .visited_by = visited_by, .queue = queue },
                   i + 1, stroke->points[MAX (i - 1, 0)], stroke->points[i]);
  return footprint;
}

void
ww_footprint_free (WwFootprint *footprint)
{
  g_free (footprint->cells);
  g_free (footprint->distance);
  g_free (footprint);
}

float
ww_footprint_get_relative_distance (const WwFootprint *footprint, int cell)
{
  float relative = footprint->distance[cell] / footprint->radius;
  float wavelength = 2.2f * footprint->radius;
  WwPoint site = footprint->mesh->sites[cell];
  int octaves = 1;

  if (!footprint->natural)
    return relative;
  while (octaves < 6 && wavelength / (float) (1 << octaves) > 2 * footprint->mesh->spacing)
    octaves++;
  return relative /
         (1 - RAGGEDNESS *
                  ww_saturate (0.36f + 1.05f * ww_noise_fbm (footprint->seed, site.x / wavelength,
                                                             site.y / wavelength, octaves, 0.68f)));
}
