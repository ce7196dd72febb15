#include "edit/ww-realms.h"

#include <glib/gi18n.h>

#include "base/ww-error.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-regions.h"
#include "model/ww-authorship.h"
#include "model/ww-entity-class.h"
#include "model/ww-point-list.h"

static WwMap *
find_map (WwSnapshot *snapshot, int id)
{
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    if (ww_snapshot_at (snapshot, i)->info->id == id)
      return g_ptr_array_index (snapshot->maps, i);
  return NULL;
}

static WwSquare
choose_square (const WwMap *map, WwSquare wanted)
{
  WwPoint middle = ww_rect_centre (ww_region_grid_get_rect (map->region_grid, wanted));

  return ww_map_find_free_square (
      map, ww_map_has_square (map, wanted) ? middle : ww_rect_centre (ww_map_get_bounds (map)));
}

/* Moves one location, and has the map that it leads to listed under its new map. */
static gboolean
hand_over_location (WwSnapshot *snapshot, WwMap *from, WwMap *to, const WwLocation *location,
                    int region)
{
  double across = to->region_grid->width / from->region_grid->width,
         down = to->region_grid->height / from->region_grid->height;
  WwOffset offset = ww_location_get_offset (from, location);
  WwLocation *copy = ww_map_author_copy (to, WW_TABLE_LOCATIONS, location);
  WwMap *linked = find_map (snapshot, location->link);

  if (copy == NULL)
    return FALSE;
  copy->region = region;
  copy->radius = MIN (across * copy->radius, WW_FURTHEST);
  ww_location_set_offset (to, copy, (WwOffset){ across * offset.x, down * offset.y });
  if (linked != NULL && linked != to && linked->info->parent == from->info->id &&
      !ww_detail_has_frame (linked->detail))
    ((WwMapInfo *) ww_map_edit_part (linked, WW_PART_INFO))->parent = to->info->id;
  ww_edit_remove (from, WW_TABLE_LOCATIONS, location->entity.id);
  return TRUE;
}

WwSnapshot *
ww_edit_move_region_to_realm (const WwSnapshot *snapshot, int from, int to, int *id)
{
  g_return_val_if_fail (snapshot != NULL && id != NULL && from != to, NULL);
  g_return_val_if_fail (
      ww_snapshot_find (snapshot, from) != NULL && ww_snapshot_find (snapshot, to) != NULL, NULL);

  const WwMap *before = ww_snapshot_find (snapshot, from);
  const WwRegion *old = ww_table_find (before->regions, *id);
  g_autoptr (WwSnapshot) moved = ww_snapshot_copy (snapshot);
  WwMap *source = find_map (moved, from), *target = find_map (moved, to);

  g_return_val_if_fail (old != NULL, NULL);

  gboolean was_empty = ww_map_is_empty (target);
  WwSquare square = choose_square (target, ww_region_get_square (old));
  WwRegion *region = ww_map_author_copy (target, WW_TABLE_REGIONS, old);

  if (region == NULL)
    return NULL;
  region->column = square.column;
  region->row = square.row;
  region->entity.label_moved = FALSE;

  int new_id = region->entity.id;

  for (int row = 0; row < ww_table_count (before->locations); row++) {
    const WwLocation *location = ww_table_at (before->locations, row);

    if (location->region == *id && !hand_over_location (moved, source, target, location, new_id))
      return NULL;
  }
  if (!ww_map_fit_chart (target, was_empty))
    return NULL;
  ww_edit_adopt_assets (target, before);
  ww_edit_remove_region (source, *id);
  *id = new_id;
  return g_steal_pointer (&moved);
}

double
ww_snapshot_get_region_size (const WwSnapshot *snapshot)
{
  g_return_val_if_fail (snapshot != NULL, 0);

  double first = 0;

  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i);

    if (map->region_grid->region_size > 0)
      return map->region_grid->region_size;
    if (first == 0 && ww_table_count (map->regions) > 0)
      first = map->region_grid->width;
  }
  return first;
}

typedef struct {
  const WwRegionGrid *before, *after;
} Regridding;

/* Where @p goes if it keeps its distance from the centre of its square. */
static WwPoint
follow_square (WwPoint p, gconstpointer data)
{
  const Regridding *grids = data;
  WwSquare square = ww_region_grid_find_square (grids->before, p);
  WwPoint then = ww_rect_centre (ww_region_grid_get_rect (grids->before, square)),
          now = ww_rect_centre (ww_region_grid_get_rect (grids->after, square));

  return (WwPoint){ p.x + now.x - then.x, p.y + now.y - then.y };
}

/* Everything goes with its square, so that it stays with the locations there. */
static void
carry_entities (WwMap *map, const WwMap *before, WwTableKind kind)
{
  Regridding grids = { .before = before->region_grid, .after = map->region_grid };

  for (int row = 0; row < ww_table_count (before->tables[kind]); row++) {
    const WwEntity *old = ww_table_at (before->tables[kind], row);
    WwRect bounds = ww_entity_get_bounds (before, kind, old);

    if (ww_rect_is_empty (bounds))
      continue;

    WwPoint then = ww_rect_centre (bounds), now = follow_square (then, &grids);
    gpointer entity = ww_map_edit_entity (map, kind, old->id);

    if (kind == WW_TABLE_ROADS)
      ww_point_list_transform (&((WwRoad *) entity)->points, follow_square, &grids);
    else
      ww_entity_classes[kind].translate (entity, now.x - then.x, now.y - then.y);
  }
}

/* For each region by row, the factor that makes all of its locations fit into @size, if they fitted
 * before. One factor for all keeps their arrangement. The caller frees it. */
static double *
find_factors (const WwMap *map, double size)
{
  double *factors = g_new (double, ww_table_count (map->regions) + 1);

  for (int row = 0; row < ww_table_count (map->regions); row++)
    factors[row] = 1;
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);
    WwRegionCircle circle = { ww_location_get_offset (map, location), location->radius };
    int region = ww_table_index (map->regions, location->region);

    if (region != WW_NONE && ww_region_circle_fits (circle, map->region_grid->width) &&
        !ww_region_circle_fits (circle, size))
      factors[region] = size / map->region_grid->width;
  }
  return factors;
}

static void
carry_locations (WwMap *map, const WwMap *before)
{
  g_autofree double *factors = find_factors (before, map->region_grid->width);

  for (int row = 0; row < ww_table_count (before->locations); row++) {
    const WwLocation *old = ww_table_at (before->locations, row);
    int region = ww_table_index (before->regions, old->region);

    if (region == WW_NONE)
      continue;

    WwLocation *location = ww_map_edit_entity (map, WW_TABLE_LOCATIONS, old->entity.id);
    WwOffset offset = ww_location_get_offset (before, old);

    location->radius *= factors[region];
    ww_location_set_offset (map, location,
                            (WwOffset){ factors[region] * offset.x, factors[region] * offset.y });
  }
}

static gboolean
resize_squares (WwMap *map, double size, GError **error)
{
  g_autoptr (WwMap) before = ww_map_freeze (map);
  WwRegionGrid *chart = ww_map_edit_part (map, WW_PART_REGION_GRID);
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);

  info->width = MAX (ww_round_to (info->width / chart->width, 1e6) * size, WW_SHORTEST_SIDE);
  info->height = MAX (ww_round_to (info->height / chart->height, 1e6) * size, WW_SHORTEST_SIDE);
  chart->width = chart->height = size;
  if (MAX (info->width, info->height) > WW_LONGEST_SIDE)
    return ww_fail (error, WW_ERROR_LIMIT,
                    _ ("The regions of “%s” lie further apart than the limit of %'d units"),
                    ww_map_get_title (map), WW_LONGEST_SIDE);
  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (kind != WW_TABLE_REGIONS)
      carry_entities (map, before, kind);
  for (int row = 0; row < ww_table_count (map->regions); row++)
    ((WwEntity *) ww_map_edit_entity (map, WW_TABLE_REGIONS, ww_table_id_at (map->regions, row)))
        ->label_moved = FALSE;
  carry_locations (map, before);
  return ww_map_check_grid (map, map->grid, error);
}

WwSnapshot *
ww_edit_set_region_size (const WwSnapshot *snapshot, double size, GError **error)
{
  g_return_val_if_fail (snapshot != NULL && size >= 1 && size <= WW_LONGEST_SIDE, NULL);

  g_autoptr (WwSnapshot) resized = ww_snapshot_copy (snapshot);

  for (int i = 0; i < ww_snapshot_count (resized); i++) {
    WwMap *map = g_ptr_array_index (resized->maps, i);

    if (map->region_grid->region_size == 0 && !ww_map_may_be_realm (map))
      continue;
    ((WwRegionGrid *) ww_map_edit_part (map, WW_PART_REGION_GRID))->region_size = size;
    /* A picture cannot follow the squares any more than terrain can. */
    if (ww_map_is_chart (map) && map->picture->data == NULL && !resize_squares (map, size, error))
      return NULL;
  }
  return g_steal_pointer (&resized);
}
