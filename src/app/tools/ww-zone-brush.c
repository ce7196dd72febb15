#include "app/tools/ww-zone-brush.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/tools/ww-tool-snapping.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-grid-sets.h"
#include "geometry/ww-grid-steps.h"
#include "model/ww-shape.h"

static GArray *
list_cells (const WwGrid *grid, const GArray *stroke)
{
  const WwPoint *points = (const WwPoint *) stroke->data;
  GArray *numbers = ww_grid_list_along (grid, points, (int) stroke->len);

  if (numbers->len > 1 &&
      g_array_index (numbers, int, 0) == g_array_index (numbers, int, numbers->len - 1)) {
    g_autoptr (GArray) within = ww_grid_list_within (grid, points, (int) stroke->len);

    g_array_append_vals (numbers, within->data, within->len);
  }
  return numbers;
}

/* The selected zone, if any of the cells is in it or beside it; or else WW_NONE. */
static int
find_touched_zone (WwTool *tool, const WwMap *map, const WwGrid *grid, const GArray *numbers)
{
  WwEntityRef selected = ww_viewer_get_selection (ww_tool_get_viewer (tool));
  const WwShape *zone =
      selected.table == WW_TABLE_SHAPES ? ww_map_find_entity (map, selected) : NULL;

  if (zone == NULL || zone->kind != WW_SHAPE_ZONE)
    return WW_NONE;

  g_autoptr (GArray) own = ww_list_zone_cells (map, grid, selected.id);
  g_autofree guint8 *is_own = ww_grid_mark (grid, own);
  gboolean touches = FALSE;
  WwGridCell cell, next;

  for (guint i = 0; i < numbers->len && !touches; i++) {
    ww_grid_get_cell (grid, g_array_index (numbers, int, i), &cell);
    touches = is_own[cell.number];
    for (int side = 0; side < cell.n_corners; side++)
      touches |= ww_grid_get_neighbor (grid, &cell, side, &next) && is_own[next.number];
  }
  return touches ? selected.id : WW_NONE;
}

void
ww_zone_brush_commit (WwTool *tool, const GArray *stroke)
{
  g_return_if_fail (WW_IS_TOOL (tool) && stroke != NULL);

  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (WwGrid) grid = ww_map_create_grid (map, NULL);

  if (grid == NULL || stroke->len == 0)
    return;

  g_autoptr (GArray) numbers = list_cells (grid, stroke);
  int touched = find_touched_zone (tool, map, grid, numbers), id = touched;

  if ((ww_canvas_get_modifiers (ww_tool_get_canvas (tool)) & GDK_SHIFT_MASK) == 0)
    id = ww_edit_add_to_zone (map, grid, touched, numbers);
  else if (touched != WW_NONE)
    ww_edit_take_from_zone (map, grid, touched, numbers);
  if (id == WW_NONE)
    return;
  ww_session_commit (session, map, _ ("Paint Zone"), NULL);
  if (touched == WW_NONE)
    ww_tool_name_added (tool, WW_TABLE_SHAPES, id);
}

void
ww_zone_brush_draw (WwTool *tool, const GArray *stroke, GtkSnapshot *snapshot)
{
  g_return_if_fail (WW_IS_TOOL (tool) && stroke != NULL);

  const WwGrid *grid = ww_tool_get_snap_grid (tool);
  g_autoptr (GArray) numbers = grid != NULL && stroke->len > 0 ? list_cells (grid, stroke) : NULL;

  if (numbers != NULL)
    ww_tool_tint_cells (tool, snapshot, numbers, 0xffffff);
  else
    ww_tool_outline_pointed_cell (tool, snapshot);
}
