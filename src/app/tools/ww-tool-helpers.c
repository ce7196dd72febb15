#include "app/tools/ww-tool-helpers.h"

#include <glib/gi18n.h>

#include "edit/ww-commands.h"

#define SNAP_DISTANCE 9 /* widget units */

WwCanvas *
ww_tool_get_canvas (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), NULL);

  return WW_CANVAS (ww_tool_get_view (self));
}

const WwCamera *
ww_tool_get_camera (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), NULL);

  return ww_canvas_get_camera (ww_tool_get_canvas (self));
}

float
ww_tool_measure (WwTool *self, float widget_units)
{
  g_return_val_if_fail (WW_IS_TOOL (self), 0);

  return widget_units / (float) ww_tool_get_camera (self)->zoom;
}

void
ww_tool_show_layer (WwMap *map, WwLayer layer)
{
  g_return_if_fail (map != NULL);

  if (!ww_view_shows (map->view, layer))
    ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), layer, TRUE);
}

gboolean
ww_tool_get_pointer (WwTool *self, WwPoint *p)
{
  g_return_val_if_fail (WW_IS_TOOL (self), FALSE);

  graphene_point_t pointer;
  gboolean inside = ww_canvas_get_pointer (ww_tool_get_canvas (self), &pointer);

  *p = ww_camera_to_map (ww_tool_get_camera (self), pointer.x, pointer.y);
  return inside;
}

void
ww_tool_outline (WwTool *self, GtkSnapshot *snapshot, const WwPath *path)
{
  g_return_if_fail (WW_IS_TOOL (self));

  ww_overlay_draw_path (ww_tool_get_camera (self), snapshot, path, (WwInk){ 0xffffff, 0.95f }, 1.2f,
                        TRUE);
}

void
ww_tool_name_added (WwTool *self, WwTableKind table, int id)
{
  g_return_if_fail (WW_IS_TOOL (self));

  ww_viewer_select (ww_tool_get_viewer (self), table, id);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.name-added", NULL);
}

void
ww_tool_add_label (WwTool *self, WwPoint p)
{
  g_return_if_fail (WW_IS_TOOL (self));

  g_autoptr (WwMap) map = ww_session_copy_map (ww_tool_get_session (self));

  if (!ww_rect_contains (ww_map_get_bounds (map), p))
    return;

  int id = ww_edit_add_location (map, WW_LOCATION_LABEL, p);

  ww_tool_show_layer (map, WW_LAYER_LABELS);
  ww_session_commit (ww_tool_get_session (self), map, _ ("Add Label"), NULL);
  ww_tool_name_added (self, WW_TABLE_LOCATIONS, id);
}

WwPoint
ww_tool_snap_to_location (WwTool *self, WwPoint p)
{
  g_return_val_if_fail (WW_IS_TOOL (self), p);

  WwCanvas *canvas = ww_tool_get_canvas (self);
  WwProbe probe;
  const WwLocation *location = ww_canvas_probe (canvas, p, &probe, NULL)
                                   ? ww_table_find (ww_canvas_get_scene (canvas)->map->locations,
                                                    probe.hits[WW_TABLE_LOCATIONS])
                                   : NULL;

  return location != NULL && ww_point_distance (ww_location_point (location), p) <
                                 ww_tool_measure (self, SNAP_DISTANCE)
             ? ww_location_point (location)
             : p;
}
