#include "linework/ww-outline.h"

#include "geometry/ww-polygon.h"

#define SMOOTHING_PASSES 4
#define CLEARANCE 0.12f /* of an edge, that smoothing keeps from either site */
#define PERSISTENCE 0.52f
#define FAR_CROSSING 0.05f

/* A link is an arc's index, doubled; plus one if the ring runs along it backwards. */

typedef struct {
  WwPoint from, to; /* the edge; both are the junction, at an arc's end */
  WwCrossing crossing;
  int triangle;     /* that the outline goes on into */
  int inner, outer; /* cells, or WW_NONE */
} Gate;

typedef struct {
  const WwMesh *mesh;
  WwCrossingFunc func;
  WwArcFunc make_curve;
  gconstpointer data;
  int *labels;     /* by point */
  guint8 *crossed; /* by half-edge */
  GArray *gates;
  GArray *nodes;
  GArray *arrivals;       /* by link: the half-edge by which it enters a junction */
  GHashTable *departures; /* half-edge that leaves a junction → link */
  WwOutlines *outlines;
} Tracer;

static int
label_at (const Tracer *tracer, int edge)
{
  return tracer->labels[tracer->mesh->triangles.origin[edge]];
}

static gboolean
is_junction (const Tracer *tracer, int edge)
{
  int a = label_at (tracer, edge), b = label_at (tracer, ww_edge_next (edge)),
      c = label_at (tracer, ww_edge_previous (edge));

  return a != b && b != c && c != a;
}

static WwPoint
corner_at (const Tracer *tracer, int edge)
{
  return ww_mesh_get_point (tracer->mesh, tracer->mesh->triangles.origin[edge]);
}

static void
add_gate (const Tracer *tracer, int edge)
{
  const WwMesh *mesh = tracer->mesh;
  int inner = mesh->point_cell[mesh->triangles.origin[edge]],
      outer = mesh->point_cell[mesh->triangles.origin[ww_edge_next (edge)]];
  Gate gate = { .from = corner_at (tracer, edge),
                .to = corner_at (tracer, ww_edge_next (edge)),
                .crossing = { FAR_CROSSING, 0, 0 },
                .triangle = edge / 3,
                .inner = inner,
                .outer = outer };

  if (outer != WW_NONE)
    gate.crossing = tracer->func (inner, outer, tracer->data);
  g_array_append_val (tracer->gates, gate);
}

static void
add_junction (const Tracer *tracer, int triangle)
{
  WwPoint corners[] = { corner_at (tracer, 3 * triangle), corner_at (tracer, 3 * triangle + 1),
                        corner_at (tracer, 3 * triangle + 2) };
  WwPoint centre = ww_polygon_centroid (corners, 3);
  Gate gate = { .from = centre,
                .to = centre,
                .crossing = { 0, 0, 0 },
                .triangle = triangle,
                .inner = WW_NONE,
                .outer = WW_NONE };

  g_array_append_val (tracer->gates, gate);
}

static WwPoint
gate_point (const Gate *gate)
{
  return ww_point_lerp (gate->from, gate->to, gate->crossing.at);
}

/* All crossing points move at once, so the result does not depend on where a loop starts. */
static void
smooth_gates (Gate *gates, WwNode *nodes, int count, gboolean closed)
{
  for (int pass = 0; pass <= SMOOTHING_PASSES; pass++) {
    for (int i = 0; i < count; i++)
      nodes[i].at = gate_point (&gates[i]);
    for (int i = !closed; pass < SMOOTHING_PASSES && i < count - !closed; i++) {
      WwPoint between =
          ww_point_lerp (nodes[(i + count - 1) % count].at, nodes[(i + 1) % count].at, 0.5f);
      float wanted = ww_clamp (ww_segment_nearest (gates[i].from, gates[i].to, between), CLEARANCE,
                               1 - CLEARANCE);

      gates[i].crossing.at =
          ww_lerp (gates[i].crossing.at, wanted, 0.7f * gates[i].crossing.freedom);
    }
  }
}

static WwCurve *
curve_through_gates (const Tracer *tracer, gboolean closed)
{
  Gate *gates = (Gate *) tracer->gates->data;
  int count = (int) tracer->gates->len;
  WwNode *nodes = (WwNode *) g_array_set_size (tracer->nodes, count + 1)->data;

  smooth_gates (gates, nodes, count, closed);
  nodes[count].at = nodes[0].at;
  for (int i = 0; i < count; i++) {
    float room = tracer->mesh->spacing;

    for (int k = 0; k < 3; k++)
      room = ww_min (room, ww_segment_distance (nodes[i].at, nodes[i + 1].at,
                                                corner_at (tracer, 3 * gates[i].triangle + k)));
    nodes[i] = (WwNode){ .at = nodes[i].at,
                         .room = 0.95f * room,
                         .roughness = gates[i].crossing.roughness,
                         .key = gates[i].triangle };
  }
  if (tracer->make_curve == NULL)
    return ww_curve_new (nodes, count + closed, closed, PERSISTENCE);

  g_autofree WwCellPair *cells = g_new (WwCellPair, count + 1);

  for (int i = 0; i <= count; i++)
    cells[i] = (WwCellPair){ gates[i < count ? i : 0].inner, gates[i < count ? i : 0].outer };
  return tracer->make_curve (nodes, cells, count + closed, closed, tracer->data);
}

/* Follows the outline through @start, whose origin has the larger label, to a junction or round. */
static void
trace_arc (const Tracer *tracer, int start)
{
  const int *twin = tracer->mesh->triangles.twin;
  WwArc arc = { .curve = NULL,
                .inner = label_at (tracer, start),
                .outer = label_at (tracer, ww_edge_next (start)) };
  gboolean closed = !is_junction (tracer, twin[start]);
  int link = 2 * (int) tracer->outlines->arcs->len, edge = start;

  g_array_set_size (tracer->gates, 0);
  if (!closed)
    add_junction (tracer, twin[start] / 3);
  while (TRUE) {
    tracer->crossed[edge] = TRUE;
    add_gate (tracer, edge);
    if (is_junction (tracer, edge)) {
      add_junction (tracer, edge / 3);
      break;
    }
    edge = twin[label_at (tracer, ww_edge_previous (edge)) == arc.inner ? ww_edge_next (edge)
                                                                        : ww_edge_previous (edge)];
    if (edge == start)
      break;
  }

  int arrivals[] = { edge, twin[start] };

  arc.curve = curve_through_gates (tracer, closed);
  g_array_append_val (tracer->outlines->arcs, arc);
  g_array_append_vals (tracer->arrivals, arrivals, 2);
  if (!closed) {
    g_hash_table_insert (tracer->departures, GINT_TO_POINTER (start), GINT_TO_POINTER (link));
    g_hash_table_insert (tracer->departures, GINT_TO_POINTER (twin[edge]),
                         GINT_TO_POINTER (link + 1));
  }
}

static int
compare_rings (gconstpointer a, gconstpointer b)
{
  int left = ((const WwRing *) a)->label, right = ((const WwRing *) b)->label;

  return WW_COMPARE (left, right);
}

static void
join_rings (const Tracer *tracer)
{
  WwOutlines *outlines = tracer->outlines;
  const WwArc *arcs = (const WwArc *) outlines->arcs->data;
  int n_links = 2 * (int) outlines->arcs->len;
  g_autofree guint8 *used = g_new0 (guint8, n_links + 1);

  for (int first = 0; first < n_links; first++) {
    WwRing ring = { .label = first % 2 ? arcs[first / 2].outer : arcs[first / 2].inner,
                    .bounds = WW_RECT_EMPTY,
                    .first_link = (int) outlines->links->len,
                    .n_links = 0 };

    for (int link = first; !used[link] && ring.label != WW_NONE; ring.n_links++) {
      int arrival = g_array_index (tracer->arrivals, int, link);

      used[link] = TRUE;
      g_array_append_val (outlines->links, link);
      ring.bounds = ww_rect_union (ring.bounds, arcs[link / 2].curve->bounds);
      if (!arcs[link / 2].curve->closed)
        link = GPOINTER_TO_INT (g_hash_table_lookup (
            tracer->departures,
            GINT_TO_POINTER (tracer->mesh->triangles.twin[ww_edge_previous (arrival)])));
    }
    if (ring.n_links > 0)
      g_array_append_val (outlines->rings, ring);
  }
  g_array_sort (outlines->rings, compare_rings);
}

static void
trace_arcs (const Tracer *tracer)
{
  const WwDelaunay *triangles = &tracer->mesh->triangles;
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (int));

  for (int first = 0; first < triangles->n_edges; first += 3) {
    int labels[] = { label_at (tracer, first), label_at (tracer, first + 1),
                     label_at (tracer, first + 2) };

    for (int k = 0, edge = first; (labels[0] != labels[1] || labels[1] != labels[2]) && k < 3;
         k++, edge++)
      if (labels[k] > labels[(k + 1) % 3])
        g_array_append_val (crossings, edge);
  }

  /* Arcs that start at a junction go first; what is left over runs in loops. */
  for (int loops = 0; loops < 2; loops++) {
    for (guint i = 0; i < crossings->len; i++) {
      int edge = g_array_index (crossings, int, i);

      if (!tracer->crossed[edge] && (loops || is_junction (tracer, triangles->twin[edge])))
        trace_arc (tracer, edge);
    }
  }
}

WwOutlines *
ww_outlines_trace (const WwMesh *mesh, const int *labels, WwCrossingFunc func, WwArcFunc make_curve,
                   gconstpointer data)
{
  WwOutlines *outlines = g_atomic_rc_box_new (WwOutlines);
  g_autofree int *point_labels = g_new (int, mesh->triangles.n_points);
  g_autofree guint8 *crossed = g_new0 (guint8, mesh->triangles.n_edges);
  g_autoptr (GArray) gates = g_array_new (FALSE, FALSE, sizeof (Gate));
  g_autoptr (GArray) nodes = g_array_new (FALSE, TRUE, sizeof (WwNode));
  g_autoptr (GArray) arrivals = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) departures = g_hash_table_new (NULL, NULL);
  Tracer tracer = { .mesh = mesh,
                    .func = func,
                    .make_curve = make_curve,
                    .data = data,
                    .labels = point_labels,
                    .crossed = crossed,
                    .gates = gates,
                    .nodes = nodes,
                    .arrivals = arrivals,
                    .departures = departures,
                    .outlines = outlines };

  outlines->arcs = g_array_new (FALSE, FALSE, sizeof (WwArc));
  outlines->rings = g_array_new (FALSE, FALSE, sizeof (WwRing));
  outlines->links = g_array_new (FALSE, FALSE, sizeof (int));
  for (int point = 0; point < mesh->triangles.n_points; point++)
    point_labels[point] =
        mesh->point_cell[point] != WW_NONE ? labels[mesh->point_cell[point]] : WW_NONE;

  trace_arcs (&tracer);
  join_rings (&tracer);
  return outlines;
}

WwOutlines *
ww_outlines_ref (const WwOutlines *outlines)
{
  return g_atomic_rc_box_acquire ((WwOutlines *) outlines);
}

static void
outlines_clear (gpointer data)
{
  WwOutlines *outlines = data;

  for (guint i = 0; i < outlines->arcs->len; i++)
    ww_curve_free (g_array_index (outlines->arcs, WwArc, i).curve);
  g_array_unref (outlines->arcs);
  g_array_unref (outlines->rings);
  g_array_unref (outlines->links);
}

void
ww_outlines_unref (WwOutlines *outlines)
{
  g_atomic_rc_box_release_full (outlines, outlines_clear);
}

void
ww_outlines_add_area (const WwOutlines *outlines, int label, const WwVisibleArea *visible,
                      WwPath *path)
{
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (WwVertex));
  g_autoptr (GArray) points = ww_points_new ();

  for (guint r = 0; r < outlines->rings->len; r++) {
    const WwRing *ring = &g_array_index (outlines->rings, WwRing, r);

    if (ring->label != label || !ww_rect_overlaps (ring->bounds, visible->rect))
      continue;
    g_array_set_size (points, 0);
    for (int i = 0; i < ring->n_links; i++) {
      int link = g_array_index (outlines->links, int, ring->first_link + i);
      guint first = points->len;

      g_array_set_size (vertices, 0);
      ww_curve_flatten (g_array_index (outlines->arcs, WwArc, link / 2).curve, visible, vertices);
      g_array_set_size (points, first + vertices->len - 1);
      for (guint k = 1; k < vertices->len; k++)
        g_array_index (points, WwPoint, first + k - 1) =
            g_array_index (vertices, WwVertex, link % 2 ? vertices->len - 1 - k : k).at;
    }
    ww_polygon_clip (points, visible->rect);
    ww_path_add_figure (path, WW_POINTS (points), FALSE);
  }
}

/* Clips the outline to a tiny square around the point, and looks at the signed area that is
 * left. */
gboolean
ww_outlines_contain (const WwOutlines *outlines, int label, WwPoint p)
{
  float tolerance = 2e-6f * (fabsf (p.x) + fabsf (p.y)) + 1e-4f;
  WwVisibleArea speck = { ww_rect_around (p, tolerance), 0 };
  g_autoptr (WwPath) path = ww_path_new ();
  double area = 0;

  ww_outlines_add_area (outlines, label, &speck, path);
  for (int i = 0, count; i < ww_path_count_figures (path); i++) {
    const WwPoint *ring = ww_path_get_figure (path, i, &count);

    area += ww_polygon_area (ring, count);
  }
  return fabs (area) > 2 * tolerance * tolerance;
}
