/* A row walks from triangle to triangle through the edges that it crosses, which takes one test for
 * each instead of up to three. It is treated as lying just below its true height, so that no corner
 * is ever on it. */
#include "geometry/ww-mesh-rows.h"

struct WwMeshRows {
  const WwMesh *mesh;
  int first, count;
  float step;
  gint32 *xs; /* by sample, on the lattice */
  WwMeshSample *samples;
};

WwMeshRows *
ww_mesh_rows_new (const WwMesh *mesh, int first, int count, float step)
{
  WwMeshRows *rows = g_new (WwMeshRows, 1);

  *rows = (WwMeshRows){ .mesh = mesh,
                        .first = first,
                        .count = count,
                        .step = step,
                        .xs = g_new (gint32, count),
                        .samples = g_new (WwMeshSample, count) };
  for (int i = 0; i < count; i++)
    rows->xs[i] = ww_mesh_to_lattice (mesh, (WwPoint){ (float) (first + i) * step, 0 }).x;
  return rows;
}

void
ww_mesh_rows_free (WwMeshRows *rows)
{
  g_free (rows->xs);
  g_free (rows->samples);
  g_free (rows);
}

/* The edge by which a row leaves the @triangle that holds its first point, @at. If that point is on
 * the triangle's lowest corner or side, the row moves down by a step of the lattice. */
static int
find_exit (const WwDelaunay *triangles, int triangle, WwLatticePoint *at)
{
  for (;;) {
    for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
      if (triangles->points[triangles->origin[edge]].y <= at->y &&
          triangles->points[triangles->origin[ww_edge_next (edge)]].y > at->y)
        return edge;
    at->y++;
    triangle = ww_delaunay_locate (triangles, *at, triangle);
  }
}

const WwMeshSample *
ww_mesh_rows_get (WwMeshRows *rows, int row)
{
  const WwMesh *mesh = rows->mesh;
  const WwLatticePoint *points = mesh->triangles.points;
  const int *origin = mesh->triangles.origin, *twin = mesh->triangles.twin,
            *point_cell = mesh->point_cell;
  WwPoint p = { (float) rows->first * rows->step, (float) row * rows->step };
  WwLatticePoint at = ww_mesh_to_lattice (mesh, p);
  WwMeshSample start = { .triangle = WW_NONE };

  ww_mesh_sample (mesh, p, &start);

  int exit = find_exit (&mesh->triangles, start.triangle, &at);
  int upper = origin[exit], lower = origin[ww_edge_next (exit)],
      behind = origin[ww_edge_previous (exit)];

  for (int i = 0, count = rows->count; i < count; i++) {
    gint64 room;

    at.x = rows->xs[i];
    while ((room = ww_lattice_orient (points[upper], points[lower], at)) < 0) {
      int entry = twin[exit], from_apex = ww_edge_previous (entry), apex = origin[from_apex];
      gboolean below = points[apex].y > at.y;

      exit = below ? ww_edge_next (entry) : from_apex;
      behind = below ? lower : upper;
      lower = below ? apex : lower;
      upper = below ? upper : apex;
    }

    float a = (float) ww_lattice_orient (points[lower], points[behind], at),
          b = (float) ww_lattice_orient (points[behind], points[upper], at),
          scale = 1 / (a + b + (float) room);

    rows->samples[i] =
        (WwMeshSample){ .triangle = exit / 3,
                        .cells = { point_cell[upper], point_cell[lower], point_cell[behind] },
                        .weights = { a * scale, b * scale, (float) room * scale } };
  }
  return rows->samples;
}
