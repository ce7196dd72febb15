#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "geometry/ww-grid-private.h"
#include "geometry/ww-polygon.h"

/* A hair under a fifth, so that exactly a fifth counts in spite of rounding. */
#define LEAST_SHARE_ON_MAP 0.19999

typedef void (*SlotFunc) (int slot, WwGridCell *cell, gpointer data);

static WwPoint
place_point (const WwGrid *grid, int column, int row, double x, double y)
{
  return (WwPoint){ (float) (grid->left + (column * grid->tiling->period_x + x) * grid->plan.size),
                    (float) (grid->top + (row * grid->tiling->period_y + y) * grid->plan.size) };
}

static WwRect
place_extent (const WwGrid *grid, int column, int row, int face)
{
  WwRect extent = grid->extents[face];
  WwPoint low = place_point (grid, column, row, extent.x0, extent.y0),
          high = place_point (grid, column, row, extent.x1, extent.y1);

  return (WwRect){ low.x, low.y, high.x, high.y };
}

static void
place_cell (const WwGrid *grid, int column, int row, int index, WwGridCell *cell)
{
  const WwTiling *tiling = grid->tiling;
  const WwFace *face = &tiling->faces[index];

  cell->number = grid->numbers[(row * grid->columns + column) * tiling->n_faces + index];
  cell->face = index;
  cell->column = (column + 1) * tiling->columns + face->column;
  cell->row = (row + 1) * tiling->rows + face->row;
  cell->centre = place_point (grid, column, row, grid->centres[index].x, grid->centres[index].y);
  cell->n_corners = face->n_corners;
  for (int i = 0; i < face->n_corners; i++)
    cell->corners[i] = place_point (grid, column, row, face->corners[i][0], face->corners[i][1]);
}

static int
period_at (double position, double period, int shift, int count)
{
  double index = floor (position / period) + shift;

  return (int) CLAMP (index, 0, count - 1);
}

static void
visit_slots (const WwGrid *grid, WwRect rect, SlotFunc func, gpointer data)
{
  const WwTiling *tiling = grid->tiling;
  double period_x = tiling->period_x * grid->plan.size,
         period_y = tiling->period_y * grid->plan.size;
  int left = period_at (rect.x0 - grid->left, period_x, -1, grid->columns),
      right = period_at (rect.x1 - grid->left, period_x, 1, grid->columns);
  int top = period_at (rect.y0 - grid->top, period_y, -1, grid->rows),
      bottom = period_at (rect.y1 - grid->top, period_y, 1, grid->rows);
  int lines = tiling->faces[tiling->n_faces - 1].line + 1;

  for (int line = top * lines; line < (bottom + 1) * lines; line++) {
    int row = line / lines;

    for (int column = left; column <= right; column++) {
      for (int face = 0; face < tiling->n_faces; face++) {
        if (tiling->faces[face].line != line - row * lines)
          continue;

        WwRect bounds = place_extent (grid, column, row, face);
        WwGridCell cell;

        if (ww_rect_overlaps (bounds, rect) && ww_rect_overlaps (bounds, grid->map)) {
          place_cell (grid, column, row, face, &cell);
          func ((row * grid->columns + column) * tiling->n_faces + face, &cell, data);
        }
      }
    }
  }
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
         LEAST_SHARE_ON_MAP * ww_polygon_area (cell->corners, cell->n_corners);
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

static void
measure_faces (WwGrid *grid)
{
  for (int index = 0; index < grid->tiling->n_faces; index++) {
    const WwFace *face = &grid->tiling->faces[index];
    WwPoint corners[WW_MAX_FACE_CORNERS] = { 0 };

    grid->extents[index] = WW_RECT_EMPTY;
    for (int i = 0; i < face->n_corners; i++) {
      corners[i] = (WwPoint){ (float) face->corners[i][0], (float) face->corners[i][1] };
      grid->extents[index] = ww_rect_include (grid->extents[index], corners[i]);
    }
    grid->centres[index] = ww_polygon_centroid (corners, face->n_corners);
  }
}

WwGrid *
ww_grid_new (const WwGridPlan *plan, GError **error)
{
  if (!ww_grid_check_size (plan, error))
    return NULL;

  WwGrid *grid = g_atomic_rc_box_new0 (WwGrid);
  const WwTiling *tiling = ww_tiling_get (plan->kind);
  double period_x = tiling->period_x * plan->size, period_y = tiling->period_y * plan->size;

  grid->plan = *plan;
  grid->tiling = tiling;
  grid->map = (WwRect){ 0, 0, (float) plan->width, (float) plan->height };
  grid->left = plan->offset_x - (ceil (plan->offset_x / period_x) + 1) * period_x;
  grid->top = plan->offset_y - (ceil (plan->offset_y / period_y) + 1) * period_y;
  grid->columns = (int) ((plan->width - grid->left) / period_x) + 2;
  grid->rows = (int) ((plan->height - grid->top) / period_y) + 2;
  grid->numbers = g_new0 (int, (gsize) grid->columns * grid->rows * tiling->n_faces);
  grid->slots = g_array_new (FALSE, FALSE, sizeof (int));
  measure_faces (grid);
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
  int slot = g_array_index (grid->slots, int, number - 1), period = slot / grid->tiling->n_faces;

  place_cell (grid, period % grid->columns, period / grid->columns, slot % grid->tiling->n_faces,
              cell);
}

typedef struct {
  WwGridFunc func;
  gpointer data;
} Visit;

static void
pass_on (int slot, WwGridCell *cell, gpointer data)
{
  const Visit *visit = data;

  visit->func (cell, visit->data);
}

void
ww_grid_visit (const WwGrid *grid, WwRect rect, WwGridFunc func, gpointer data)
{
  visit_slots (grid, rect, pass_on, &(Visit){ func, data });
}

typedef struct {
  WwPoint point;
  float distance;
  WwGridCell *found;
} Finding;

static void
keep_nearest (int slot, WwGridCell *cell, gpointer data)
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
  visit_slots (grid, ww_rect_around (p, 0), keep_nearest, &ctx);
  if (ctx.distance > 0)
    visit_slots (grid, ww_rect_around (p, 2 * (float) grid->plan.size), keep_nearest, &ctx);
  return ctx.distance < G_MAXFLOAT;
}
