#include "app/tools/ww-grip.h"

#include <glib/gi18n.h>

#include "app/tools/ww-label-handles.h"
#include "app/tools/ww-road-handles.h"
#include "app/tools/ww-shape-handles.h"
#include "app/tools/ww-stamp-handles.h"

#define REACH 7.f /* widget units from its middle, within which a handle is taken */

static const WwHandleListFunc sources[] = { ww_list_stamp_handles, ww_list_shape_handles,
                                            ww_list_road_handles, ww_list_label_handles };

static GArray *
list_handles (WwTool *tool)
{
  WwViewer *viewer = ww_tool_get_viewer (tool);
  const WwScene *scene = ww_canvas_get_scene (ww_tool_get_canvas (tool));
  WwEntityRef selected = ww_viewer_get_selection (viewer);
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (WwHandle));

  if (scene == NULL || scene->projection != WW_PROJECTION_FLAT ||
      ww_viewer_is_for_players (viewer) || ww_viewer_get_selection_set (viewer)->len != 1 ||
      ww_map_find_entity (scene->map, selected) == NULL)
    return handles;
  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    sources[i](tool, scene->map, selected, handles);
  return handles;
}

/* Its class is NULL if there is none at @p. */
static WwHandle
find_handle (WwTool *tool, WwPoint p)
{
  g_autoptr (GArray) handles = list_handles (tool);
  float nearest = ww_tool_measure (tool, REACH);
  WwHandle found = { 0 };

  for (guint i = 0; i < handles->len; i++) {
    const WwHandle *handle = &g_array_index (handles, WwHandle, i);

    if (ww_point_distance (handle->at, p) < nearest) {
      nearest = ww_point_distance (handle->at, p);
      found = *handle;
    }
  }
  return found;
}

static WwMap *
apply_drag (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const WwGrip *grip = data;
  WwMap *changed = ww_map_copy (map);

  if (ww_map_find_entity (map, grip->handle.entity) != NULL)
    grip->handle.klass->drag (changed, &grip->handle, grip->to);
  return changed;
}

static void
commit_click (WwTool *tool, const WwHandle *handle, void (*func) (WwMap *, const WwHandle *))
{
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (func == NULL || ww_map_find_entity (map, handle->entity) == NULL)
    return;
  func (map, handle);
  ww_session_commit (session, map, _ (handle->klass->command), NULL);
}

gboolean
ww_grip_press (WwGrip *grip, WwTool *tool, WwPoint p)
{
  g_return_val_if_fail (grip != NULL && WW_IS_TOOL (tool), FALSE);

  *grip = (WwGrip){ .handle = find_handle (tool, p), .pressed = p };
  return grip->handle.klass != NULL;
}

gboolean
ww_grip_drag (WwGrip *grip, WwTool *tool, WwPoint p)
{
  if (grip->handle.klass == NULL)
    return FALSE;
  grip->moved = TRUE;
  grip->to = (WwPoint){ grip->handle.at.x + p.x - grip->pressed.x,
                        grip->handle.at.y + p.y - grip->pressed.y };
  if (grip->handle.klass->draw == NULL)
    ww_session_preview (ww_tool_get_session (tool), apply_drag, g_memdup2 (grip, sizeof *grip),
                        g_free);
  return TRUE;
}

gboolean
ww_grip_release (WwGrip *grip, WwTool *tool)
{
  WwSession *session = ww_tool_get_session (tool);

  if (grip->handle.klass == NULL)
    return FALSE;
  if (grip->moved) {
    g_autoptr (WwMap) map = apply_drag (ww_session_get_map (session), grip, NULL, NULL);

    ww_session_drop_preview (session);
    ww_session_commit (session, map, _ (grip->handle.klass->command), NULL);
  } else {
    commit_click (tool, &grip->handle, grip->handle.klass->click);
  }
  *grip = (WwGrip){ 0 };
  return TRUE;
}

gboolean
ww_grip_cancel (WwGrip *grip, WwTool *tool)
{
  if (grip->handle.klass == NULL)
    return FALSE;
  ww_session_drop_preview (ww_tool_get_session (tool));
  *grip = (WwGrip){ 0 };
  return TRUE;
}

gboolean
ww_grip_double_click (WwTool *tool, WwPoint p)
{
  WwHandle handle = find_handle (tool, p);

  if (handle.klass != NULL)
    commit_click (tool, &handle, handle.klass->double_click);
  return handle.klass != NULL;
}

const char *
ww_grip_get_cursor (WwTool *tool, WwPoint p)
{
  return find_handle (tool, p).klass != NULL ? "grab" : NULL;
}

static void
draw_handle (WwTool *tool, GtkSnapshot *snapshot, const WwHandle *handle, WwPoint at)
{
  WwHandleLook look = handle->klass->look;
  float radius = ww_tool_measure (tool, look == WW_HANDLE_NEW ? 2.5f : 4.5f);
  g_autoptr (WwPath) path = ww_path_new ();

  if (look == WW_HANDLE_TURN) {
    ww_path_add_figure (path, (WwPoint[]){ handle->pivot, at }, 2, FALSE);
    ww_tool_outline (tool, snapshot, path);
    ww_path_clear (path);
  }

  g_autoptr (WwPainter) painter = ww_overlay_begin_painting (ww_tool_get_camera (tool), snapshot,
                                                             ww_rect_around (at, 2 * radius));

  if (painter == NULL)
    return;
  if (look == WW_HANDLE_SIZE)
    ww_path_add_rect (path, ww_rect_around (at, 0.9f * radius));
  else
    ww_path_add_circle (path, at, radius);
  painter->klass->fill (painter, path, (WwInk){ look == WW_HANDLE_TURN ? 0x8ff0a4 : 0xffffff, 1 });
  painter->klass->stroke (painter, path, (WwInk){ 0x101820, 1 }, 1.2f);
}

void
ww_grip_draw (const WwGrip *grip, WwTool *tool, GtkSnapshot *snapshot)
{
  if (grip->handle.klass != NULL && grip->moved) {
    if (grip->handle.klass->draw != NULL)
      grip->handle.klass->draw (tool, snapshot, &grip->handle, grip->to);
    draw_handle (tool, snapshot, &grip->handle, grip->to);
    return;
  }

  g_autoptr (GArray) handles = list_handles (tool);

  for (guint i = 0; i < handles->len; i++)
    draw_handle (tool, snapshot, &g_array_index (handles, WwHandle, i),
                 g_array_index (handles, WwHandle, i).at);
}
