#include "geometry/ww-grid.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "geometry/ww-polygon.h"

/* A hair under a fifth, so that exactly a fifth counts in spite of rounding. */
#define LEAST_SHARE_ON_MAP 0.19999
#define LEAST_DIGITS 4
/* Faces reach at most this many periods out of their own. */
#define OVERHANG 1

struct WwGrid {
  const WwTiling *tiling;
  double size;
  WwRect map;
  int columns, rows; /* periods, with the overhang on the left, above and below */
  int count;
  int digits;
  int *numbers; /* by row, column and face */
};

typedef void (*SlotFunc) (int slot, WwGridCell *cell, gpointer data);

static const WwChoice numberings[] = {
  [WW_NUMBERS_NONE] = { "none", N_ ("None") },
  [WW_NUMBERS_SEQUENTIAL] = { "sequential", N_ ("Sequential") },
};

const WwChoices ww_numbering_choices = WW_CHOICES (numberings);

static WwRect
place_face (const WwGrid *grid, int column, int row, int index, WwGridCell *cell)
{
  const WwTiling *tiling = grid->tiling;
  const WwFace *face = &tiling->faces[index];
  WwRect bounds = WW_RECT_EMPTY;

  cell->n_corners = face->n_corners;
  for (int i = 0; i < face->n_corners; i++) {
    cell->corners[i].x =
        (float) (((column - OVERHANG) * tiling->period_x + face->corners[i][0]) * grid->size);
    cell->corners[i].y =
        (float) (((row - OVERHANG) * tiling->period_y + face->corners[i][1]) * grid->size);
    bounds = ww_rect_include (bounds, cell->corners[i]);
  }
  cell->centre = ww_polygon_centroid (cell->corners, cell->n_corners);
  return bounds;
}

static int
period_at (double position, double period, int count)
{
  double index = floor (position / period) + OVERHANG;

  return (int) CLAMP (index, 0, count - 1);
}

static void
visit_slots (const WwGrid *grid, WwRect rect, SlotFunc func, gpointer data)
{
  const WwTiling *tiling = grid->tiling;
  double period_x = tiling->period_x * grid->size, period_y = tiling->period_y * grid->size;
  int left = period_at (rect.x0 - OVERHANG * period_x, period_x, grid->columns);
  int right = period_at (rect.x1, period_x, grid->columns);
  int top = period_at (rect.y0 - OVERHANG * period_y, period_y, grid->rows);
  int bottom = period_at (rect.y1 + OVERHANG * period_y, period_y, grid->rows);
  int lines = tiling->face_row[tiling->n_faces - 1] + 1;

  for (int line = top * lines; line < (bottom + 1) * lines; line++) {
    for (int column = left; column <= right; column++) {
      for (int face = 0; face < tiling->n_faces; face++) {
        if (tiling->face_row[face] != line % lines)
          continue;

        int slot = (line / lines * grid->columns + column) * tiling->n_faces + face;
        WwGridCell cell = { .number = grid->numbers[slot] };
        WwRect bounds = place_face (grid, column, line / lines, face, &cell);

        if (ww_rect_overlaps (bounds, rect) && ww_rect_overlaps (bounds, grid->map))
          func (slot, &cell, data);
      }
    }
  }
}

typedef struct {
  WwGrid *grid;
  GArray *scratch;
} Numbering;

static void
number_cell (int slot, WwGridCell *cell, gpointer data)
{
  Numbering *job = data;

  g_array_set_size (job->scratch, 0);
  g_array_append_vals (job->scratch, cell->corners, cell->n_corners);
  ww_polygon_clip (job->scratch, job->grid->map);
  if (ww_polygon_area ((WwPoint *) job->scratch->data, (int) job->scratch->len) >=
      LEAST_SHARE_ON_MAP * ww_polygon_area (cell->corners, cell->n_corners))
    job->grid->numbers[slot] = ++job->grid->count;
}

gboolean
ww_grid_check_size (WwTilingKind kind, double size, double width, double height, GError **error)
{
  const WwTiling *tiling = ww_tiling_get (kind);
  double cells = ceil (width / (tiling->period_x * size)) *
                 ceil (height / (tiling->period_y * size)) * tiling->n_faces;

  if (cells > WW_MAX_GRID_CELLS)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("A grid of that size would have %'.0f cells; the limit is %'d"), cells,
                    WW_MAX_GRID_CELLS);
  return TRUE;
}

WwGrid *
ww_grid_new (WwTilingKind kind, double size, double width, double height, GError **error)
{
  if (!ww_grid_check_size (kind, size, width, height, error))
    return NULL;

  g_autoptr (GArray) scratch = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  WwGrid *grid = g_atomic_rc_box_new0 (WwGrid);

  grid->tiling = ww_tiling_get (kind);
  grid->size = size;
  grid->map = (WwRect){ 0, 0, (float) width, (float) height };
  grid->columns = (int) ceil (width / (grid->tiling->period_x * size)) + OVERHANG;
  grid->rows = (int) ceil (height / (grid->tiling->period_y * size)) + 2 * OVERHANG;
  grid->numbers = g_new0 (int, (gsize) grid->columns * grid->rows * grid->tiling->n_faces);
  visit_slots (grid, grid->map, number_cell, &(Numbering){ grid, scratch });

  for (int rest = grid->count; rest > 0 || grid->digits < LEAST_DIGITS; rest /= 10)
    grid->digits++;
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
}

void
ww_grid_unref (WwGrid *grid)
{
  g_atomic_rc_box_release_full (grid, grid_clear);
}

int
ww_grid_count (const WwGrid *grid)
{
  return grid->count;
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
  Finding *job = data;
  float distance = G_MAXFLOAT;
  gboolean inside = TRUE;

  if (cell->number == 0)
    return;
  for (int i = 0; i < cell->n_corners; i++) {
    WwPoint wedge[] = { job->point, cell->corners[i], cell->corners[(i + 1) % cell->n_corners] };

    inside &= ww_polygon_area (wedge, 3) >= 0;
    distance = ww_min (distance, ww_segment_distance (wedge[1], wedge[2], job->point));
  }
  if (inside)
    distance = 0;
  /* A point on a line belongs to the cell after it, as a pixel does. */
  if (distance <= job->distance) {
    job->distance = distance;
    *job->found = *cell;
  }
}

gboolean
ww_grid_find (const WwGrid *grid, WwPoint p, WwGridCell *cell)
{
  Finding job = { p, G_MAXFLOAT, cell };

  if (ww_rect_contains (grid->map, p))
    visit_slots (grid, ww_rect_around (p, 2 * (float) grid->size), keep_nearest, &job);
  return job.distance < G_MAXFLOAT;
}

void
ww_grid_format_label (const WwGrid *grid, int number, char label[WW_GRID_LABEL_SIZE])
{
  g_snprintf (label, WW_GRID_LABEL_SIZE, "%0*d", grid->digits, number);
}
