#include "model/ww-fog-cells.h"

#include "geometry/ww-polygon.h"

#define LONGEST_SIDE 4096
#define FURTHEST 1e6 /* map units from the corner of the map */

#define SPARSE_FIELD(member, kind) WW_PUBLIC_FIELD (WwFog, member, kind), .sparse = TRUE

static const WwField fields[] = {
  { WW_PUBLIC_FIELD (WwFog, columns, INT), .max = LONGEST_SIDE },
  { WW_PUBLIC_FIELD (WwFog, rows, INT), .max = LONGEST_SIDE },
  { WW_PUBLIC_FIELD (WwFog, hidden, BYTES) },
  { SPARSE_FIELD (seen, BYTES) },
  { SPARSE_FIELD (opaque, BOOL) },
  { SPARSE_FIELD (cells, BYTES) },
  { SPARSE_FIELD (grid_type, CHOICE), .choices = &ww_tiling_choices },
  { SPARSE_FIELD (grid_size, REAL), .initial = 25, .min = 0.1, .max = 10000 },
  { SPARSE_FIELD (grid_left, REAL), .min = -FURTHEST, .max = FURTHEST },
  { SPARSE_FIELD (grid_top, REAL), .min = -FURTHEST, .max = FURTHEST },
  { SPARSE_FIELD (grid_columns, INT), .max = 2 * WW_MAX_GRID_CELLS },
  { SPARSE_FIELD (grid_rows, INT), .max = 2 * WW_MAX_GRID_CELLS },
  { SPARSE_FIELD (landfalls, POINTS), .min = -FURTHEST, .max = FURTHEST },
  { SPARSE_FIELD (ways, BYTES) },
};

const WwSchema ww_fog_schema = WW_SCHEMA (WwFog, fields);

static gboolean
get_bit (GBytes *bits, gsize index)
{
  return bits != NULL &&
         ((const guint8 *) g_bytes_get_data (bits, NULL))[index / 8] >> index % 8 & 1;
}

WwCellFog
ww_fog_get_square (const WwFog *fog, int column, int row)
{
  gsize index =
      (gsize) CLAMP (row, 0, fog->rows - 1) * fog->columns + CLAMP (column, 0, fog->columns - 1);

  if (get_bit (fog->hidden, index))
    return WW_CELL_HIDDEN;
  return get_bit (fog->seen, index) ? WW_CELL_SEEN : WW_CELL_EXPLORED;
}

WwLattice
ww_fog_get_lattice (const WwFog *fog)
{
  return (WwLattice){ .tiling = ww_tiling_get (fog->grid_type),
                      .size = fog->grid_size,
                      .left = fog->grid_left,
                      .top = fog->grid_top,
                      .columns = fog->grid_columns,
                      .rows = fog->grid_rows };
}

/* Of what touches the rectangle, only that within the radius of the centre counts. */
typedef struct {
  const WwFog *fog;
  WwRect bounds, rect;
  WwPoint centre;
  float radius;
  WwFogRange range;
} Survey;

static void
include (Survey *survey, WwCellFog state)
{
  survey->range.least = MIN (survey->range.least, state);
  survey->range.most = MAX (survey->range.most, state);
}

static int
find_square (float at, float length, int count)
{
  return (int) ww_clamp (at / length * (float) count, 0, (float) (count - 1));
}

static gboolean
reaches_square (const Survey *survey, int column, int row)
{
  if (survey->radius == G_MAXFLOAT)
    return TRUE;

  WwPoint side = { survey->bounds.x1 / (float) survey->fog->columns,
                   survey->bounds.y1 / (float) survey->fog->rows };
  WwPoint nearest = {
    ww_clamp (survey->centre.x, (float) column * side.x, (float) (column + 1) * side.x),
    ww_clamp (survey->centre.y, (float) row * side.y, (float) (row + 1) * side.y)
  };

  return ww_point_distance (nearest, survey->centre) <= survey->radius;
}

static void
survey_squares (Survey *survey, WwRect rect)
{
  const WwFog *fog = survey->fog;
  int left = find_square (rect.x0, survey->bounds.x1, fog->columns),
      right = find_square (rect.x1, survey->bounds.x1, fog->columns);
  int top = find_square (rect.y0, survey->bounds.y1, fog->rows),
      bottom = find_square (rect.y1, survey->bounds.y1, fog->rows);

  for (int row = top; row <= bottom; row++)
    for (int column = left; column <= right; column++)
      if (reaches_square (survey, column, row))
        include (survey, ww_fog_get_square (fog, column, row));
}

static void
survey_cell (int slot, WwGridCell *cell, gpointer data)
{
  Survey *survey = data;
  WwCellFog state;

  if (!ww_grid_cell_overlaps (cell, survey->rect))
    return;
  if (!ww_fog_get_slot (survey->fog, slot, &state))
    survey_squares (survey, ww_rect_intersect (survey->rect, ww_grid_cell_get_bounds (cell)));
  else if (survey->radius == G_MAXFLOAT ||
           ww_grid_cell_overlaps (cell, ww_rect_around (survey->centre, 0)) ||
           ww_polygon_distance (cell->corners, cell->n_corners, survey->centre) <= survey->radius)
    include (survey, state);
}

static WwFogRange
find_range (const WwFog *fog, WwRect bounds, WwRect rect, float radius)
{
  if (fog->hidden == NULL)
    return (WwFogRange){ WW_CELL_EXPLORED, WW_CELL_EXPLORED };

  Survey survey = { .fog = fog,
                    .bounds = bounds,
                    .rect = { ww_clamp (rect.x0, 0, bounds.x1), ww_clamp (rect.y0, 0, bounds.y1),
                              ww_clamp (rect.x1, 0, bounds.x1), ww_clamp (rect.y1, 0, bounds.y1) },
                    .centre = ww_rect_centre (rect),
                    .radius = radius,
                    .range = { WW_CELL_EXPLORED, WW_CELL_HIDDEN } };

  if (fog->cells != NULL) {
    WwLattice lattice = ww_fog_get_lattice (fog);

    ww_lattice_visit (&lattice, survey.rect, ww_rect_grow (bounds, -1e-3f), survey_cell, &survey);
  }
  if (survey.range.least > survey.range.most)
    survey_squares (&survey, rect);
  return survey.range;
}

WwFogRange
ww_fog_get_range (const WwFog *fog, WwRect bounds, WwRect rect)
{
  return find_range (fog, bounds, rect, G_MAXFLOAT);
}

WwCellFog
ww_fog_get_at (const WwFog *fog, WwRect bounds, WwPoint p)
{
  return ww_fog_get_range (fog, bounds, ww_rect_around (p, 0)).most;
}

gboolean
ww_fog_covers (const WwFog *fog, WwRect bounds, WwRect rect)
{
  return ww_fog_get_range (fog, bounds, rect).most == WW_CELL_HIDDEN;
}

gboolean
ww_fog_is_explored_within (const WwFog *fog, WwRect bounds, WwPoint centre, float radius)
{
  return find_range (fog, bounds, ww_rect_around (centre, radius), radius).most == WW_CELL_EXPLORED;
}

WwCellFog
ww_map_get_cell_fog (const WwMap *map, const WwGridCell *cell)
{
  g_return_val_if_fail (map != NULL && cell != NULL, WW_CELL_HIDDEN);

  return ww_fog_get_at (map->fog, ww_map_get_bounds (map), cell->centre);
}
