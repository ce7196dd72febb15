/* Each edge of the graph is a Delaunay edge, so only those are tested. */
#include "geometry/ww-neighborhood.h"

#include "geometry/ww-box-index.h"

typedef struct {
  WwPoint a, b;
} Edge;

static gboolean
is_between (int point, WwRect box, gpointer data)
{
  const Edge *edge = data;
  WwPoint p = { box.x0, box.y0 };
  float apart = ww_point_distance_squared (edge->a, edge->b);

  return ww_point_distance_squared (p, edge->a) < apart &&
         ww_point_distance_squared (p, edge->b) < apart;
}

int
ww_pair_compare (gconstpointer a, gconstpointer b)
{
  const WwPair *left = a, *right = b;

  return left->later != right->later ? left->later - right->later : left->earlier - right->earlier;
}

GArray *
ww_find_relative_neighbors (const WwPoint *points, int count, float width, float height)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (WwPair));

  if (count < 2)
    return pairs;

  g_autoptr (WwMesh) mesh =
      ww_mesh_new (g_memdup2 (points, count * sizeof *points), count, width, height);
  g_autoptr (WwBoxIndex) index = ww_box_index_new (mesh->spacing);

  for (int i = 0; i < count; i++)
    ww_box_index_add (index, ww_rect_around (points[i], 0), i);
  for (int i = 0; i < count; i++) {
    WW_FOR_EACH_SIDE (side, mesh, i) {
      Edge edge = { .a = points[i], .b = points[side->cell] };
      WwPair pair = { .later = i, .earlier = side->cell };

      if (side->cell < i &&
          !ww_box_index_find (index,
                              ww_rect_around (ww_point_lerp (edge.a, edge.b, 0.5f), side->distance),
                              is_between, &edge))
        g_array_append_val (pairs, pair);
    }
  }
  return pairs;
}
