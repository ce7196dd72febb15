#include "app/tools/ww-road-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-grid-sets.h"

#define POINT_SPACING 9 /* widget units; closer points would keep the shake of the hand */

struct _WwRoadTool {
  WwTool parent_instance;

  GtkDropDown *kind;
  GArray *points; /* the last follows the pointer */
};

G_DEFINE_FINAL_TYPE (WwRoadTool, ww_road_tool, WW_TYPE_TOOL)

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwPoint start = ww_tool_snap_to_location (tool, p);

  g_array_append_vals (WW_ROAD_TOOL (tool)->points, (WwPoint[]){ start, start }, 2);
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  GArray *points = WW_ROAD_TOOL (tool)->points;
  WwPoint *last = &g_array_index (points, WwPoint, points->len - 1);

  if (ww_point_distance (last[-1], *last) > ww_tool_measure (tool, POINT_SPACING))
    g_array_append_val (points, p);
  else
    *last = p;
}

static void
cancel (WwTool *tool)
{
  g_array_set_size (WW_ROAD_TOOL (tool)->points, 0);
}

/* The points of the road as it would be now. It has fewer than two if the drag is too short. */
static GArray *
trace_road (WwTool *tool)
{
  const GArray *dragged = WW_ROAD_TOOL (tool)->points;
  const WwGrid *grid = ww_tool_get_snap_grid (tool);

  if (grid == NULL || dragged->len == 0)
    return g_array_copy ((GArray *) dragged);

  g_autoptr (GArray) way =
      ww_grid_find_way (grid, (const WwPoint *) dragged->data, (int) dragged->len);

  return ww_trace_road_through (ww_tool_get_map (tool), grid, way);
}

static void
release (WwTool *tool)
{
  WwRoadTool *self = WW_ROAD_TOOL (tool);
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  WwPoint *end = &g_array_index (self->points, WwPoint, self->points->len - 1);

  *end = ww_tool_snap_to_location (tool, *end);

  g_autoptr (GArray) road = trace_road (tool);
  const WwPoint *points = (const WwPoint *) road->data;
  int count = (int) road->len;

  if (count > 2 || (count == 2 && ww_point_distance (points[0], points[1]) >
                                      ww_tool_measure (tool, POINT_SPACING))) {
    int id = ww_edit_add_road (map, gtk_drop_down_get_selected (self->kind), points, count);

    ww_tool_show_layer (map, WW_LAYER_ROADS);
    ww_session_commit (session, map, _ ("Draw Road"), NULL);
    ww_tool_name_added (tool, WW_TABLE_ROADS, id);
  }
  cancel (tool);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  g_autoptr (GArray) points = trace_road (tool);
  g_autoptr (WwPath) path = ww_path_new ();

  ww_tool_outline_pointed_cell (tool, snapshot);
  ww_path_add_figure (path, (const WwPoint *) points->data, (int) points->len, FALSE);
  ww_overlay_draw_path (ww_tool_get_camera (tool), snapshot, path, (WwInk){ 0xffffff, 1 }, 1.5f,
                        TRUE);
}

static void
ww_road_tool_finalize (GObject *object)
{
  g_array_unref (WW_ROAD_TOOL (object)->points);
  G_OBJECT_CLASS (ww_road_tool_parent_class)->finalize (object);
}

static void
ww_road_tool_class_init (WwRoadToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_road_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->follows_pointer = TRUE;
  tool_class->attach = ww_tool_add_snap_button;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  tool_class->needs = WW_CAPABILITY_FREE_PLACEMENT;
  WW_TEMPLATE (klass, "road-tool");
  WW_CHILD (klass, WwRoadTool, kind);
}

static void
ww_road_tool_init (WwRoadTool *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->kind, &ww_road_choices, 0, WW_N_ROAD_KINDS - 1);
}
