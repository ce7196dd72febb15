#include "app/tools/ww-stamp-handles.h"

#include <glib/gi18n.h>

#include "model/ww-authorship.h"
#include "model/ww-stamp.h"

#define STALK 22.f    /* widget units */
#define UPRIGHT 4     /* degrees, within which a turned stamp snaps upright */
#define SMALLEST 10.f /* widget units a side, below which handles would hide it */

static void
resize (WwMap *map, const WwHandle *handle, WwPoint to)
{
  WwStamp *stamp = ww_map_author_entity (map, WW_TABLE_STAMPS, handle->entity.id);

  stamp->size = ww_stamp_limit_size (G_SQRT2 * ww_point_distance (ww_stamp_get_point (stamp), to));
}

static void
turn (WwMap *map, const WwHandle *handle, WwPoint to)
{
  WwStamp *stamp = ww_map_author_entity (map, WW_TABLE_STAMPS, handle->entity.id);
  double angle = rint (atan2 (to.x - stamp->x, stamp->y - to.y) * 180 / G_PI);

  stamp->angle = fabs (angle) > UPRIGHT ? angle : 0;
}

void
ww_list_stamp_handles (WwTool *tool, const WwMap *map, WwEntityRef entity, GArray *handles)
{
  static const WwHandleClass sizing = { .look = WW_HANDLE_SIZE,
                                        .command = N_ ("Resize Stamp"),
                                        .drag = resize };
  static const WwHandleClass turning = { .look = WW_HANDLE_TURN,
                                         .command = N_ ("Turn Stamp"),
                                         .drag = turn };
  const WwStamp *stamp = entity.table == WW_TABLE_STAMPS ? ww_map_find_entity (map, entity) : NULL;
  WwPoint corners[4];

  if (stamp == NULL || stamp->size < ww_tool_measure (tool, SMALLEST))
    return;
  ww_stamp_get_corners (stamp, corners);
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    g_array_append_val (handles,
                        ((WwHandle){ .klass = &sizing, .entity = entity, .at = corners[i] }));

  WwHandle stalk = { .klass = &turning,
                     .entity = entity,
                     .at = ww_stamp_to_map (stamp,
                                            (WwPoint){ 0, -0.5f - ww_tool_measure (tool, STALK) /
                                                                      (float) stamp->size }),
                     .pivot = ww_stamp_to_map (stamp, (WwPoint){ 0, -0.5f }) };

  g_array_append_val (handles, stalk);
}
