#include "geometry/ww-mesh.h"

#include <string.h>

#include "base/ww-memory.h"
#include "base/ww-parallel.h"
#include "base/ww-quad.h"
#include "base/ww-random.h"

#define CELLS_PER_BUCKET 1
#define GRAIN 16384

/* How much of its slot a site may roam. More makes tiny cells; less lets the rows show. */
#define JITTER_X 0.66f
#define JITTER_Y 0.98f

enum {
  PAST_LEFT = 1 << 0,
  PAST_RIGHT = 1 << 1,
  PAST_TOP = 1 << 2,
  PAST_BOTTOM = 1 << 3,
};

/* A Voronoi corner, in lattice steps. */
typedef struct {
  double x, y;
} Corner;

static WwLatticePoint
lattice_size (const WwMesh *mesh)
{
  return (WwLatticePoint){ (gint32) rint (mesh->width * mesh->lattice_scale),
                           (gint32) rint (mesh->height * mesh->lattice_scale) };
}

static inline Corner
circumcentre (const WwDelaunay *triangles, int triangle)
{
  const int *origin = &triangles->origin[(gsize) 3 * triangle];
  WwLatticePoint a = triangles->points[origin[0]], b = triangles->points[origin[1]],
                 c = triangles->points[origin[2]];
  double bx = b.x - a.x, by = b.y - a.y, cx = c.x - a.x, cy = c.y - a.y;
  double b2 = bx * bx + by * by, c2 = cx * cx + cy * cy;
  double scale = 0.5 / (double) ww_lattice_orient (a, b, c);

  return (Corner){ a.x + (cy * b2 - by * c2) * scale, a.y + (bx * c2 - cx * b2) * scale };
}

/* For each point, which of the map's edges its unclipped cell reaches. */
static guint8 *
find_edges_reached (const WwMesh *mesh)
{
  const WwDelaunay *triangles = &mesh->triangles;
  WwLatticePoint size = lattice_size (mesh);
  guint8 *reached = g_new0 (guint8, triangles->n_points);

  for (int edge = 0; edge < triangles->n_edges; edge += 3) {
    Corner corner = circumcentre (triangles, edge / 3);
    int past = (corner.x <= 0 ? PAST_LEFT : 0) | (corner.x >= size.x ? PAST_RIGHT : 0) |
               (corner.y <= 0 ? PAST_TOP : 0) | (corner.y >= size.y ? PAST_BOTTOM : 0);

    for (int i = 0; past != 0 && i < 3; i++)
      reached[triangles->origin[edge + i]] |= past;
  }
  return reached;
}

static void
add_mirrors (WwMesh *mesh)
{
  static const int column_needs[] = { 0, PAST_LEFT, PAST_RIGHT };
  static const int row_needs[] = { 0, PAST_TOP, PAST_BOTTOM };
  g_autofree guint8 *reached = find_edges_reached (mesh);
  g_autoptr (GArray) mirrors = g_array_new (FALSE, FALSE, sizeof (WwLatticePoint));
  GArray *cells = g_array_sized_new (FALSE, FALSE, sizeof (int), mesh->triangles.n_points);
  WwLatticePoint size = lattice_size (mesh);

  g_array_set_size (cells, mesh->triangles.n_points);
  for (int point = 0; point < mesh->triangles.n_points; point++)
    g_array_index (cells, int, point) = MAX (point - WW_N_FAR_POINTS, WW_NONE);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    int past = reached[cell + WW_N_FAR_POINTS];
    WwLatticePoint p = mesh->triangles.points[cell + WW_N_FAR_POINTS];
    gint32 xs[] = { p.x, -p.x, 2 * size.x - p.x };
    gint32 ys[] = { p.y, -p.y, 2 * size.y - p.y };

    for (int i = 1; past != 0 && i < 9; i++) {
      int needs = column_needs[i % 3] | row_needs[i / 3];
      WwLatticePoint mirror = { xs[i % 3], ys[i / 3] };

      if ((past & needs) == needs) {
        g_array_append_val (mirrors, mirror);
        g_array_append_val (cells, cell);
      }
    }
  }
  ww_delaunay_add (&mesh->triangles, (WwLatticePoint *) mirrors->data, (int) mirrors->len,
                   (WwLatticePoint){ -size.x, -size.y },
                   (WwLatticePoint){ 2 * size.x, 2 * size.y });
  mesh->point_cell = (int *) g_array_free (cells, FALSE);
}

static inline int
next_around (const WwDelaunay *triangles, int edge)
{
  return triangles->twin[ww_edge_previous (edge)];
}

/* Where four points share a circle, the side across @edge has no length. */
static gboolean
has_side (const WwDelaunay *triangles, int edge, Corner from, Corner to)
{
  const WwLatticePoint *points = triangles->points;
  const int *origin = triangles->origin;

  return fabs (from.x - to.x) + fabs (from.y - to.y) > 1 ||
         ww_lattice_in_circle (points[origin[edge]], points[origin[ww_edge_next (edge)]],
                               points[origin[ww_edge_previous (edge)]],
                               points[origin[ww_edge_previous (triangles->twin[edge])]]) != 0;
}

/* Fills in the cell's slot of sides, ending a slot that is not full with WW_NONE. */
static void
describe_cell (WwMesh *mesh, int cell)
{
  const WwDelaunay *triangles = &mesh->triangles;
  WwLatticePoint site = triangles->points[cell + WW_N_FAR_POINTS];
  int edge = mesh->cell_edge[cell], side = mesh->first_side[cell];
  Corner from = circumcentre (triangles, triangles->twin[edge] / 3);
  double area = 0;

  do {
    Corner to = circumcentre (triangles, edge / 3);
    int point = triangles->origin[ww_edge_next (edge)];
    double dx = triangles->points[point].x - site.x, dy = triangles->points[point].y - site.y;

    area += (from.x - site.x) * (to.y - site.y) - (from.y - site.y) * (to.x - site.x);
    if (point >= mesh->n_cells + WW_N_FAR_POINTS)
      mesh->on_frame[cell] = TRUE;
    else if (has_side (triangles, edge, from, to))
      mesh->sides[side++] = (WwSide){ point - WW_N_FAR_POINTS,
                                      (float) (sqrt (dx * dx + dy * dy) / mesh->lattice_scale) };
    from = to;
    edge = next_around (triangles, edge);
  } while (edge != mesh->cell_edge[cell]);

  if (side < mesh->first_side[cell + 1])
    mesh->sides[side].cell = WW_NONE;
  mesh->areas[cell] = (float) (area / 2 / mesh->lattice_scale / mesh->lattice_scale);
}

/* Takes the cells in the order of their edges, in which near ones are near in memory too. */
static void
describe_cells (int begin, int end, gpointer data)
{
  WwMesh *mesh = data;

  for (int edge = begin; edge < end; edge++) {
    int cell = mesh->triangles.origin[edge] - WW_N_FAR_POINTS;

    if (cell >= 0 && cell < mesh->n_cells && mesh->cell_edge[cell] == edge)
      describe_cell (mesh, cell);
  }
}

static void
link_cells (WwMesh *mesh)
{
  const WwDelaunay *triangles = &mesh->triangles;
  int count = mesh->n_cells, kept = 0;

  mesh->cell_edge = g_new0 (int, count);
  mesh->first_side = g_new0 (int, count + 1);
  for (int edge = 0; edge < triangles->n_edges; edge++) {
    int cell = triangles->origin[edge] - WW_N_FAR_POINTS;

    if (cell >= 0 && cell < count) {
      mesh->cell_edge[cell] = edge;
      mesh->first_side[cell + 1]++;
    }
  }
  for (int cell = 0; cell < count; cell++)
    mesh->first_side[cell + 1] += mesh->first_side[cell];

  mesh->sides = g_new (WwSide, mesh->first_side[count]);
  ww_memory_expect_use (mesh->sides, mesh->first_side[count] * sizeof (WwSide));
  mesh->areas = g_new (float, count);
  mesh->on_frame = g_new0 (guint8, count);
  ww_parallel_for (triangles->n_edges, GRAIN, describe_cells, mesh);

  for (int cell = 0; cell < count; cell++) {
    int side = mesh->first_side[cell];

    mesh->first_side[cell] = kept;
    while (side < mesh->first_side[cell + 1] && mesh->sides[side].cell != WW_NONE)
      mesh->sides[kept++] = mesh->sides[side++];
  }
  mesh->first_side[count] = kept;
}

static inline int
bucket_at (const WwMesh *mesh, WwPoint p)
{
  float columns = (float) mesh->bucket_columns, rows = (float) mesh->bucket_rows;
  int column = (int) ww_clamp (p.x / mesh->width * columns, 0, columns - 1);
  int row = (int) ww_clamp (p.y / mesh->height * rows, 0, rows - 1);

  return row * mesh->bucket_columns + column;
}

static void
fill_buckets (WwMesh *mesh)
{
  float side = mesh->spacing * sqrtf (CELLS_PER_BUCKET);

  mesh->bucket_columns = (int) ceilf (mesh->width / side);
  mesh->bucket_rows = (int) ceilf (mesh->height / side);

  int count = mesh->bucket_columns * mesh->bucket_rows;

  mesh->bucket_cell = g_new0 (int, count);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    mesh->bucket_cell[bucket_at (mesh, mesh->sites[cell])] = cell;
  /* An empty one borrows from the left, or at the start of a row from above. */
  for (int bucket = 1; bucket < count; bucket++)
    if (mesh->bucket_cell[bucket] == 0)
      mesh->bucket_cell[bucket] =
          mesh->bucket_cell[bucket -
                            (bucket % mesh->bucket_columns > 0 ? 1 : mesh->bucket_columns)];
}

WwMesh *
ww_mesh_new_unlinked (WwPoint *sites, int count, float width, float height)
{
  g_assert (count > 0 && width > 0 && height > 0);

  WwMesh *mesh = g_atomic_rc_box_new0 (WwMesh);

  mesh->width = width;
  mesh->height = height;
  mesh->spacing = sqrtf (width * height / (float) count);
  mesh->n_cells = count;
  mesh->sites = sites;
  /* A power of two, so that sites which line up exactly on the map also do on the lattice. */
  mesh->lattice_scale = WW_LATTICE_SIZE;
  while (mesh->lattice_scale * MAX (width, height) > WW_LATTICE_SIZE)
    mesh->lattice_scale /= 2;
  return mesh;
}

void
ww_mesh_link (WwMesh *mesh)
{
  g_autofree WwLatticePoint *points = g_new (WwLatticePoint, mesh->n_cells);

  for (int cell = 0; cell < mesh->n_cells; cell++)
    points[cell] = ww_mesh_to_lattice (mesh, mesh->sites[cell]);
  ww_delaunay_init (&mesh->triangles);
  ww_delaunay_add (&mesh->triangles, points, mesh->n_cells,
                   ww_mesh_to_lattice (mesh, (WwPoint){ 0, 0 }),
                   ww_mesh_to_lattice (mesh, (WwPoint){ mesh->width, mesh->height }));
  add_mirrors (mesh);
  link_cells (mesh);
  fill_buckets (mesh);
}

WwMesh *
ww_mesh_new (WwPoint *sites, int count, float width, float height)
{
  WwMesh *mesh = ww_mesh_new_unlinked (sites, count, width, height);

  ww_mesh_link (mesh);
  return mesh;
}

WwMesh *
ww_mesh_new_jittered (guint32 seed, int count, float width, float height)
{
  WwPoint *sites = g_new0 (WwPoint, count);
  int rows = (int) ww_clamp (rintf (sqrtf ((float) count * height / width)), 1, (float) count);

  for (int row = 0; row < rows; row++) {
    int first = (int) ((gint64) count * row / rows);
    int columns = (int) ((gint64) count * (row + 1) / rows) - first;
    /* Rows that started alike would line up in columns, and rivers would follow those. */
    float shift = ww_hash_unit (~seed, row);

    for (int i = 0; i < columns; i++) {
      float x = (float) i + shift + JITTER_X * (ww_hash_unit (seed, 2 * (first + i)) - 0.5f);
      float y = (float) row + 0.5f + JITTER_Y * (ww_hash_unit (seed, 2 * (first + i) + 1) - 0.5f);

      x = (float) columns - fabsf ((float) columns - fabsf (x));
      sites[first + i] = (WwPoint){ x / (float) columns * width, y / (float) rows * height };
    }
  }
  return ww_mesh_new (sites, count, width, height);
}

WwMesh *
ww_mesh_ref (const WwMesh *mesh)
{
  return g_atomic_rc_box_acquire ((WwMesh *) mesh);
}

static void
mesh_clear (gpointer data)
{
  WwMesh *mesh = data;

  ww_delaunay_clear (&mesh->triangles);
  g_free (mesh->sites);
  g_free (mesh->areas);
  g_free (mesh->on_frame);
  g_free (mesh->first_side);
  g_free (mesh->sides);
  g_free (mesh->point_cell);
  g_free (mesh->cell_edge);
  g_free (mesh->bucket_cell);
  g_free (mesh->raster_samples);
}

void
ww_mesh_unref (WwMesh *mesh)
{
  g_atomic_rc_box_release_full (mesh, mesh_clear);
}

void
ww_mesh_sample (const WwMesh *mesh, WwPoint p, WwMeshSample *sample)
{
  const WwDelaunay *triangles = &mesh->triangles;
  WwLatticePoint at = ww_mesh_to_lattice (mesh, p);
  int start = sample->triangle != WW_NONE
                  ? sample->triangle
                  : mesh->cell_edge[mesh->bucket_cell[bucket_at (mesh, p)]] / 3;
  int triangle = ww_delaunay_locate (triangles, at, start);
  const int *origin = &triangles->origin[(gsize) 3 * triangle];
  WwLatticePoint a = triangles->points[origin[0]], b = triangles->points[origin[1]],
                 c = triangles->points[origin[2]];
  float wa = (float) ww_lattice_orient (b, c, at), wb = (float) ww_lattice_orient (c, a, at),
        wc = (float) ww_lattice_orient (a, b, at);
  float scale = 1 / (wa + wb + wc);

  /* The mirrors keep the far points' triangles off the map, so these are all real cells. */
  *sample = (WwMeshSample){ .triangle = triangle,
                            .cells = { mesh->point_cell[origin[0]], mesh->point_cell[origin[1]],
                                       mesh->point_cell[origin[2]] },
                            .weights = { wa * scale, wb * scale, wc * scale } };
}

static gint64
distance_to_site (const WwMesh *mesh, int cell, WwLatticePoint p)
{
  WwLatticePoint site = mesh->triangles.points[cell + WW_N_FAR_POINTS];

  return (gint64) (site.x - p.x) * (site.x - p.x) + (gint64) (site.y - p.y) * (site.y - p.y);
}

int
ww_mesh_find_cell (const WwMesh *mesh, WwPoint p)
{
  WwLatticePoint at = ww_mesh_to_lattice (mesh, p);
  int best = mesh->bucket_cell[bucket_at (mesh, p)];
  gint64 least = distance_to_site (mesh, best, at);

  /* A cell that does not hold the point has a neighbour whose site is nearer. */
  for (int cell = WW_NONE; cell != best;) {
    cell = best;
    WW_FOR_EACH_SIDE (side, mesh, cell) {
      gint64 distance = distance_to_site (mesh, side->cell, at);

      best = distance < least ? side->cell : best;
      least = MIN (least, distance);
    }
  }
  return best;
}

/* This looks at every cell. */
GArray *
ww_mesh_find_cells (const WwMesh *mesh, WwRect rect)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ww_rect_contains (rect, mesh->sites[cell]))
      g_array_append_val (cells, cell);
  return cells;
}

void
ww_mesh_get_corners (const WwMesh *mesh, int cell, GArray *corners)
{
  const WwDelaunay *triangles = &mesh->triangles;
  int edge = mesh->cell_edge[cell];
  Corner from = circumcentre (triangles, triangles->twin[edge] / 3);

  g_array_set_size (corners, 0);
  do {
    Corner to = circumcentre (triangles, edge / 3);
    WwPoint corner = { ww_clamp ((float) (to.x / mesh->lattice_scale), 0, mesh->width),
                       ww_clamp ((float) (to.y / mesh->lattice_scale), 0, mesh->height) };

    if (has_side (triangles, edge, from, to))
      g_array_append_val (corners, corner);
    from = to;
    edge = next_around (triangles, edge);
  } while (edge != mesh->cell_edge[cell]);
}

WwPoint
ww_mesh_get_point (const WwMesh *mesh, int point)
{
  WwLatticePoint p = mesh->triangles.points[point];

  return (WwPoint){ (float) (p.x / mesh->lattice_scale), (float) (p.y / mesh->lattice_scale) };
}

gboolean
ww_mesh_are_neighbors (const WwMesh *mesh, int a, int b)
{
  WW_FOR_EACH_SIDE (side, mesh, a)
    if (side->cell == b)
      return TRUE;
  return FALSE;
}

guint8 *
ww_mesh_mark_all (const WwMesh *mesh)
{
  return memset (g_new (guint8, mesh->n_cells), TRUE, mesh->n_cells);
}

int *
ww_mesh_new_labels (const WwMesh *mesh)
{
  G_STATIC_ASSERT (WW_NONE == -1);
  return memset (g_new (int, mesh->n_cells), 0xff, mesh->n_cells * sizeof (int));
}

float *
ww_mesh_new_field (const WwMesh *mesh, float value)
{
  float *field = g_new (float, ww_quads_round (mesh->n_cells));

  for (int cell = 0; cell < mesh->n_cells; cell += 4)
    *(WwQuad *) (field + cell) = ww_quad_all (value);
  return field;
}
