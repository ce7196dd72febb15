#include "app/canvas/ww-highlight.h"

#define HIGHLIGHT ((WwInk){ 0xffe066, 0.95f })

static void
add_courses (const GArray *courses, int id, const WwVisibleArea *visible, WwPath *path)
{
  for (guint i = 0; i < courses->len; i++)
    if (g_array_index (courses, WwCourse, i).id == id)
      ww_curve_add_line (g_array_index (courses, WwCourse, i).curve, visible, 0, 0, path);
}

static void
add_border (const GArray *arcs, int id, const WwVisibleArea *visible, WwPath *path)
{
  for (guint i = 0; i < arcs->len; i++)
    if (g_array_index (arcs, WwArc, i).inner == id || g_array_index (arcs, WwArc, i).outer == id)
      ww_curve_add_line (g_array_index (arcs, WwArc, i).curve, visible, 0, 0, path);
}

static void
add_entity (const WwScene *scene, WwSelection selection, const WwCamera *camera, WwPath *path)
{
  gconstpointer entity = ww_table_find (scene->map->tables[selection.table], selection.id);
  const WwLocation *location = entity;
  WwViewport viewport = ww_camera_viewport (camera);
  WwVisibleArea visible = ww_viewport_get_visible_area (&viewport, 4);

  if (entity == NULL)
    return;
  if (selection.table == WW_TABLE_LOCATIONS && !location->unplaced && scene->tile_scene != NULL &&
      WW_TILE_UNITS * camera->zoom > WW_LEAST_RING)
    ww_path_add_rect (
        path, ww_tile_rect_to_map (ww_tile_rect_around (ww_location_get_tile (location), 0)));
  else if (selection.table == WW_TABLE_LOCATIONS && !location->unplaced)
    ww_path_add_circle (path, ww_location_point (location),
                        ww_max (location->kind == WW_LOCATION_SITE ? (float) location->radius : 0,
                                WW_LEAST_RING / (float) camera->zoom));
  else if (selection.table == WW_TABLE_REGIONS && !((const WwRegion *) entity)->unplaced)
    ww_path_add_rect (path, ww_shapes_get_frames (
                                scene->shapes)[ww_table_index (scene->map->regions, selection.id)]);
  else if (selection.table == WW_TABLE_ROADS)
    add_courses (ww_shapes_get_roads (scene->shapes), selection.id, &visible, path);
  else if (selection.table == WW_TABLE_RIVERS && ww_map_get_terrain (scene->map) != NULL)
    add_courses (ww_shapes_get_rivers (scene->shapes), selection.id, &visible, path);
  else if (selection.table <= WW_TABLE_ETHNICS && ww_map_get_terrain (scene->map) != NULL)
    add_border (ww_shapes_get_borders (scene->shapes, selection.table)->arcs, selection.id,
                &visible, path);
}

void
ww_highlight_selection (WwCanvas *canvas, const WwScene *scene, GtkSnapshot *snapshot)
{
  WwSession *session = ww_canvas_get_session (canvas);
  g_autoptr (WwPath) path = ww_path_new ();
  WwGridCell cell;

  if (ww_session_get_cell (session, scene->grid, &cell))
    ww_path_add_figure (path, cell.corners, cell.n_corners, TRUE);
  else
    add_entity (scene, ww_session_get_selection (session), ww_canvas_get_camera (canvas), path);
  ww_canvas_draw_path (canvas, snapshot, path, HIGHLIGHT, ww_session_has_cell (session) ? 3 : 1.8f,
                       TRUE);
}
