/* A row walks from triangle to triangle through the edges that it crosses, which takes one test for
 * each instead of up to three. It is treated as lying just below its true height, so that no corner
 * is ever on it.
 *
 * Every step waits for memory, and no branch of it could be predicted. So several rows walk side by
 * side, without branches. */
#include "geometry/ww-mesh-rows.h"

#define ABREAST 4

/* Where a row leaves the triangle that it is in. */
typedef struct {
  int edge;
  int upper, lower; /* the points at its ends */
  int behind;       /* the triangle's third */
} Exit;

typedef struct {
  Exit exit;
  gint32 y;
  int done;    /* samples */
  Exit *exits; /* by sample, and one to spare */
} Walk;

struct WwMeshRows {
  const WwMesh *mesh;
  int first, count;
  float step;
  gint32 *xs; /* by sample on the lattice, and one to spare */
  int top;    /* the row of the first walk */
  Walk walks[ABREAST];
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
                        .xs = g_new0 (gint32, count + 1),
                        .top = G_MAXINT,
                        .samples = g_new (WwMeshSample, count) };
  for (int i = 0; i < count; i++)
    rows->xs[i] = ww_mesh_to_lattice (mesh, (WwPoint){ (float) (first + i) * step, 0 }).x;
  for (int i = 0; i < ABREAST; i++)
    rows->walks[i].exits = g_new (Exit, count + 1);
  return rows;
}

void
ww_mesh_rows_free (WwMeshRows *rows)
{
  for (int i = 0; i < ABREAST; i++)
    g_free (rows->walks[i].exits);
  g_free (rows->xs);
  g_free (rows->samples);
  g_free (rows);
}

/* Starts in the triangle of the row's first point. If that point is on the triangle's lowest corner
 * or side, the row moves down by a step of the lattice. */
static void
begin_walk (const WwMeshRows *rows, int row, Walk *walk)
{
  const WwDelaunay *triangles = &rows->mesh->triangles;
  const WwLatticePoint *points = triangles->points;
  const int *origin = triangles->origin;
  WwPoint p = { (float) rows->first * rows->step, (float) row * rows->step };
  WwMeshSample start = { .triangle = WW_NONE };
  WwLatticePoint at = ww_mesh_to_lattice (rows->mesh, p);

  ww_mesh_sample (rows->mesh, p, &start);
  walk->done = 0;
  for (walk->y = at.y;; start.triangle = ww_delaunay_locate (
                            triangles, (WwLatticePoint){ at.x, ++walk->y }, start.triangle)) {
    for (int edge = 3 * start.triangle; edge < 3 * start.triangle + 3; edge++) {
      walk->exit = (Exit){ edge, origin[edge], origin[ww_edge_next (edge)],
                           origin[ww_edge_previous (edge)] };
      if (points[walk->exit.upper].y <= walk->y && points[walk->exit.lower].y > walk->y)
        return;
    }
  }
}

/* @mask has all bits set, for @a, or none. */
static inline int
choose (int mask, int a, int b)
{
  return (a & mask) | (b & ~mask);
}

/* Takes the next sample if it is in this triangle, and otherwise goes on to the next triangle. */
static inline void
advance (const WwDelaunay *triangles, const gint32 *xs, int count, Walk *walk)
{
  const WwLatticePoint *points = triangles->points;
  Exit exit = walk->exit;
  int is_left = walk->done < count;
  int goes_on = -(is_left & (ww_lattice_orient (points[exit.upper], points[exit.lower],
                                                (WwLatticePoint){ xs[walk->done], walk->y }) < 0));
  int entry = triangles->twin[exit.edge], corner = (int) ((guint) entry % 3);
  int from_apex = entry + choose (-(corner == 0), 2, -1),
      to_apex = entry + choose (-(corner == 2), -2, 1);
  int apex = triangles->origin[from_apex], is_below = -(points[apex].y > walk->y);

  walk->exits[walk->done] = exit;
  walk->done += is_left & ~goes_on;
  walk->exit =
      (Exit){ .edge = choose (goes_on, choose (is_below, to_apex, from_apex), exit.edge),
              .upper = choose (goes_on & ~is_below, apex, exit.upper),
              .lower = choose (goes_on & is_below, apex, exit.lower),
              .behind = choose (goes_on, choose (is_below, exit.lower, exit.upper), exit.behind) };
}

static void
walk_rows (WwMeshRows *rows, int top)
{
  const WwDelaunay triangles = rows->mesh->triangles;
  const gint32 *xs = rows->xs;
  int count = rows->count;

  rows->top = top;
  for (int i = 0; i < ABREAST; i++)
    begin_walk (rows, top + i, &rows->walks[i]);
  for (int done = 0; done < ABREAST * count;) {
    done = 0;
    for (Walk *walk = rows->walks; walk < rows->walks + ABREAST; walk++) {
      advance (&triangles, xs, count, walk);
      done += walk->done;
    }
  }
}

const WwMeshSample *
ww_mesh_rows_get (WwMeshRows *rows, int row)
{
  if (row < rows->top || row >= rows->top + ABREAST)
    walk_rows (rows, row);

  const Walk *walk = &rows->walks[row - rows->top];
  const WwLatticePoint *points = rows->mesh->triangles.points;
  const int *point_cell = rows->mesh->point_cell;

  for (int i = 0; i < rows->count; i++) {
    Exit exit = walk->exits[i];
    WwLatticePoint at = { rows->xs[i], walk->y };
    float a = (float) ww_lattice_orient (points[exit.lower], points[exit.behind], at),
          b = (float) ww_lattice_orient (points[exit.behind], points[exit.upper], at),
          c = (float) ww_lattice_orient (points[exit.upper], points[exit.lower], at),
          scale = 1 / (a + b + c);

    rows->samples[i] = (WwMeshSample){ .triangle = exit.edge / 3,
                                       .cells = { point_cell[exit.upper], point_cell[exit.lower],
                                                  point_cell[exit.behind] },
                                       .weights = { a * scale, b * scale, c * scale } };
  }
  return rows->samples;
}
