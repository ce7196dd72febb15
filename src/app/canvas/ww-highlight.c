#include "app/canvas/ww-highlight.h"

#include "analyse/ww-inspect.h"
#include "app/canvas/ww-overlay.h"

#define HIGHLIGHT ((WwInk){ 0xffe066, 0.95f })

gboolean
ww_highlight_needs_tracing (const WwScene *scene, WwTableKind table)
{
  g_return_val_if_fail (scene != NULL, FALSE);

  return ww_table_holds_areas (table) && ww_map_get_terrain (scene->map) != NULL &&
         !ww_shapes_has_borders (scene->shapes, table);
}

void
ww_highlight_trace (const WwScene *scene, WwTableKind table)
{
  g_return_if_fail (scene != NULL);

  if (ww_highlight_needs_tracing (scene, table))
    ww_shapes_get_borders (scene->shapes, table);
}

static void
add_entity (const WwScene *scene, WwEntityRef selection, const WwCamera *camera, WwPath *path)
{
  WwViewport viewport = ww_camera_viewport (camera);
  WwOutlineTarget target = { .map = scene->map,
                             .shapes = scene->shapes,
                             .visible = ww_viewport_get_visible_area (&viewport, 4),
                             .least_radius = WW_LEAST_RING / (float) camera->zoom,
                             .path = path };

  if (!ww_highlight_needs_tracing (scene, selection.table))
    ww_entity_add_outline (&target, selection.table, selection.id);
}

void
ww_highlight_selection (WwViewer *viewer, const WwScene *scene, const WwCamera *camera,
                        GtkSnapshot *snapshot)
{
  g_return_if_fail (scene != NULL);

  g_autoptr (WwPath) path = ww_path_new ();
  WwGridCell cell;

  if (ww_viewer_get_cell (viewer, scene->grid, &cell))
    ww_path_add_figure (path, cell.corners, cell.n_corners, TRUE);
  else
    add_entity (scene, ww_viewer_get_selection (viewer), camera, path);
  ww_overlay_draw_path (camera, snapshot, path, HIGHLIGHT, ww_viewer_has_cell (viewer) ? 3 : 1.8f,
                        TRUE);
}
