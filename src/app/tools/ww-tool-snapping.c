#include "app/tools/ww-tool-snapping.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "edit/ww-snapping.h"
#include "edit/ww-structure-outlines.h"
#include "geometry/ww-grid-sets.h"
#include "model/ww-plan.h"

#define TINT 0.3f

void
ww_tool_add_snap_button (WwTool *self)
{
  g_return_if_fail (WW_IS_TOOL (self));

  GtkWidget *button = gtk_check_button_new_with_label (_ ("Snap to Grid"));

  gtk_widget_set_tooltip_text (button, _ ("Work on whole cells of the grid"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.snap");
  g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_prepend (GTK_BOX (self), button);
}

const WwGrid *
ww_tool_get_snap_grid (WwTool *self)
{
  g_return_val_if_fail (WW_IS_TOOL (self), NULL);

  const WwMap *map = ww_tool_get_map (self);
  const WwScene *scene = ww_canvas_get_scene (ww_tool_get_canvas (self));

  /* For a moment after a change, the scene still has the last grid. */
  if (scene == NULL || !ww_map_snaps_to_grid (map) || scene->map->info->id != map->info->id ||
      !ww_record_equal (scene->map->grid, map->grid))
    return NULL;
  return scene->grid;
}

gboolean
ww_tool_snap_place (WwTool *self, WwLocationKind kind, WwPoint *p)
{
  g_return_val_if_fail (WW_IS_TOOL (self) && p != NULL, FALSE);

  const WwGrid *grid = ww_tool_get_snap_grid (self);
  WwGridCell cell;

  if (grid == NULL || kind == WW_LOCATION_LABEL || !ww_grid_find (grid, *p, &cell))
    return TRUE;
  return ww_find_cell_middle (ww_tool_get_map (self), grid, &cell, p) || kind >= WW_LOCATION_PLACE;
}

/* In a dungeon, the share of a square by which the selection moves; or 0 if it moves freely. */
static float
choose_step (const WwMap *map, const GArray *selection)
{
  float step = 0;

  WW_FOR_EACH_REF (ref, selection) {
    const WwShape *shape = ref->table == WW_TABLE_SHAPES ? ww_map_find_entity (map, *ref) : NULL;

    if (shape != NULL && ww_map_has_rooms (map) && shape->kind >= WW_SHAPE_ROOM)
      step = ww_max (
          step, ww_shape_kind_is_floor (shape->kind) || shape->kind == WW_SHAPE_STAIRS ? 1 : 0.5f);
  }
  return step;
}

WwPoint
ww_tool_snap_shift (WwTool *self, WwPoint from, WwPoint to)
{
  g_return_val_if_fail (WW_IS_TOOL (self), to);

  WwViewer *viewer = ww_tool_get_viewer (self);
  const WwLocation *location = ww_viewer_get_selected_in (viewer, WW_TABLE_LOCATIONS);
  float step = choose_step (ww_tool_get_map (self), ww_viewer_get_selection_set (viewer));

  if (step > 0)
    return ww_snap_to_squares (ww_point_between (from, to), step);
  if (ww_tool_get_snap_grid (self) != NULL && location != NULL &&
      location->kind != WW_LOCATION_LABEL) {
    from = ww_location_point (location);
    if (!ww_tool_snap_place (self, location->kind, &to))
      to = from;
  }
  return (WwPoint){ to.x - from.x, to.y - from.y };
}

void
ww_tool_outline_pointed_cell (WwTool *self, GtkSnapshot *snapshot)
{
  g_return_if_fail (WW_IS_TOOL (self));

  const WwGrid *grid = ww_tool_get_snap_grid (self);
  g_autoptr (WwPath) path = ww_path_new ();
  WwGridCell cell;
  WwPoint pointer;

  if (grid == NULL || !ww_tool_get_pointer (self, &pointer) || !ww_grid_find (grid, pointer, &cell))
    return;
  ww_path_add_figure (path, cell.corners, cell.n_corners, TRUE);
  ww_tool_outline (self, snapshot, path);
}

static void
fill_cells (WwTool *self, GtkSnapshot *snapshot, const GArray *numbers, WwInk ink)
{
  g_autoptr (WwPath) path = ww_path_new ();
  WwRect bounds = WW_RECT_EMPTY;
  WwGridCell cell;

  for (guint i = 0; i < numbers->len; i++) {
    ww_grid_get_cell (ww_tool_get_snap_grid (self), g_array_index (numbers, int, i), &cell);
    ww_path_add_figure (path, cell.corners, cell.n_corners, TRUE);
    for (int corner = 0; corner < cell.n_corners; corner++)
      bounds = ww_rect_include (bounds, cell.corners[corner]);
  }

  g_autoptr (WwPainter) painter =
      ww_overlay_begin_painting (ww_tool_get_camera (self), snapshot, bounds);

  if (painter != NULL)
    painter->klass->fill (painter, path, ink);
}

void
ww_tool_tint_cells (WwTool *self, GtkSnapshot *snapshot, const GArray *numbers, WwColor color)
{
  g_return_if_fail (WW_IS_TOOL (self) && numbers != NULL);

  const WwGrid *grid = ww_tool_get_snap_grid (self);

  if (grid == NULL || numbers->len == 0)
    return;

  g_autofree guint8 *marked = ww_grid_mark (grid, numbers);
  g_autoptr (GArray) distinct = ww_grid_list_marked (grid, marked);
  g_autoptr (GArray) sides = ww_grid_list_outer_sides (grid, distinct);
  g_autoptr (WwPath) path = ww_path_new ();

  fill_cells (self, snapshot, distinct, (WwInk){ color, TINT });
  for (guint i = 0; i < sides->len; i += 2)
    ww_path_add_figure (path, &g_array_index (sides, WwPoint, i), 2, FALSE);
  ww_tool_outline (self, snapshot, path);
}

void
ww_session_report_moved_ashore (WwSession *session, const WwMap *before)
{
  g_return_if_fail (WW_IS_SESSION (session) && before != NULL);

  g_autofree char *moves = ww_describe_moves_ashore (ww_session_get_map (session), before);

  if (moves != NULL)
    ww_session_notify (session, "%s", moves);
}
