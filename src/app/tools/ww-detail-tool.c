#include "app/tools/ww-detail-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ww-detail-frames.h"
#include "app/session/ww-session-details.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "generate/detail/ww-detail-map.h"

#define LEAST_DRAG 8.f /* widget units; anything shorter is a click */

struct _WwDetailTool {
  WwTool parent_instance;

  GtkLabel *reading;
  WwPoint start, end;
  gboolean dragging;
};

G_DEFINE_FINAL_TYPE (WwDetailTool, ww_detail_tool, WW_TYPE_TOOL)

static WwRect
get_area (WwDetailTool *self)
{
  return ww_rect_intersect (ww_rect_include (ww_rect_around (self->start, 0), self->end),
                            ww_map_get_bounds (ww_tool_get_map (WW_TOOL (self))));
}

static void
set_dragging (WwDetailTool *self, gboolean dragging)
{
  const WwMap *map = ww_tool_get_map (WW_TOOL (self));
  WwRect area = get_area (self);
  g_autofree char *size =
      dragging && !ww_rect_is_empty (area)
          ? ww_units_format_size (map->view->units, (area.x1 - area.x0) * map->info->scale,
                                  (area.y1 - area.y0) * map->info->scale)
          : NULL;

  self->dragging = dragging;
  gtk_label_set_text (self->reading, size != NULL ? size : "");
}

static void
detail (WwDetailTool *self, WwRect area)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (GError) error = NULL;

  if (!ww_check_detail_area (ww_tool_get_map (WW_TOOL (self)), area, &error)) {
    ww_session_notify (session, "%s", error->message);
    return;
  }
  ww_session_add_detail (session, area, NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tool", "s", "select");
}

static void
detail_view (WwDetailTool *self)
{
  detail (self, ww_rect_intersect (ww_canvas_get_visible_rect (ww_tool_get_canvas (WW_TOOL (self))),
                                   ww_map_get_bounds (ww_tool_get_map (WW_TOOL (self)))));
}

static gboolean
find_cell (WwTool *tool, WwPoint p, WwGridCell *cell)
{
  const WwScene *scene = ww_canvas_get_scene (ww_tool_get_canvas (tool));

  return scene->grid != NULL && ww_view_shows (scene->map->view, WW_LAYER_GRID) &&
         ww_grid_find (scene->grid, p, cell);
}

static void
click (WwTool *tool, WwPoint p)
{
  WwGridCell cell;

  if (find_cell (tool, p, &cell))
    gtk_widget_activate_action (GTK_WIDGET (tool), "win.detail-cell", "i", cell.number);
  else
    ww_session_notify (ww_tool_get_session (tool), _ ("Drag a rectangle around the area"));
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WW_DETAIL_TOOL (tool)->start = WW_DETAIL_TOOL (tool)->end = p;
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwDetailTool *self = WW_DETAIL_TOOL (tool);

  self->end = p;
  set_dragging (self, self->dragging ||
                          ww_point_distance (self->start, p) >= ww_tool_measure (tool, LEAST_DRAG));
}

static void
release (WwTool *tool)
{
  WwDetailTool *self = WW_DETAIL_TOOL (tool);
  gboolean was_dragged = self->dragging;

  set_dragging (self, FALSE);
  if (was_dragged && !ww_rect_is_empty (get_area (self)))
    detail (self, get_area (self));
  else
    click (tool, self->start);
}

static void
cancel (WwTool *tool)
{
  set_dragging (WW_DETAIL_TOOL (tool), FALSE);
}

static WwLayers
get_layers (WwTool *tool)
{
  return WW_LAYER (DETAIL_FRAMES);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwDetailTool *self = WW_DETAIL_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwGridCell cell;
  WwPoint pointer;

  if (self->dragging && !ww_rect_is_empty (get_area (self)))
    ww_canvas_draw_frame (ww_tool_get_canvas (tool), snapshot, get_area (self),
                          gtk_label_get_text (self->reading));
  else if (ww_tool_get_pointer (tool, &pointer) && find_cell (tool, pointer, &cell))
    ww_path_add_figure (path, cell.corners, cell.n_corners, TRUE);
  ww_tool_outline (tool, snapshot, path);
}

static void
ww_detail_tool_class_init (WwDetailToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  tool_class->cursor = "crosshair";
  tool_class->needs = WW_CAPABILITY_TERRAIN;
  tool_class->follows_pointer = TRUE;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->get_layers = get_layers;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "detail-tool");
  WW_CHILD (klass, WwDetailTool, reading);
  WW_CALLBACK (klass, detail_view);
}

static void
ww_detail_tool_init (WwDetailTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
