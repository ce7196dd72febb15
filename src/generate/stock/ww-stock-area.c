#include "generate/stock/ww-stock-area.h"

#include "geometry/ww-polygon.h"
#include "model/ww-entity-class.h"
#include "model/ww-region-grid.h"
#include "model/ww-shape.h"

#define CELLS_PER_SITE 5.5
#define USUAL_CELL_KM2 80.7 /* a hex of six miles */
#define FEWEST_SITES 10     /* on a map that is all land, however small */
#define MOST_SITES 200      /* Beyond this the built-in tables begin to repeat themselves. */

/* It has either an outline, or the cells that hold an id in a column. */
struct WwStockArea {
  GArray *outline;
  WwColumn column;
  int id;
};

static WwStockArea *
take_outline (GArray *outline)
{
  WwStockArea *area = g_new0 (WwStockArea, 1);

  area->outline = outline;
  return area;
}

WwStockArea *
ww_stock_area_new_rect (WwRect rect)
{
  const WwPoint corners[] = {
    { rect.x0, rect.y0 }, { rect.x1, rect.y0 }, { rect.x1, rect.y1 }, { rect.x0, rect.y1 }
  };

  return take_outline (
      ww_points_copy (corners, ww_rect_is_empty (rect) ? 0 : G_N_ELEMENTS (corners)));
}

WwStockArea *
ww_stock_area_new_cell (const WwGridCell *cell)
{
  g_return_val_if_fail (cell != NULL, NULL);

  return take_outline (ww_points_copy (cell->corners, cell->n_corners));
}

static WwStockArea *
create_cells (WwColumn column, int id)
{
  return g_memdup2 (&(WwStockArea){ .column = column, .id = id }, sizeof (WwStockArea));
}

WwStockArea *
ww_stock_area_new_entity (const WwMap *map, WwEntityRef ref)
{
  g_return_val_if_fail (map != NULL, NULL);

  gconstpointer entity =
      ref.id != WW_NONE && ref.table < WW_N_TABLES ? ww_map_find_entity (map, ref) : NULL;

  if (entity == NULL)
    return NULL;
  if (ww_table_holds_areas (ref.table))
    return create_cells (ww_table_get_column (ref.table), ref.id);
  if (ww_entity_classes[ref.table].is_natural)
    return create_cells (ww_feature_classes[((const WwFeature *) entity)->kind].column, ref.id);
  if (ref.table == WW_TABLE_REGIONS)
    return ww_stock_area_new_rect (ww_region_get_rect (map, entity));
  if (ref.table == WW_TABLE_SHAPES && ((const WwShape *) entity)->closed)
    return take_outline (ww_shape_trace (entity));
  return NULL;
}

void
ww_stock_area_free (WwStockArea *area)
{
  g_clear_pointer (&area->outline, g_array_unref);
  g_free (area);
}

/* A drowned cell remembers its owner, and is no part of that owner's land. */
static gboolean
has_cell (const WwStockArea *area, const WwTerrain *terrain, int cell)
{
  return ((const int *) terrain->cells.all[area->column])[cell] == area->id &&
         (ww_column_has_baseline (area->column) || ww_terrain_is_land (terrain, cell));
}

gboolean
ww_stock_area_contains (const WwStockArea *area, const WwMap *map, WwPoint p)
{
  g_return_val_if_fail (area != NULL && ww_map_get_terrain (map) != NULL, FALSE);

  const WwTerrain *terrain = ww_map_get_terrain (map);

  if (!ww_rect_contains (ww_map_get_bounds (map), p))
    return FALSE;
  if (area->outline == NULL)
    return has_cell (area, terrain, ww_mesh_find_cell (terrain->mesh, p));
  return ww_polygon_contains (WW_POINTS (area->outline), p);
}

WwRect
ww_stock_area_get_bounds (const WwStockArea *area, const WwMap *map)
{
  g_return_val_if_fail (area != NULL && ww_map_get_terrain (map) != NULL, WW_RECT_EMPTY);

  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwMesh *mesh = terrain->mesh;
  WwRect bounds =
      area->outline != NULL ? ww_line_get_bounds (WW_POINTS (area->outline)) : WW_RECT_EMPTY;

  for (int cell = 0; area->outline == NULL && cell < mesh->n_cells; cell++)
    if (has_cell (area, terrain, cell))
      bounds = ww_rect_union (bounds, ww_rect_around (mesh->sites[cell], mesh->spacing));
  return ww_rect_intersect (bounds, ww_map_get_bounds (map));
}

/* In square map units. */
static double
measure_land (const WwStockArea *area, const WwTerrain *terrain)
{
  const WwMesh *mesh = terrain->mesh;
  g_autofree guint8 *inside = area->outline != NULL && area->outline->len > 2
                                  ? ww_polygon_mark_cells (WW_POINTS (area->outline), mesh)
                                  : NULL;
  double land = 0;

  for (int cell = 0; cell < mesh->n_cells; cell++)
    if (ww_terrain_is_land (terrain, cell) &&
        (area->outline == NULL ? has_cell (area, terrain, cell) : inside != NULL && inside[cell]))
      land += mesh->areas[cell];
  return land;
}

int
ww_stock_area_suggest_count (const WwStockArea *area, const WwMap *map)
{
  g_return_val_if_fail (area != NULL && ww_map_get_terrain (map) != NULL, 1);

  g_autoptr (WwGrid) grid =
      ww_view_shows (map->view, WW_LAYER_GRID) ? ww_map_create_grid (map, NULL) : NULL;
  double land = measure_land (area, ww_map_get_terrain (map));
  double cell_area = USUAL_CELL_KM2 / (map->info->scale * map->info->scale);

  if (grid != NULL && ww_grid_count (grid) > 0) {
    WwGridCell cell;

    ww_grid_get_cell (grid, 1, &cell);
    cell_area = fabs (ww_polygon_area (cell.corners, cell.n_corners));
  }

  double count = MAX (land / (CELLS_PER_SITE * cell_area),
                      FEWEST_SITES * land / (map->info->width * map->info->height));

  return (int) rint (CLAMP (count, 1, MOST_SITES));
}
