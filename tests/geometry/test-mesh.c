#include "base/ww-random.h"
#include "geometry/ww-polygon.h"
#include "geometry/ww-search.h"
#include "ww-test.h"

#define WIDTH 320.f
#define HEIGHT 200.f
#define COUNT 640

typedef enum {
  SCATTERED,
  LATTICE,
  COLLINEAR,
  COCIRCULAR,
  REPEATED,
  ON_FRAME,
  SINGLE,
  N_LAYOUTS
} Layout;

static WwPoint
place (Layout layout, int i)
{
  /* Whole points on one circle. */
  static const int legs[][2] = { { 0, 65 },  { 16, 63 }, { 25, 60 }, { 33, 56 }, { 39, 52 },
                                 { 52, 39 }, { 56, 33 }, { 60, 25 }, { 63, 16 }, { 65, 0 } };
  float u = ww_hash_unit (1, i), v = ww_hash_unit (2, i);
  int row = i / 32;

  switch (layout) {
  case LATTICE:
    return (WwPoint){ 5 + 10 * (float) (i % 32), 5 + 10 * (float) row };
  case COLLINEAR:
    return (WwPoint){ (float) i / 2, (float) i / 4 };
  case COCIRCULAR:
    return (WwPoint){ (float) (160 + legs[i % 10][0] * (i & 16 ? 1 : -1)),
                      (float) (100 + legs[i % 10][1] * (i & 32 ? 1 : -1)) };
  case REPEATED:
    return (WwPoint){ 100 * (float) (i % 3), 50 };
  case ON_FRAME:
    return i % 2 ? (WwPoint){ u * WIDTH, v < 0.5f ? 0 : HEIGHT }
                 : (WwPoint){ u < 0.5f ? -7 : WIDTH, v * HEIGHT };
  default:
    return (WwPoint){ u * WIDTH, v * HEIGHT };
  }
}

static WwMesh *
build (Layout layout)
{
  int count = layout == SINGLE ? 1 : COUNT;
  WwPoint *sites = g_new (WwPoint, count);

  for (int i = 0; i < count; i++)
    sites[i] = place (layout, i);
  return ww_mesh_new (sites, count, WIDTH, HEIGHT);
}

static void
assert_delaunay (const WwDelaunay *triangles)
{
  for (int edge = 0; edge < triangles->n_edges; edge++) {
    WwLatticePoint a = triangles->points[triangles->origin[edge]],
                   b = triangles->points[triangles->origin[ww_edge_next (edge)]],
                   c = triangles->points[triangles->origin[ww_edge_previous (edge)]];
    int twin = triangles->twin[edge];

    g_assert_cmpint (ww_lattice_orient (a, b, c), >, 0);
    if (twin < 0)
      continue;
    g_assert_cmpint (triangles->twin[twin], ==, edge);
    g_assert_cmpint (ww_lattice_in_circle (
                         a, b, c, triangles->points[triangles->origin[ww_edge_previous (twin)]]),
                     <=, 0);
  }
}

static void
assert_cells_tile_the_map (const WwMesh *mesh)
{
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  g_autofree int *labels = g_new0 (int, mesh->n_cells);
  g_autoptr (WwPieces) pieces = ww_pieces_find (mesh, labels);

  for (int cell = 0; cell < mesh->n_cells; cell++) {
    ww_mesh_get_corners (mesh, cell, corners);
    g_assert_cmpuint (corners->len, >=, 3);
    g_assert_cmpfloat_with_epsilon (ww_polygon_area ((WwPoint *) corners->data, (int) corners->len),
                                    mesh->areas[cell], 0.05);
    WW_FOR_EACH_SIDE (side, mesh, cell)
      g_assert_true (side->distance > 0 && ww_mesh_are_neighbors (mesh, side->cell, cell));
  }
  g_assert_cmpint (pieces->count, ==, 1);
  g_assert_cmpfloat_with_epsilon (pieces->pieces[0].area, WIDTH * HEIGHT, 0.1);
}

static void
assert_points_are_found (const WwMesh *mesh)
{
  for (int i = 0; i < 500; i++) {
    WwPoint p = { WIDTH * ww_saturate (1.2f * ww_hash_unit (3, i) - 0.1f),
                  HEIGHT * ww_saturate (1.2f * ww_hash_unit (4, i) - 0.1f) };
    WwMeshSample sample = { .triangle = WW_NONE };
    float found = ww_point_distance (
        ww_mesh_get_point (mesh, ww_mesh_find_cell (mesh, p) + WW_N_FAR_POINTS), p);

    for (int cell = 0; cell < mesh->n_cells; cell++)
      g_assert_cmpfloat (found, <=,
                         ww_point_distance (ww_mesh_get_point (mesh, cell + WW_N_FAR_POINTS), p) +
                             1e-3);
    ww_mesh_sample (mesh, p, &sample);
    for (int k = 0; k < 3; k++)
      g_assert_true (sample.cells[k] != WW_NONE && sample.weights[k] >= 0);
  }
}

static void
test_layout (gconstpointer layout)
{
  g_autoptr (WwMesh) mesh = build (GPOINTER_TO_INT (layout));

  assert_delaunay (&mesh->triangles);
  assert_cells_tile_the_map (mesh);
  assert_points_are_found (mesh);
}

static void
test_corners_are_no_sides (void)
{
  g_autoptr (WwMesh) mesh = build (LATTICE);

  g_assert_cmpint (mesh->first_side[COUNT], ==, 4 * COUNT - 2 * (32 + 20));
}

static void
test_jittered (void)
{
  g_autoptr (WwMesh) mesh = ww_mesh_new_jittered (5, 1237, WIDTH, HEIGHT);

  g_assert_cmpint (mesh->n_cells, ==, 1237);
  assert_delaunay (&mesh->triangles);
  assert_cells_tile_the_map (mesh);
  for (int cell = 0; cell < mesh->n_cells; cell++)
    g_assert_cmpint (ww_mesh_find_cell (mesh, mesh->sites[cell]), ==, cell);
}

static void
test_a_star_is_exact (void)
{
  g_autoptr (WwMesh) mesh = build (SCATTERED);
  g_autoptr (WwSearch) all = ww_search_new (mesh), one = ww_search_new (mesh);

  ww_search_add_source (all, 0, 0, 0);
  ww_search_spread (all, WW_IMPASSABLE, NULL, NULL);
  for (int goal = 1; goal < COUNT; goal += 13) {
    ww_search_reset (one);
    ww_search_add_source (one, 0, 0, 0);
    g_array_unref (ww_search_find_path (one, goal, 1, NULL, NULL));
    g_assert_cmpfloat_with_epsilon (one->cost[goal], all->cost[goal], 1e-2);
  }
}

int
main (int argc, char **argv)
{
  static const char *const paths[N_LAYOUTS] = { "/mesh/scattered", "/mesh/lattice",
                                                "/mesh/collinear", "/mesh/cocircular",
                                                "/mesh/repeated",  "/mesh/on-frame",
                                                "/mesh/single" };

  ww_test_init (&argc, &argv);
  for (int layout = 0; layout < N_LAYOUTS; layout++)
    g_test_add_data_func (paths[layout], GINT_TO_POINTER (layout), test_layout);
  g_test_add_func ("/mesh/corners-are-no-sides", test_corners_are_no_sides);
  g_test_add_func ("/mesh/jittered", test_jittered);
  g_test_add_func ("/mesh/a-star-is-exact", test_a_star_is_exact);
  return ww_test_run ();
}
