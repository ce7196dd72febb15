#include "geometry/ww-grid-steps.h"

#include "geometry/ww-mesh.h"

#define NEAR 0.05f /* of a side's length: two points this close are one */

float
ww_grid_cell_get_width (const WwGridCell *cell)
{
  g_return_val_if_fail (cell != NULL, 0);

  float least = G_MAXFLOAT;

  for (int side = 0; side < cell->n_corners; side++)
    least = ww_min (least, ww_segment_distance (cell->corners[side],
                                                ww_grid_cell_get_side_point (cell, side, 1),
                                                cell->centre));
  return 2 * least;
}

int
ww_grid_cell_find_side (const WwGridCell *cell, const WwGridCell *other)
{
  g_return_val_if_fail (cell != NULL && other != NULL, WW_NONE);

  float near = NEAR * ww_point_distance (cell->corners[0], cell->corners[1]);

  if (ww_point_distance (cell->centre, other->centre) < near)
    return WW_NONE;
  for (int side = 0; side < cell->n_corners; side++)
    for (int facing = 0; facing < other->n_corners; facing++)
      if (ww_point_distance (ww_grid_cell_get_side_point (cell, side, 0.5f),
                             ww_grid_cell_get_side_point (other, facing, 0.5f)) < near)
        return side;
  return WW_NONE;
}

typedef struct {
  const WwGridCell *cell;
  int side;
  WwGridCell found;
} Search;

static void
keep_facing (const WwGridCell *other, gpointer data)
{
  Search *search = data;

  if (other->number != 0 && ww_grid_cell_find_side (search->cell, other) == search->side)
    search->found = *other;
}

gboolean
ww_grid_get_neighbor (const WwGrid *grid, const WwGridCell *cell, int side, WwGridCell *neighbor)
{
  g_return_val_if_fail (grid != NULL && side >= 0 && side < cell->n_corners, FALSE);

  Search search = { .cell = cell, .side = side };
  WwPoint middle = ww_grid_cell_get_side_point (cell, side, 0.5f);

  ww_grid_visit (grid, ww_rect_around (middle, NEAR * (float) ww_grid_get_plan (grid)->size),
                 keep_facing, &search);
  *neighbor = search.found;
  return neighbor->number != 0;
}
