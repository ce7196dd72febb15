#include "app/tools/ww-road-handles.h"

#include <glib/gi18n.h>

#include "edit/ww-following-lines.h"

#define ROOM 44.f /* widget units between handles */

/* The places in a handle's state of the points that have the handles beside it. */
enum {
  BEFORE,
  AFTER
};

static void
pull (WwMap *map, const WwHandle *handle, WwPoint to)
{
  ww_edit_pull_road (map, handle->entity.id, (int) handle->state[BEFORE], handle->index,
                     (int) handle->state[AFTER], to);
}

static const WwHandleClass point_class = { .look = WW_HANDLE_POINT,
                                           .command = N_ ("Reshape"),
                                           .drag = pull };

/* The point after @index that has the next handle. */
static int
find_next (const WwPoint *points, int count, int index, float room)
{
  for (int i = index + 1; i < count - 1; i++)
    if (ww_point_distance (points[i], points[index]) > room &&
        ww_point_distance (points[i], points[count - 1]) > room / 2)
      return i;
  return count - 1;
}

void
ww_list_road_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles)
{
  if (entity.table != WW_TABLE_ROADS)
    return;

  WwRect visible = ww_canvas_get_visible_rect (ww_tool_get_canvas (tool));
  int count;
  const WwPoint *points = ww_road_get_points (ww_map_find_entity (map, entity), &count);

  for (int i = 0, before = 0; i < count;) {
    int after = find_next (points, count, i, ww_tool_measure (tool, ROOM));
    WwHandle handle = { .klass = &point_class,
                        .entity = entity,
                        .at = points[i],
                        .index = i,
                        .state = { [BEFORE] = before, [AFTER] = after } };

    if (ww_rect_contains (visible, points[i]))
      g_array_append_val (handles, handle);
    before = i;
    i = MAX (after, i + 1);
  }
}
