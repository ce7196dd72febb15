#include "app/tools/ww-shape-handles.h"

#include <glib/gi18n.h>

#include "edit/ww-drawn-edits.h"
#include "edit/ww-structure-outlines.h"
#include "model/ww-authorship.h"

/* These are in widget units. Points that are closer together get their handles on zooming in. */
#define POINT_ROOM 9.f
#define NEW_POINT_ROOM 36.f

static void
move_point (WwMap *map, const WwHandle *handle, WwPoint to)
{
  ww_edit_move_corner (map, handle->entity.id, handle->index, to);
}

static void
insert_point (WwMap *map, const WwHandle *handle, WwPoint to)
{
  ww_edit_insert_shape_point (map, handle->entity.id, handle->index, to);
}

static void
remove_point (WwMap *map, const WwHandle *handle)
{
  ww_edit_remove_shape_point (map, handle->entity.id, handle->index);
}

static void
toggle_stop (WwMap *map, const WwHandle *handle)
{
  WwShape *shape = ww_map_author_entity (map, WW_TABLE_SHAPES, handle->entity.id);

  ww_shape_set_stop (shape, handle->at, !ww_shape_has_stop (shape, handle->at));
  ww_set_text (&shape->days, NULL);
}

static const WwHandleClass point_class = { .look = WW_HANDLE_POINT,
                                           .command = N_ ("Reshape"),
                                           .drag = move_point,
                                           .double_click = remove_point };
static const WwHandleClass waypoint_class = { .look = WW_HANDLE_POINT,
                                              .command = N_ ("Reshape"),
                                              .drag = move_point,
                                              .click = toggle_stop,
                                              .double_click = remove_point };
static const WwHandleClass stop_class = { .look = WW_HANDLE_SIZE,
                                          .command = N_ ("Reshape"),
                                          .drag = move_point,
                                          .click = toggle_stop,
                                          .double_click = remove_point };
static const WwHandleClass new_point_class = { .look = WW_HANDLE_NEW,
                                               .command = N_ ("Reshape"),
                                               .drag = insert_point };

static const WwHandleClass *
choose_class (const WwShape *shape, WwPoint p)
{
  if (shape->kind != WW_SHAPE_JOURNEY)
    return &point_class;
  return ww_shape_has_stop (shape, p) ? &stop_class : &waypoint_class;
}

void
ww_list_shape_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles)
{
  if (entity.table != WW_TABLE_SHAPES)
    return;

  const WwShape *shape = ww_map_find_entity (map, entity);
  WwRect visible = ww_canvas_get_visible_rect (ww_tool_get_canvas (tool));
  int count, last = 0;
  const WwPoint *points = ww_shape_get_points (shape, &count);

  for (int i = 0; i < count; i++) {
    WwPoint next = points[(i + 1) % count], middle = ww_shape_get_middle (shape, i);
    gboolean has_room =
        i == 0 || i == count - 1 ||
        ww_point_distance (points[last], points[i]) > ww_tool_measure (tool, POINT_ROOM);

    if (has_room && ww_rect_contains (visible, points[i])) {
      g_array_append_val (handles, ((WwHandle){ .klass = choose_class (shape, points[i]),
                                                .entity = entity,
                                                .at = points[i],
                                                .index = i }));
      last = i;
    }
    if ((i + 1 < count || shape->closed) && ww_rect_contains (visible, middle) &&
        ww_point_distance (points[i], next) > ww_tool_measure (tool, NEW_POINT_ROOM))
      g_array_append_val (
          handles,
          ((WwHandle){
              .klass = &new_point_class, .entity = entity, .at = middle, .index = i + 1 }));
  }
}
