#include "edit/ww-snapping.h"

#include <glib/gi18n.h>

#include "base/ww-heap.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "geometry/ww-grid-sets.h"
#include "geometry/ww-grid-steps.h"
#include "geometry/ww-polygon.h"
#include "model/ww-authorship.h"

gboolean
ww_map_can_snap (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  if (ww_map_get_tiles (map) != NULL)
    return ww_view_shows (map->view, WW_LAYER_GRID);
  return ww_map_supports (map, WW_CAPABILITY_FREE_PLACEMENT) && ww_view_shows_grid (map->view);
}

gboolean
ww_map_snaps_to_grid (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  return map->grid->snap && ww_map_can_snap (map);
}

static WwPoint
snap_to_tile_middle (WwPoint p, gconstpointer data)
{
  return ww_tile_to_point (ww_point_to_tile (p));
}

static WwPoint
snap_to_tile_corner (WwPoint p, gconstpointer data)
{
  return (WwPoint){ WW_TILE_UNITS * rintf (p.x / WW_TILE_UNITS),
                    WW_TILE_UNITS * rintf (p.y / WW_TILE_UNITS) };
}

void
ww_shape_snap_to_tiles (WwShape *shape, const WwMap *map)
{
  g_return_if_fail (shape != NULL && map != NULL);

  if (ww_map_get_tiles (map) != NULL && ww_map_snaps_to_grid (map))
    ww_shape_transform (
        shape, shape->kind == WW_SHAPE_ZONE ? snap_to_tile_corner : snap_to_tile_middle, NULL);
}

static gboolean
find_middle (const WwMap *map, const WwGrid *grid, const WwCellSurvey *survey,
             const WwGridCell *cell, WwPoint *middle)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwPoint centre = *middle = ww_grid_get_inner_point (grid, cell);

  if (ww_cell_terrain_is_water (ww_cell_survey_read (survey, cell).terrain))
    return FALSE;
  if (terrain != NULL && !ww_terrain_is_land (terrain, ww_mesh_find_cell (terrain->mesh, centre)))
    *middle = ww_find_land_in_cell (terrain, cell, centre, terrain->mesh->sites, NULL);
  return TRUE;
}

gboolean
ww_find_cell_middle (const WwMap *map, const WwGrid *grid, const WwGridCell *cell, WwPoint *middle)
{
  g_return_val_if_fail (map != NULL && grid != NULL && cell != NULL, FALSE);

  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);

  return find_middle (map, grid, survey, cell, middle);
}

static const WwLocation *
find_chief_settlement (const WwMap *map, const WwGridCell *cell)
{
  const WwLocation *chief = NULL;

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    if (ww_location_is_settlement (location) && (chief == NULL || location->kind < chief->kind) &&
        ww_polygon_contains (cell->corners, cell->n_corners, ww_location_point (location)))
      chief = location;
  }
  return chief;
}

GArray *
ww_trace_road_through (const WwMap *map, const WwGrid *grid, const GArray *way)
{
  g_return_val_if_fail (map != NULL && grid != NULL && way != NULL, NULL);

  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (map, grid);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  WwGridCell cell = { 0 };

  for (guint i = 0; i < way->len; i++) {
    WwPoint last_centre = cell.centre, stop;

    ww_grid_get_cell (grid, g_array_index (way, int, i), &cell);

    const WwLocation *settlement = find_chief_settlement (map, &cell);
    /* A straight line from one stop to the next might cross the corner of a third cell. */
    WwPoint crossing = ww_point_lerp (last_centre, cell.centre, 0.5f);

    if (settlement != NULL)
      stop = ww_location_point (settlement);
    else
      find_middle (map, grid, survey, &cell, &stop);
    if (i > 0)
      g_array_append_val (points, crossing);
    g_array_append_val (points, stop);
  }
  return points;
}

/* Land in a cell that reads as land, so that a settlement there changes nothing of the cell. */
static gboolean
find_shore (const WwMap *map, const WwGrid *grid, const WwCellSurvey *survey, const guint8 *flooded,
            WwPoint from, WwPoint *shore)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwPoint *sites = terrain->mesh->sites;
  g_auto (WwHeap) nearest = { 0 };
  WwGridCell cell;
  int at;

  for (at = 0; at < terrain->mesh->n_cells; at++)
    if (ww_terrain_is_land (terrain, at))
      ww_heap_push (&nearest, ww_point_distance_squared (sites[at], from), at);
  while (ww_heap_pop (&nearest, NULL, &at)) {
    if (ww_grid_find (grid, sites[at], &cell) && !flooded[cell.number] &&
        !ww_cell_terrain_is_water (ww_cell_survey_read (survey, &cell).terrain)) {
      *shore = ww_point_lerp (sites[at], cell.centre, 0.01f);
      return TRUE;
    }
  }
  return FALSE;
}

void
ww_edit_move_ashore (WwMap *map, const WwGrid *grid, const guint8 *flooded)
{
  g_return_if_fail (ww_map_get_terrain (map) != NULL && grid != NULL && flooded != NULL);

  g_autoptr (WwMap) before = ww_map_freeze (map);
  g_autoptr (WwCellSurvey) survey = ww_cell_survey_new (before, grid);
  WwGridCell cell;
  WwPoint shore;

  for (int row = 0; row < ww_table_count (before->locations); row++) {
    const WwLocation *location = ww_table_at (before->locations, row);

    if (!ww_location_is_settlement (location) ||
        !ww_grid_find (grid, ww_location_point (location), &cell) || !flooded[cell.number])
      continue;
    if (!find_shore (before, grid, survey, flooded, ww_location_point (location), &shore))
      return;
    ww_edit_move_location (map, location->entity.id, shore);
    /* It has only made way, and is no more the user's own than it was. */
    ((WwEntity *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, location->entity.id))->authored =
        location->entity.authored;
  }
}

char *
ww_describe_moves_ashore (const WwMap *map, const WwMap *before)
{
  g_return_val_if_fail (map != NULL && before != NULL, NULL);

  int count = 0;

  for (int row = 0; map->info->id == before->info->id && row < ww_table_count (map->locations);
       row++) {
    const WwLocation *now = ww_table_at (map->locations, row);
    const WwLocation *then = ww_table_find (before->locations, now->entity.id);

    count += then != NULL && (now->x != then->x || now->y != then->y);
  }
  if (count == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%d settlement has moved to the nearest land",
                                    "%d settlements have moved to the nearest land", count),
                          count);
}

GArray *
ww_list_zone_cells (const WwMap *map, const WwGrid *grid, int id)
{
  g_return_val_if_fail (map != NULL && grid != NULL, NULL);

  const WwShape *zone = ww_table_find (map->shapes, id);

  if (zone == NULL)
    return g_array_new (FALSE, FALSE, sizeof (int));

  g_autoptr (GArray) line = ww_shape_trace (zone);

  return ww_grid_list_within (grid, (const WwPoint *) line->data, (int) line->len);
}

static void
set_zone_cells (WwShape *zone, const WwGrid *grid, const GArray *numbers)
{
  g_autoptr (GArray) outline = ww_grid_trace_outline (grid, numbers);

  zone->smooth = FALSE;
  zone->closed = TRUE;
  ww_shape_set_points (zone, (const WwPoint *) outline->data, (int) outline->len);
}

int
ww_edit_add_to_zone (WwMap *map, const WwGrid *grid, int id, const GArray *numbers)
{
  g_return_val_if_fail (map != NULL && grid != NULL && numbers != NULL, WW_NONE);

  g_autoptr (GArray) all = ww_list_zone_cells (map, grid, id);

  g_array_append_vals (all, numbers->data, numbers->len);
  if (ww_table_find (map->shapes, id) != NULL) {
    set_zone_cells (ww_map_author_entity (map, WW_TABLE_SHAPES, id), grid, all);
    return id;
  }

  g_autoptr (WwShape) zone = ww_shape_new (WW_SHAPE_ZONE);

  set_zone_cells (zone, grid, all);
  return ww_edit_add_shape (map, zone);
}

void
ww_edit_take_from_zone (WwMap *map, const WwGrid *grid, int id, const GArray *numbers)
{
  g_return_if_fail (map != NULL && ww_table_find (map->shapes, id) != NULL);

  g_autoptr (GArray) all = ww_list_zone_cells (map, grid, id);
  g_autofree guint8 *kept = ww_grid_mark (grid, all);

  for (guint i = 0; i < numbers->len; i++)
    kept[g_array_index (numbers, int, i)] = FALSE;

  g_autoptr (GArray) left = ww_grid_list_marked (grid, kept);

  if (left->len == 0)
    ww_edit_remove (map, WW_TABLE_SHAPES, id);
  else
    set_zone_cells (ww_map_author_entity (map, WW_TABLE_SHAPES, id), grid, left);
}
