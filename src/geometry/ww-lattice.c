#include "geometry/ww-lattice.h"

#include "geometry/ww-polygon.h"

#define N_TILINGS (WW_TILING_RHOMBILLE + 1)
#define TOLERANCE 1e-4 /* of the size */

/* These are in units of the size, from their period's corner. */
typedef struct {
  WwPoint centres[WW_MAX_FACES];
  WwRect extents[WW_MAX_FACES];
} Measures;

static void
measure_faces (const WwTiling *tiling, Measures *measures)
{
  for (int index = 0; index < tiling->n_faces; index++) {
    const WwFace *face = &tiling->faces[index];
    WwPoint corners[WW_MAX_FACE_CORNERS] = { 0 };

    measures->extents[index] = WW_RECT_EMPTY;
    for (int i = 0; i < face->n_corners; i++) {
      corners[i] = (WwPoint){ (float) face->corners[i][0], (float) face->corners[i][1] };
      measures->extents[index] = ww_rect_include (measures->extents[index], corners[i]);
    }
    measures->centres[index] = ww_polygon_centroid (corners, face->n_corners);
  }
}

static const Measures *
get_measures (const WwLattice *lattice)
{
  static Measures all[N_TILINGS];
  static gsize once;

  if (g_once_init_enter (&once)) {
    for (WwTilingKind kind = 0; kind < N_TILINGS; kind++)
      measure_faces (ww_tiling_get (kind), &all[kind]);
    g_once_init_leave (&once, 1);
  }
  return &all[lattice->tiling - ww_tiling_get (0)];
}

WwLattice
ww_lattice_from_plan (const WwGridPlan *plan)
{
  const WwTiling *tiling = ww_tiling_get (plan->kind);
  double period_x = tiling->period_x * plan->size, period_y = tiling->period_y * plan->size;
  double left = plan->offset_x - (ceil (plan->offset_x / period_x) + 1) * period_x,
         top = plan->offset_y - (ceil (plan->offset_y / period_y) + 1) * period_y;

  return (WwLattice){ .tiling = tiling,
                      .size = plan->size,
                      .left = left,
                      .top = top,
                      .columns = (int) ((plan->width - left) / period_x) + 2,
                      .rows = (int) ((plan->height - top) / period_y) + 2 };
}

gboolean
ww_lattice_equal (const WwLattice *a, const WwLattice *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  return a->tiling == b->tiling && a->size == b->size && a->columns == b->columns &&
         a->rows == b->rows &&
         fabs (a->left - b->left) + fabs (a->top - b->top) < TOLERANCE * a->size;
}

static WwPoint
place_point (const WwLattice *lattice, int column, int row, double x, double y)
{
  const WwTiling *tiling = lattice->tiling;

  return (WwPoint){ (float) (lattice->left + (column * tiling->period_x + x) * lattice->size),
                    (float) (lattice->top + (row * tiling->period_y + y) * lattice->size) };
}

static WwRect
place_extent (const WwLattice *lattice, int column, int row, WwRect extent)
{
  WwPoint low = place_point (lattice, column, row, extent.x0, extent.y0),
          high = place_point (lattice, column, row, extent.x1, extent.y1);

  return (WwRect){ low.x, low.y, high.x, high.y };
}

static void
place_cell (const WwLattice *lattice, int column, int row, int index, WwGridCell *cell)
{
  const WwTiling *tiling = lattice->tiling;
  const WwFace *face = &tiling->faces[index];
  WwPoint centre = get_measures (lattice)->centres[index];

  cell->number = 0;
  cell->face = index;
  cell->column = (column + 1) * tiling->columns + face->column;
  cell->row = (row + 1) * tiling->rows + face->row;
  cell->centre = place_point (lattice, column, row, centre.x, centre.y);
  cell->n_corners = face->n_corners;
  for (int i = 0; i < face->n_corners; i++)
    cell->corners[i] = place_point (lattice, column, row, face->corners[i][0], face->corners[i][1]);
}

void
ww_lattice_get_cell (const WwLattice *lattice, int slot, WwGridCell *cell)
{
  int period = slot / lattice->tiling->n_faces;

  place_cell (lattice, period % lattice->columns, period / lattice->columns,
              slot % lattice->tiling->n_faces, cell);
}

static int
period_at (double position, double period, int shift, int count)
{
  double index = floor (position / period) + shift;

  return (int) CLAMP (index, 0, count - 1);
}

void
ww_lattice_visit (const WwLattice *lattice, WwRect rect, WwRect map, WwSlotFunc func, gpointer data)
{
  const WwTiling *tiling = lattice->tiling;
  const WwRect *extents = get_measures (lattice)->extents;
  double period_x = tiling->period_x * lattice->size, period_y = tiling->period_y * lattice->size;
  int left = period_at (rect.x0 - lattice->left, period_x, -1, lattice->columns),
      right = period_at (rect.x1 - lattice->left, period_x, 1, lattice->columns);
  int top = period_at (rect.y0 - lattice->top, period_y, -1, lattice->rows),
      bottom = period_at (rect.y1 - lattice->top, period_y, 1, lattice->rows);
  int lines = tiling->faces[tiling->n_faces - 1].line + 1;

  for (int line = top * lines; line < (bottom + 1) * lines; line++) {
    int row = line / lines;

    for (int column = left; column <= right; column++) {
      for (int face = 0; face < tiling->n_faces; face++) {
        if (tiling->faces[face].line != line - row * lines)
          continue;

        WwRect bounds = place_extent (lattice, column, row, extents[face]);
        WwGridCell cell;

        if (ww_rect_overlaps (bounds, rect) && ww_rect_overlaps (bounds, map)) {
          place_cell (lattice, column, row, face, &cell);
          func ((row * lattice->columns + column) * tiling->n_faces + face, &cell, data);
        }
      }
    }
  }
}

WwRect
ww_grid_cell_get_bounds (const WwGridCell *cell)
{
  WwRect bounds = WW_RECT_EMPTY;

  for (int i = 0; i < cell->n_corners; i++)
    bounds = ww_rect_include (bounds, cell->corners[i]);
  return bounds;
}

/* Both are convex, so they are apart only if a side of one has all of the other beyond it. */
gboolean
ww_grid_cell_overlaps (const WwGridCell *cell, WwRect rect)
{
  for (int i = 0, previous = cell->n_corners - 1; i < cell->n_corners; previous = i++) {
    WwPoint a = cell->corners[previous], b = cell->corners[i];
    WwPoint innermost = { b.y > a.y ? rect.x0 : rect.x1, b.x > a.x ? rect.y1 : rect.y0 };

    if ((b.x - a.x) * (innermost.y - a.y) < (b.y - a.y) * (innermost.x - a.x))
      return FALSE;
  }
  return ww_rect_overlaps (ww_grid_cell_get_bounds (cell), rect);
}
