#include "geometry/ww-grid-sets.h"

#include "geometry/ww-grid-steps.h"
#include "geometry/ww-polygon.h"

/* These are shares of a cell's width. */
#define STEP 0.08f
#define HEART 0.4f /* A line that comes no nearer to the centre only grazes the cell. */
#define SAME_CORNER 0.01f

typedef struct {
  WwGridCell cell;
  gboolean is_grazed;
} Visit;

static Visit *
get_last (const GArray *visits, guint back)
{
  return &g_array_index (visits, Visit, visits->len - 1 - back);
}

static gboolean
are_neighbors (const WwGridCell *a, const WwGridCell *b)
{
  return ww_grid_cell_find_side (a, b) != WW_NONE;
}

/* The neighbour of @from that is nearest to @to. FALSE unless that is nearer than @from. */
static gboolean
step_towards (const WwGrid *grid, const WwGridCell *from, const WwGridCell *to, WwGridCell *step)
{
  WwGridCell next;

  *step = *from;
  for (int side = 0; side < from->n_corners; side++)
    if (ww_grid_get_neighbor (grid, from, side, &next) &&
        ww_point_distance (next.centre, to->centre) < ww_point_distance (step->centre, to->centre))
      *step = next;
  return step->number != from->number;
}

static void
enter (const WwGrid *grid, GArray *visits, const WwGridCell *cell)
{
  Visit between = { .is_grazed = TRUE };

  while (visits->len >= 2 && get_last (visits, 0)->is_grazed &&
         get_last (visits, 0)->cell.number != cell->number &&
         (get_last (visits, 1)->cell.number == cell->number ||
          are_neighbors (&get_last (visits, 1)->cell, cell)))
    g_array_set_size (visits, visits->len - 1);
  if (visits->len > 0 && get_last (visits, 0)->cell.number == cell->number)
    return;
  while (visits->len > 0 && !are_neighbors (&get_last (visits, 0)->cell, cell) &&
         step_towards (grid, &get_last (visits, 0)->cell, cell, &between.cell))
    g_array_append_val (visits, between);
  g_array_append_vals (visits, &(Visit){ .cell = *cell, .is_grazed = TRUE }, 1);
}

GArray *
ww_grid_list_along (const WwGrid *grid, const WwPoint *points, int count)
{
  g_return_val_if_fail (grid != NULL && count > 0, NULL);

  const WwGridPlan *plan = ww_grid_get_plan (grid);
  /* A line far off the map must not take long. */
  g_autofree WwPoint *near = g_new (WwPoint, count);

  for (int i = 0; i < count; i++)
    near[i] = (WwPoint){ ww_clamp (points[i].x, (float) -plan->width, 2 * (float) plan->width),
                         ww_clamp (points[i].y, (float) -plan->height, 2 * (float) plan->height) };

  g_autoptr (GArray) line = ww_line_resample (near, count, STEP * (float) plan->size);
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (int));
  WwGridCell cell;

  for (guint i = 0; i < line->len; i++) {
    WwPoint p = g_array_index (line, WwPoint, i);

    if (!ww_grid_find (grid, p, &cell))
      continue;
    enter (grid, visits, &cell);
    if (ww_point_distance (p, cell.centre) < HEART * ww_grid_cell_get_width (&cell))
      get_last (visits, 0)->is_grazed = FALSE;
  }
  for (guint i = 0; i < visits->len; i++)
    g_array_append_val (numbers, g_array_index (visits, Visit, i).cell.number);
  return numbers;
}

GArray *
ww_grid_find_way (const WwGrid *grid, const WwPoint *points, int count)
{
  g_return_val_if_fail (grid != NULL && count > 0, NULL);

  g_autoptr (GArray) along = ww_grid_list_along (grid, points, count);
  GArray *way = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < along->len; i++) {
    for (guint k = 0; k < way->len; k++)
      if (g_array_index (way, int, k) == g_array_index (along, int, i))
        g_array_set_size (way, k);
    g_array_append_val (way, g_array_index (along, int, i));
  }
  return way;
}

typedef struct {
  const WwPoint *corners;
  int count;
  GArray *numbers;
} Lasso;

static void
add_if_within (const WwGridCell *cell, gpointer data)
{
  const Lasso *lasso = data;

  if (cell->number != 0 && ww_polygon_contains (lasso->corners, lasso->count, cell->centre))
    g_array_append_val (lasso->numbers, cell->number);
}

GArray *
ww_grid_list_within (const WwGrid *grid, const WwPoint *corners, int count)
{
  g_return_val_if_fail (grid != NULL, NULL);

  Lasso lasso = { corners, count, g_array_new (FALSE, FALSE, sizeof (int)) };

  if (count >= 3)
    ww_grid_visit (grid, ww_line_get_bounds (corners, count), add_if_within, &lasso);
  return lasso.numbers;
}

guint8 *
ww_grid_mark (const WwGrid *grid, const GArray *numbers)
{
  g_return_val_if_fail (grid != NULL && numbers != NULL, NULL);

  guint8 *marked = g_new0 (guint8, ww_grid_count (grid) + 1);

  for (guint i = 0; i < numbers->len; i++)
    marked[g_array_index (numbers, int, i)] = TRUE;
  return marked;
}

GArray *
ww_grid_list_marked (const WwGrid *grid, const guint8 *marked)
{
  g_return_val_if_fail (grid != NULL && marked != NULL, NULL);

  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (int));

  for (int number = 1; number <= ww_grid_count (grid); number++)
    if (marked[number])
      g_array_append_val (numbers, number);
  return numbers;
}

GArray *
ww_grid_list_outer_sides (const WwGrid *grid, const GArray *numbers)
{
  g_return_val_if_fail (grid != NULL && numbers != NULL, NULL);

  g_autofree guint8 *marked = ww_grid_mark (grid, numbers);
  g_autoptr (GArray) distinct = ww_grid_list_marked (grid, marked);
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  WwGridCell cell, other;

  for (guint i = 0; i < distinct->len; i++) {
    ww_grid_get_cell (grid, g_array_index (distinct, int, i), &cell);
    for (int side = 0; side < cell.n_corners; side++)
      if (!ww_grid_get_neighbor (grid, &cell, side, &other) || !marked[other.number])
        g_array_append_vals (
            sides, (WwPoint[]){ cell.corners[side], cell.corners[(side + 1) % cell.n_corners] }, 2);
  }
  return sides;
}

/* Takes from @sides the ring that the side at @index is in, and returns its corners. */
static GArray *
take_ring (GArray *sides, guint index, float tolerance)
{
  GArray *ring = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  while (index < sides->len) {
    WwPoint end = g_array_index (sides, WwPoint, index + 1);

    g_array_append_val (ring, g_array_index (sides, WwPoint, index));
    g_array_remove_range (sides, index, 2);
    for (index = 0; index < sides->len; index += 2)
      if (ww_point_distance_squared (g_array_index (sides, WwPoint, index), end) <
          ww_square (tolerance))
        break;
  }
  return ring;
}

/* Splices into @outline the ring that comes nearest to it. */
static void
join_nearest_ring (GArray *outline, GArray *sides, float tolerance)
{
  float least = G_MAXFLOAT;
  guint corner = 0, side = 0;

  for (guint i = 0; i < outline->len; i++) {
    for (guint k = 0; k < sides->len; k += 2) {
      float distance = ww_point_distance_squared (g_array_index (outline, WwPoint, i),
                                                  g_array_index (sides, WwPoint, k));

      if (distance < least) {
        least = distance;
        corner = i;
        side = k;
      }
    }
  }

  g_autoptr (GArray) ring = take_ring (sides, side, tolerance);
  WwPoint seam[] = { g_array_index (ring, WwPoint, 0), g_array_index (outline, WwPoint, corner) };

  g_array_append_vals (ring, seam, 2);
  g_array_insert_vals (outline, corner + 1, ring->data, ring->len);
}

GArray *
ww_grid_trace_outline (const WwGrid *grid, const GArray *numbers)
{
  g_return_val_if_fail (grid != NULL && numbers != NULL, NULL);

  g_autoptr (GArray) sides = ww_grid_list_outer_sides (grid, numbers);
  float tolerance = SAME_CORNER * (float) ww_grid_get_plan (grid)->size;
  GArray *outline = take_ring (sides, 0, tolerance);

  while (sides->len > 0)
    join_nearest_ring (outline, sides, tolerance);
  return outline;
}
