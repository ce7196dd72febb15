/* The functions of ww-plan-writer.h that put shapes and locations on a plan, and set its frame. */
#include "generate/plans/ww-plan-writer.h"

#include "model/ww-entity-class.h"
#include "model/ww-lore.h"

#define PARTS 10 /* of a map unit, to which positions are rounded */

WwPoint
ww_plan_round_point (WwPoint p)
{
  return (WwPoint){ (float) ww_round_to (p.x, PARTS), (float) ww_round_to (p.y, PARTS) };
}

WwShape *
ww_plan_add_shape (WwMap *map, WwShapeKind kind, const WwPoint *points, int count)
{
  WwShape *shape = ww_map_add_entity (map, WW_TABLE_SHAPES);
  g_autofree WwPoint *rounded = g_new (WwPoint, count);

  if (shape == NULL)
    return NULL;
  for (int i = 0; i < count; i++)
    rounded[i] = ww_plan_round_point (points[i]);
  shape->kind = kind;
  ww_shape_suit_kind (shape);
  ww_shape_set_points (shape, rounded, count);
  return shape;
}

WwLocation *
ww_plan_add_numbered (WwMap *map, WwPoint at)
{
  int number = ww_map_find_free_number (map);
  WwLocation *location = ww_map_add_entity (map, WW_TABLE_LOCATIONS);

  if (location == NULL)
    return NULL;
  location->number = number;
  location->x = ww_round_to (at.x, PARTS);
  location->y = ww_round_to (at.y, PARTS);
  return location;
}

void
ww_plan_set_frame (WwMap *map, float width, float height, WwPoint centre)
{
  WwMapInfo *info = ww_map_edit_part (map, WW_PART_INFO);
  WwPlan *plan = ww_map_edit_part (map, WW_PART_PLAN);
  double dx = centre.x - plan->centre_x, dy = centre.y - plan->centre_y;

  info->width = ww_clamp (width, WW_SHORTEST_SIDE, WW_LONGEST_SIDE);
  info->height = ww_clamp (height, WW_SHORTEST_SIDE, WW_LONGEST_SIDE);
  plan->entrance_x += dx;
  plan->entrance_y += dy;
  plan->centre_x = centre.x;
  plan->centre_y = centre.y;
  for (WwTableKind kind = 0; kind < WW_N_TABLES && (dx != 0 || dy != 0); kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      ww_entity_classes[kind].translate (
          ww_map_edit_entity (map, kind, ww_table_id_at (map->tables[kind], row)), dx, dy);
}

static WwPoint
round_point (WwPoint p, gconstpointer unused)
{
  return ww_plan_round_point (p);
}

void
ww_plan_finish_import (WwMap *map)
{
  ((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->origin = WW_ORIGIN_IMPORTED;
  ww_plan_limit_grid (map);
  for (int row = 0; row < ww_table_count (map->shapes); row++)
    ww_shape_transform (
        ww_map_edit_entity (map, WW_TABLE_SHAPES, ww_table_id_at (map->shapes, row)), round_point,
        NULL);
}

void
ww_plan_limit_grid (WwMap *map)
{
  if (!ww_map_check_grid (map, map->grid, NULL))
    ((WwGridSettings *) ww_map_edit_part (map, WW_PART_GRID))->size =
        MAX (map->info->width, map->info->height) / 100;
}

WwRect
ww_plan_measure_contents (const WwMap *map)
{
  WwRect bounds = WW_RECT_EMPTY;
  float x = (float) map->plan->centre_x, y = (float) map->plan->centre_y;

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      bounds = ww_rect_union (
          bounds, ww_entity_get_bounds (map, kind, ww_table_at (map->tables[kind], row)));
  bounds = ww_rect_intersect (bounds, ww_map_get_bounds (map));
  return ww_rect_is_empty (bounds)
             ? WW_RECT_EMPTY
             : (WwRect){ bounds.x0 - x, bounds.y0 - y, bounds.x1 - x, bounds.y1 - y };
}
