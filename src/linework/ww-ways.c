#include "linework/ww-ways.h"

#include "model/ww-entities.h"

#define STEPS_IN_CELL 8 /* that a river or road is followed in */
/* Of a cell: a river or road that ends this near the edge goes on beyond it. */
#define EDGE_REACH 0.1f
#define SAME_POINT 0.01f /* of a cell */
#define MOST_RANK 1e12

/* Whether it is a river, its id and rank, its four flags, its ends, and a point in each cell. */
#define PACKED_WAY "(bidbbbb(dd)(dd)a(dd))"

typedef struct {
  const WwMap *map;
  const WwGrid *grid;
  WwWayFunc func;
  gpointer data;
  GArray *ways;
} Tracing;

static void
way_clear (gpointer way)
{
  g_array_unref (((WwWay *) way)->numbers);
}

GArray *
ww_ways_new (void)
{
  GArray *ways = g_array_new (FALSE, FALSE, sizeof (WwWay));

  g_array_set_clear_func (ways, way_clear);
  return ways;
}

/* If a river or road enters a cell and returns at once, that detour is left out. */
static void
step_into (const Tracing *ctx, const WwWay *way, int number)
{
  GArray *numbers = way->numbers;

  if (numbers->len > 0 && g_array_index (numbers, int, numbers->len - 1) == number)
    return;
  if (ctx->func != NULL)
    ctx->func (way, number, ctx->data);
  if (numbers->len > 1 && g_array_index (numbers, int, numbers->len - 2) == number)
    g_array_set_size (numbers, numbers->len - 1);
  else
    g_array_append_val (numbers, number);
}

static void
follow_courses (const Tracing *ctx, const GArray *courses, WwTableKind table)
{
  float size = (float) ww_grid_get_plan (ctx->grid)->size, step = size / STEPS_IN_CELL;
  WwRect inner = ww_rect_grow (ww_map_get_bounds (ctx->map), -EDGE_REACH * size);
  WwGridCell cell;

  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);
    const WwNode *nodes = course->curve->nodes;
    WwWay way = { .table = table,
                  .id = course->id,
                  .rank = course->rank,
                  .numbers = g_array_new (FALSE, FALSE, sizeof (int)),
                  .start = nodes[0].at,
                  .end = nodes[course->curve->n_nodes - 1].at };

    way.enters = !ww_rect_contains (inner, way.start);
    way.leaves = !ww_rect_contains (inner, way.end);
    for (int k = 0; k < course->curve->n_nodes; k++) {
      WwPoint from = nodes[MAX (k - 1, 0)].at;
      int pieces = 1 + (int) ww_min (ww_point_distance (from, nodes[k].at) / step, 100000);

      for (int piece = 1; piece <= pieces; piece++)
        if (ww_grid_find (ctx->grid,
                          ww_point_lerp (from, nodes[k].at, (float) piece / (float) pieces), &cell))
          step_into (ctx, &way, cell.number);
    }
    g_array_append_val (ctx->ways, way);
  }
}

GArray *
ww_trace_ways (const WwMap *map, WwLinework *linework, const WwGrid *grid, WwWayFunc func,
               gpointer data)
{
  g_return_val_if_fail (map != NULL && grid != NULL, NULL);

  g_autoptr (WwLinework) own = ww_linework_new (map, linework);
  Tracing ctx = { .map = map, .grid = grid, .func = func, .data = data, .ways = ww_ways_new () };

  if (ww_map_get_terrain (map) != NULL)
    follow_courses (&ctx, ww_linework_get_rivers (own), WW_TABLE_RIVERS);
  follow_courses (&ctx, ww_linework_get_roads (own), WW_TABLE_ROADS);
  return ctx.ways;
}

static GVariant *
pack_way (const WwWay *way, const WwGrid *grid)
{
  GVariantBuilder points = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(dd)"));
  WwGridCell cell;

  for (guint i = 0; i < way->numbers->len; i++) {
    ww_grid_get_cell (grid, g_array_index (way->numbers, int, i), &cell);

    WwPoint p = ww_grid_get_inner_point (grid, &cell);

    g_variant_builder_add (&points, "(dd)", (double) p.x, (double) p.y);
  }
  return g_variant_new (PACKED_WAY, way->table == WW_TABLE_RIVERS, way->id, (double) way->rank,
                        way->enters, way->leaves, way->is_cut_above, way->is_cut_below,
                        (double) way->start.x, (double) way->start.y, (double) way->end.x,
                        (double) way->end.y, &points);
}

GBytes *
ww_ways_pack (const GArray *ways, const WwGrid *grid)
{
  g_return_val_if_fail (ways != NULL && grid != NULL, NULL);

  GVariantBuilder all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" PACKED_WAY));

  for (guint i = 0; i < ways->len; i++)
    g_variant_builder_add_value (&all, pack_way (&g_array_index (ways, WwWay, i), grid));

  /* In a tuple with a byte, even no ways at all take some room. */
  g_autoptr (GVariant) packed = g_variant_ref_sink (g_variant_new ("(ya" PACKED_WAY ")", 1, &all));

  return g_variant_get_data_as_bytes (packed);
}

static WwPoint
limit_point (const WwGrid *grid, double x, double y)
{
  return (WwPoint){ (float) (x > 0 ? MIN (x, ww_grid_get_plan (grid)->width) : 0),
                    (float) (y > 0 ? MIN (y, ww_grid_get_plan (grid)->height) : 0) };
}

/* NULL unless each of the points is that of a cell. */
static GArray *
unpack_cells (GVariantIter *points, const WwGrid *grid)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  WwGridCell cell;
  double x, y;

  while (g_variant_iter_next (points, "(dd)", &x, &y)) {
    WwPoint p = limit_point (grid, x, y);

    if (!ww_grid_find (grid, p, &cell) ||
        ww_point_distance (ww_grid_get_inner_point (grid, &cell), p) >
            SAME_POINT * ww_grid_get_plan (grid)->size)
      return NULL;
    g_array_append_val (numbers, cell.number);
  }
  return numbers->len > 0 ? g_steal_pointer (&numbers) : NULL;
}

GArray *
ww_ways_unpack (GBytes *bytes, const WwGrid *grid, WwTableKind table)
{
  g_return_val_if_fail (bytes != NULL && grid != NULL, NULL);

  g_autoptr (GVariant) packed = g_variant_ref_sink (
      g_variant_new_from_bytes (G_VARIANT_TYPE ("(ya" PACKED_WAY ")"), bytes, FALSE));
  g_autoptr (GVariant) all = g_variant_get_child_value (packed, 1);
  GArray *ways = ww_ways_new ();

  for (gsize i = 0; i < g_variant_n_children (all); i++) {
    g_autoptr (GVariantIter) points = NULL;
    WwWay way = { .table = table };
    gboolean is_river;
    double rank, ends[4];

    g_variant_get_child (all, i, PACKED_WAY, &is_river, &way.id, &rank, &way.enters, &way.leaves,
                         &way.is_cut_above, &way.is_cut_below, &ends[0], &ends[1], &ends[2],
                         &ends[3], &points);
    if (is_river != (table == WW_TABLE_RIVERS) ||
        !(rank >= 0 && rank <= (is_river ? MOST_RANK : WW_ROAD_TRACK)))
      continue;
    way.rank = (float) rank;
    way.start = limit_point (grid, ends[0], ends[1]);
    way.end = limit_point (grid, ends[2], ends[3]);
    way.numbers = unpack_cells (points, grid);
    if (way.numbers != NULL)
      g_array_append_val (ways, way);
  }
  return ways;
}
