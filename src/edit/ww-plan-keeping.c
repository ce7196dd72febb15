#include "edit/ww-plan-keeping.h"

#include "geometry/ww-polygon.h"
#include "model/ww-authorship.h"
#include "model/ww-plan.h"
#include "model/ww-shape.h"

static gboolean
holds (const WwShape *shape, WwPoint p)
{
  int count;
  const WwPoint *corners = ww_shape_get_points (shape, &count);

  return ww_polygon_contains (corners, count, p);
}

static gboolean
holds_any (const WwShape *shape, const GArray *points)
{
  for (guint i = 0; i < points->len; i++)
    if (holds (shape, ww_points_at (points, i)))
      return TRUE;
  return FALSE;
}

static gboolean
lies_in_any (const GPtrArray *rooms, WwPoint p)
{
  for (guint i = 0; i < rooms->len; i++)
    if (holds (rooms->pdata[i], p))
      return TRUE;
  return FALSE;
}

static gboolean
is_furnishing (const WwShape *shape)
{
  return shape->kind == WW_SHAPE_PILLARS || shape->kind == WW_SHAPE_FIXTURE ||
         shape->kind == WW_SHAPE_RUBBLE || shape->kind == WW_SHAPE_WATER;
}

/* The places of the authored locations, and of the authored furnishings. */
static GArray *
list_anchors (const WwMap *map)
{
  GArray *anchors = ww_points_new ();

  for (int row = 0; row < ww_table_count (map->locations); row++)
    if (ww_entity_is_authored (WW_TABLE_LOCATIONS, ww_table_at (map->locations, row)))
      ww_points_add (anchors, ww_location_point (ww_table_at (map->locations, row)));
  for (int row = 0; row < ww_table_count (map->shapes) && ww_map_has_rooms (map); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    if (is_furnishing (shape) && ww_entity_is_authored (WW_TABLE_SHAPES, shape))
      ww_points_add (anchors, ww_rect_centre (ww_shape_get_bounds (shape)));
  }
  return anchors;
}

void
ww_plan_drop_generated (WwMap *map)
{
  g_return_if_fail (map != NULL);

  g_autoptr (GArray) anchors = list_anchors (map);
  g_autoptr (GPtrArray) rooms = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_record_unref);
  g_autofree guint8 *shapes = g_new0 (guint8, ww_table_count (map->shapes) + 1);
  g_autofree guint8 *locations = g_new0 (guint8, ww_table_count (map->locations) + 1);

  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    shapes[row] = ww_entity_is_authored (WW_TABLE_SHAPES, shape) ||
                  ((shape->kind == WW_SHAPE_BUILDING || shape->kind == WW_SHAPE_ROOM) &&
                   holds_any (shape, anchors));
    if (shapes[row] && shape->kind == WW_SHAPE_ROOM)
      g_ptr_array_add (rooms, ww_record_ref (shape));
  }
  for (int row = 0; row < ww_table_count (map->shapes); row++) {
    const WwShape *shape = ww_table_at (map->shapes, row);

    shapes[row] |=
        is_furnishing (shape) && lies_in_any (rooms, ww_rect_centre (ww_shape_get_bounds (shape)));
  }
  for (int row = 0; row < ww_table_count (map->locations); row++) {
    const WwLocation *location = ww_table_at (map->locations, row);

    locations[row] = ww_entity_is_authored (WW_TABLE_LOCATIONS, location) ||
                     (location->number > 0 && lies_in_any (rooms, ww_location_point (location)));
  }
  ww_table_filter (ww_map_edit_table (map, WW_TABLE_SHAPES), shapes);
  ww_table_filter (ww_map_edit_table (map, WW_TABLE_LOCATIONS), locations);
}

gboolean
ww_plan_has_authored (const WwMap *map)
{
  g_return_val_if_fail (map != NULL, FALSE);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    for (int row = 0; row < ww_table_count (map->tables[kind]); row++)
      if (ww_entity_is_authored (kind, ww_table_at (map->tables[kind], row)))
        return TRUE;
  return map->info->description != NULL || map->info->secret != NULL || map->picture->data != NULL;
}
