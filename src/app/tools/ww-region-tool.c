#include "app/tools/ww-region-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-regions.h"

struct _WwRegionTool {
  WwTool parent_instance;

  int held; /* a region, or WW_NONE */
  WwSquare target;
};

G_DEFINE_FINAL_TYPE (WwRegionTool, ww_region_tool, WW_TYPE_TOOL)

static const char *
get_cursor (WwTool *tool, WwPoint p)
{
  return ww_map_find_region (ww_tool_get_map (tool), p, WW_NONE) != WW_NONE ? "move" : NULL;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwSquare square = ww_region_grid_find_square (ww_tool_get_map (tool)->region_grid, p);

  if (ww_map_has_square (ww_tool_get_map (tool), square))
    WW_REGION_TOOL (tool)->target = square;
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwRegionTool *self = WW_REGION_TOOL (tool);
  WwProbe probe = { .hits[WW_TABLE_REGIONS] = WW_NONE };

  ww_canvas_probe (ww_tool_get_canvas (tool), p, &probe, NULL);
  self->held = ww_map_find_region (ww_tool_get_map (tool), p, probe.hits[WW_TABLE_REGIONS]);
  if (self->held == WW_NONE)
    return FALSE;
  self->target = ww_region_get_square (ww_table_find (ww_tool_get_map (tool)->regions, self->held));
  ww_viewer_select (ww_tool_get_viewer (tool), WW_TABLE_REGIONS, self->held);
  return TRUE;
}

static void
cancel (WwTool *tool)
{
  WW_REGION_TOOL (tool)->held = WW_NONE;
}

static void
release (WwTool *tool)
{
  WwRegionTool *self = WW_REGION_TOOL (tool);
  g_autoptr (WwMap) map = ww_map_copy (ww_tool_get_map (tool));
  const WwRegion *region = ww_table_find (map->regions, self->held);

  if (region != NULL &&
      (region->column != self->target.column || region->row != self->target.row)) {
    ww_edit_move_region (map, self->held, self->target);
    ww_session_commit (ww_tool_get_session (tool), map, _ ("Move Region"), NULL);
  }
  cancel (tool);
}

static void
click (WwTool *tool, WwPoint p)
{
  g_autoptr (WwMap) map = ww_map_copy (ww_tool_get_map (tool));
  int id = ww_edit_add_region (map, ww_region_grid_find_square (map->region_grid, p));

  if (id == WW_NONE)
    return;
  ww_tool_show_layer (map, WW_LAYER_REGIONS);
  ww_session_commit (ww_tool_get_session (tool), map, _ ("Add Region"), NULL);
  ww_tool_name_added (tool, WW_TABLE_REGIONS, id);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwRegionTool *self = WW_REGION_TOOL (tool);
  const WwMap *map = ww_tool_get_map (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint pointer;
  gboolean pointing = ww_tool_get_pointer (tool, &pointer);
  WwSquare square =
      self->held != WW_NONE ? self->target : ww_region_grid_find_square (map->region_grid, pointer);

  if (self->held != WW_NONE || (pointing && ww_map_has_square (map, square)))
    ww_path_add_rect (path, ww_region_grid_get_rect (map->region_grid, square));
  ww_tool_outline (tool, snapshot, path);
}

static void
ww_region_tool_class_init (WwRegionToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  tool_class->cursor = "cell";
  tool_class->follows_pointer = TRUE;
  tool_class->get_cursor = get_cursor;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->click = click;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  tool_class->needs = WW_CAPABILITY_FREE_PLACEMENT;
  WW_TEMPLATE (klass, "region-tool");
}

static void
ww_region_tool_init (WwRegionTool *self)
{
  self->held = WW_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
