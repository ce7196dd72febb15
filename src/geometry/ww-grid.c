#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "geometry/ww-grid-private.h"
#include "geometry/ww-polygon.h"

/* A hair under a fifth, so that exactly a fifth counts in spite of rounding. */
#define LEAST_SHARE_ON_MAP 0.19999
#define WHOLE_SHARE 0.97 /* A map's size is rounded, so a whole cell may lose a sliver. */

static void
visit_slots (const WwGrid *grid, WwRect rect, WwSlotFunc func, gpointer data)
{
  ww_lattice_visit (&grid->lattice, rect, grid->map, func, data);
}

static GArray *
clip_cell (const WwGrid *grid, const WwGridCell *cell)
{
  GArray *part = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (WwPoint)), cell->corners,
                                      cell->n_corners);

  ww_polygon_clip (part, grid->map);
  return part;
}

WwPoint
ww_grid_get_inner_point (const WwGrid *grid, const WwGridCell *cell)
{
  g_autoptr (GArray) part = clip_cell (grid, cell);

  return ww_polygon_centroid ((WwPoint *) part->data, (int) part->len);
}

static gboolean
deserves_label (const WwGrid *grid, const WwGridCell *cell)
{
  gboolean whole = TRUE;

  for (int i = 0; i < cell->n_corners; i++)
    whole &= ww_rect_contains (grid->map, cell->corners[i]);
  if (whole)
    return TRUE;

  g_autoptr (GArray) part = clip_cell (grid, cell);
  return ww_polygon_area ((WwPoint *) part->data, (int) part->len) >=
         (grid->plan.whole_cells ? WHOLE_SHARE : LEAST_SHARE_ON_MAP) *
             ww_polygon_area (cell->corners, cell->n_corners);
}

static void
number_cell (int slot, WwGridCell *cell, gpointer data)
{
  WwGrid *grid = data;

  if (deserves_label (grid, cell))
    grid->numbers[slot] = (int) g_array_append_val (grid->slots, slot)->len;
}

gboolean
ww_grid_check_size (const WwGridPlan *plan, GError **error)
{
  const WwTiling *tiling = ww_tiling_get (plan->kind);
  double cells = ceil (plan->width / (tiling->period_x * plan->size)) *
                 ceil (plan->height / (tiling->period_y * plan->size)) * tiling->n_faces;

  if (cells > WW_MAX_GRID_CELLS)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("A grid of that size would have %'.0f cells; the limit is %'d"), cells,
                    WW_MAX_GRID_CELLS);
  return TRUE;
}

WwGrid *
ww_grid_new (const WwGridPlan *plan, GError **error)
{
  if (!ww_grid_check_size (plan, error))
    return NULL;

  WwGrid *grid = g_atomic_rc_box_new0 (WwGrid);

  grid->plan = *plan;
  grid->lattice = ww_lattice_from_plan (plan);
  grid->map = (WwRect){ 0, 0, (float) plan->width, (float) plan->height };
  grid->numbers = g_new0 (int, ww_lattice_count_slots (&grid->lattice));
  grid->slots = g_array_new (FALSE, FALSE, sizeof (int));
  visit_slots (grid, grid->map, number_cell, grid);
  ww_grid_prepare_labels (grid);
  grid->plan.former_frames = NULL;
  grid->plan.n_former_frames = 0;
  return grid;
}

WwGrid *
ww_grid_ref (WwGrid *grid)
{
  return g_atomic_rc_box_acquire (grid);
}

static void
grid_clear (gpointer data)
{
  g_free (((WwGrid *) data)->numbers);
  g_free (((WwGrid *) data)->serials);
  g_array_unref (((WwGrid *) data)->slots);
}

void
ww_grid_unref (WwGrid *grid)
{
  g_atomic_rc_box_release_full (grid, grid_clear);
}

const WwGridPlan *
ww_grid_get_plan (const WwGrid *grid)
{
  return &grid->plan;
}

int
ww_grid_count (const WwGrid *grid)
{
  return (int) grid->slots->len;
}

void
ww_grid_get_cell (const WwGrid *grid, int number, WwGridCell *cell)
{
  ww_lattice_get_cell (&grid->lattice, g_array_index (grid->slots, int, number - 1), cell);
  cell->number = number;
}

int
ww_grid_get_slot_number (const WwGrid *grid, int slot)
{
  return grid->numbers[slot];
}

typedef struct {
  const WwGrid *grid;
  WwGridFunc func;
  gpointer data;
} Visit;

static void
pass_on (int slot, WwGridCell *cell, gpointer data)
{
  const Visit *visit = data;

  cell->number = visit->grid->numbers[slot];
  visit->func (cell, visit->data);
}

void
ww_grid_visit (const WwGrid *grid, WwRect rect, WwGridFunc func, gpointer data)
{
  visit_slots (grid, rect, pass_on, &(Visit){ grid, func, data });
}

typedef struct {
  WwPoint point;
  float distance;
  WwGridCell *found;
} Finding;

static void
keep_nearest (const WwGridCell *cell, gpointer data)
{
  Finding *ctx = data;
  float distance = G_MAXFLOAT;
  gboolean inside = TRUE;

  if (cell->number == 0)
    return;
  for (int i = 0; i < cell->n_corners; i++) {
    WwPoint wedge[] = { ctx->point, cell->corners[i], cell->corners[(i + 1) % cell->n_corners] };

    inside &= ww_polygon_area (wedge, 3) >= 0;
    distance = ww_min (distance, ww_segment_distance (wedge[1], wedge[2], ctx->point));
  }
  if (inside)
    distance = 0;
  /* A point on a line belongs to the cell after it, as a pixel does. */
  if (distance <= ctx->distance) {
    ctx->distance = distance;
    *ctx->found = *cell;
  }
}

gboolean
ww_grid_find (const WwGrid *grid, WwPoint p, WwGridCell *cell)
{
  Finding ctx = { .point = p, .distance = G_MAXFLOAT, .found = cell };

  if (!ww_rect_contains (grid->map, p))
    return FALSE;
  ww_grid_visit (grid, ww_rect_around (p, 0), keep_nearest, &ctx);
  if (ctx.distance > 0)
    ww_grid_visit (grid, ww_rect_around (p, 2 * (float) grid->plan.size), keep_nearest, &ctx);
  return ctx.distance < G_MAXFLOAT;
}
