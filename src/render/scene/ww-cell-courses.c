#include "render/scene/ww-cell-courses.h"

#include "base/ww-random.h"
#include "geometry/ww-grid-steps.h"

#define RIVER_CROSSING 0.14f /* of a side, from its end */
#define RIVER_ROUGHNESS 0.2f
#define ROAD_ROUGHNESS 0.05f
#define ROUNDING 0.5f /* how far a bend is drawn from its cell's middle towards its two sides */
#define RIVER_ROUNDING 0.8f
#define SOURCE_WIDTH 0.5f
#define WIDEST_RIVER 3.4f

/* Where all the ways in a cell meet. */
typedef struct {
  WwPoint sum; /* of the points at which they cross its sides */
  int count;
} Hub;

typedef struct {
  const WwGrid *grid;
  const WwCellLand *lands;
  const guint8 *place_counts;
  GHashTable *hubs; /* by number */
} Tracing;

static WwGridCell
get_cell (const Tracing *ctx, const WwWay *way, guint index)
{
  WwGridCell cell;

  ww_grid_get_cell (ctx->grid, g_array_index (way->numbers, int, index), &cell);
  return cell;
}

/* A river keeps to the lower right end of every side, and so to one side of a road. */
static WwPoint
find_crossing (const WwWay *way, const WwGridCell *from, const WwGridCell *to)
{
  int side = ww_grid_cell_find_side (from, to);

  if (side == WW_NONE || way->table != WW_TABLE_RIVERS)
    return ww_point_lerp (from->centre, to->centre, 0.5f);

  WwPoint a = ww_grid_cell_get_side_point (from, side, 0),
          b = ww_grid_cell_get_side_point (from, side, 1);

  return ww_point_lerp (a, b,
                        a.x + 0.3f * a.y > b.x + 0.3f * b.y ? RIVER_CROSSING : 1 - RIVER_CROSSING);
}

static void
add_to_hub (const Tracing *ctx, int number, WwPoint crossing)
{
  Hub *hub = g_hash_table_lookup (ctx->hubs, GINT_TO_POINTER (number));

  if (hub == NULL)
    g_hash_table_insert (ctx->hubs, GINT_TO_POINTER (number), hub = g_new0 (Hub, 1));
  hub->sum = (WwPoint){ hub->sum.x + crossing.x, hub->sum.y + crossing.y };
  hub->count++;
}

static void
gather_hubs (const Tracing *ctx, const WwWay *way)
{
  for (guint i = 1; i < way->numbers->len; i++) {
    WwGridCell from = get_cell (ctx, way, i - 1), to = get_cell (ctx, way, i);
    WwPoint crossing = find_crossing (way, &from, &to);

    add_to_hub (ctx, from.number, crossing);
    add_to_hub (ctx, to.number, crossing);
  }
}

static WwPoint
find_hub (const Tracing *ctx, const WwWay *way, const WwGridCell *cell)
{
  const Hub *hub = g_hash_table_lookup (ctx->hubs, GINT_TO_POINTER (cell->number));
  gboolean is_river = way->table == WW_TABLE_RIVERS;

  if (hub == NULL || hub->count < 2 || (!is_river && ctx->place_counts[cell->number] > 0))
    return ww_grid_get_inner_point (ctx->grid, cell);
  return ww_point_lerp (
      cell->centre, (WwPoint){ hub->sum.x / (float) hub->count, hub->sum.y / (float) hub->count },
      is_river ? RIVER_ROUNDING : ROUNDING);
}

/* The point on the rim of @cell at which a way leaves the map for @end. */
static WwPoint
find_exit (const Tracing *ctx, const WwGridCell *cell, WwPoint end)
{
  WwPoint exit = end;
  float least = G_MAXFLOAT;
  WwGridCell beyond;

  for (int side = 0; side < cell->n_corners && ww_grid_get_plan (ctx->grid)->whole_cells; side++) {
    WwPoint middle = ww_grid_cell_get_side_point (cell, side, 0.5f);

    if (!ww_grid_get_neighbor (ctx->grid, cell, side, &beyond) &&
        ww_point_distance (middle, end) < least) {
      least = ww_point_distance (middle, end);
      exit = middle;
    }
  }
  return exit;
}

static void
add_node (GArray *nodes, const WwWay *way, WwPoint at, const WwGridCell *cell)
{
  WwNode node = { .at = at,
                  .room = 0.12f * ww_grid_cell_get_width (cell),
                  .roughness = way->table == WW_TABLE_RIVERS ? RIVER_ROUGHNESS : ROAD_ROUGHNESS,
                  .key = ww_hash (ww_hash (cell->column, cell->row), nodes->len % 2) };

  g_array_append_val (nodes, node);
}

/* A river that rises on the map grows to its full width, which tells its rank. */
static void
set_widths (GArray *nodes, const WwWay *way, gboolean has_source)
{
  float widest = ww_clamp (0.75f * sqrtf (sqrtf (way->rank)), 1, WIDEST_RIVER);

  for (guint i = 0; i < nodes->len; i++)
    g_array_index (nodes, WwNode, i).width =
        has_source ? ww_lerp (SOURCE_WIDTH, widest, sqrtf ((float) i / (float) (nodes->len - 1)))
                   : widest;
}

/* NULL if nothing of it is on land. */
static WwCurve *
trace (const Tracing *ctx, const WwWay *way)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (WwNode));
  WwGridCell first = get_cell (ctx, way, 0), cell = first;

  if (way->enters)
    add_node (nodes, way, find_exit (ctx, &first, way->start), &first);
  for (guint i = 0; i < way->numbers->len; i++) {
    WwGridCell last = cell;

    cell = get_cell (ctx, way, i);
    if (i > 0)
      add_node (nodes, way, find_crossing (way, &last, &cell), &cell);
    if (!ww_cell_terrain_is_water (ctx->lands[cell.number].terrain) &&
        !(i == 0 && way->is_cut_above) && !(i == way->numbers->len - 1 && way->is_cut_below))
      add_node (nodes, way, find_hub (ctx, way, &cell), &cell);
  }
  if (way->leaves)
    add_node (nodes, way, find_exit (ctx, &cell, way->end), &cell);
  if (nodes->len < 2)
    return NULL;
  set_widths (nodes, way,
              !way->enters && !way->is_cut_above &&
                  !ww_cell_terrain_is_water (ctx->lands[first.number].terrain));
  return ww_curve_new ((WwNode *) nodes->data, (int) nodes->len, FALSE, WW_MEANDER_PERSISTENCE);
}

GArray *
ww_trace_cell_courses (const WwGrid *grid, const GArray *ways, const WwCellLand *lands,
                       const guint8 *place_counts)
{
  g_return_val_if_fail (grid != NULL && ways != NULL, NULL);

  g_autoptr (GHashTable) hubs = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Tracing ctx = { .grid = grid, .lands = lands, .place_counts = place_counts, .hubs = hubs };
  GArray *courses = ww_courses_new ();

  for (guint i = 0; i < ways->len; i++)
    gather_hubs (&ctx, &g_array_index (ways, WwWay, i));
  for (guint i = 0; i < ways->len; i++) {
    const WwWay *way = &g_array_index (ways, WwWay, i);
    WwCourse course = { .id = way->id, .curve = trace (&ctx, way), .rank = way->rank };

    if (course.curve != NULL)
      g_array_append_val (courses, course);
  }
  return courses;
}
