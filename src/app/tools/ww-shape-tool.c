#include "app/tools/ww-shape-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-grip.h"
#include "app/tools/ww-sketch.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/tools/ww-zone-brush.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-snapping.h"

struct _WwShapeTool {
  WwTool parent_instance;

  GtkDropDown *kind;
  GtkCheckButton *smooth;
  GtkLabel *hint;

  WwGrip grip;
  WwSketch sketch;
  gboolean has_just_finished; /* so the double click that did it must not remove a point */
};

G_DEFINE_FINAL_TYPE (WwShapeTool, ww_shape_tool, WW_TYPE_TOOL)

static WwShape *
new_shape (WwShapeTool *self)
{
  WwShape *shape = ww_shape_new (gtk_drop_down_get_selected (self->kind));

  shape->smooth = gtk_check_button_get_active (self->smooth);
  return shape;
}

/* A journey stops at each location that it was led through. */
static void
add_stops (WwShape *journey, const WwMap *map)
{
  int count;
  const WwPoint *points = ww_shape_get_points (journey, &count);

  for (int row = 0; row < ww_table_count (map->locations); row++) {
    WwPoint place = ww_location_point (ww_table_at (map->locations, row));

    for (int i = 1; i + 1 < count; i++)
      if (ww_point_distance_squared (place, points[i]) == 0)
        ww_shape_set_stop (journey, place, TRUE);
  }
}

static void
finish (WwShapeTool *self, WwShape *shape)
{
  WwTool *tool = WW_TOOL (self);
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (shape->kind == WW_SHAPE_JOURNEY)
    add_stops (shape, map);

  int id = ww_edit_add_shape (map, shape);

  if (id == WW_NONE)
    return;
  self->has_just_finished = TRUE;
  ww_session_commit (session, map, _ ("Draw Line or Area"), NULL);
  ww_tool_name_added (tool, WW_TABLE_SHAPES, id);
}

static gboolean
paints_cells (WwShapeTool *self)
{
  return gtk_drop_down_get_selected (self->kind) == WW_SHAPE_ZONE &&
         self->sketch.points->len == 0 && ww_map_snaps_to_grid (ww_tool_get_map (WW_TOOL (self)));
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  self->has_just_finished = FALSE;
  if (self->sketch.points->len > 0 || paints_cells (self) || !ww_grip_press (&self->grip, tool, p))
    g_array_append_val (self->sketch.stroke, p);
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  if (!ww_grip_drag (&self->grip, tool, p))
    g_array_append_val (self->sketch.stroke, p);
}

static void
release (WwTool *tool)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  if (ww_grip_release (&self->grip, tool))
    return;

  g_autoptr (WwShape) shape = new_shape (self);

  if (paints_cells (self)) {
    ww_zone_brush_commit (tool, self->sketch.stroke);
    ww_sketch_reset (&self->sketch);
  } else if (ww_sketch_release (&self->sketch, tool, ww_tool_snap_to_location, shape)) {
    finish (self, shape);
  }
}

static void
double_click (WwTool *tool, WwPoint p)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  if (!self->has_just_finished && !paints_cells (self) && ww_sketch_is_empty (&self->sketch))
    ww_grip_double_click (tool, p);
}

static void
cancel (WwTool *tool)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  ww_grip_cancel (&self->grip, tool);
  ww_sketch_reset (&self->sketch);
  gtk_widget_queue_draw (ww_tool_get_view (tool));
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);
  g_autoptr (WwShape) shape = new_shape (self);

  if (paints_cells (self))
    ww_zone_brush_draw (tool, self->sketch.stroke, snapshot);
  else if (ww_sketch_is_empty (&self->sketch))
    ww_grip_draw (&self->grip, tool, snapshot);
  else
    ww_sketch_draw (&self->sketch, tool, shape, snapshot);
}

static const char *
get_cursor (WwTool *tool, WwPoint p)
{
  return paints_cells (WW_SHAPE_TOOL (tool)) ? NULL : ww_grip_get_cursor (tool, p);
}

static void
show_options (WwShapeTool *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->smooth), !paints_cells (self));
  gtk_label_set_text (
      self->hint,
      paints_cells (self)
          ? _ ("Drag over cells to make a zone. Cells that touch the selected zone join it; Shift "
               "removes them.")
          : _ ("Drag to draw freely, or click point by point and double-click the last."));
}

static void
attach (WwTool *tool)
{
  ww_tool_add_snap_button (tool);
  show_options (WW_SHAPE_TOOL (tool));
  g_signal_connect_object (WW_SHAPE_TOOL (tool)->kind, "notify::selected",
                           G_CALLBACK (show_options), tool, G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (show_options), tool,
                           G_CONNECT_SWAPPED);
}

static void
ww_shape_tool_finalize (GObject *object)
{
  ww_sketch_clear (&WW_SHAPE_TOOL (object)->sketch);
  G_OBJECT_CLASS (ww_shape_tool_parent_class)->finalize (object);
}

static void
ww_shape_tool_class_init (WwShapeToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_shape_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->follows_pointer = TRUE;
  tool_class->attach = attach;
  tool_class->get_cursor = get_cursor;
  tool_class->choose = cancel;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->double_click = double_click;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "shape-tool");
  WW_CHILD (klass, WwShapeTool, kind);
  WW_CHILD (klass, WwShapeTool, smooth);
  WW_CHILD (klass, WwShapeTool, hint);
}

static void
ww_shape_tool_init (WwShapeTool *self)
{
  ww_sketch_init (&self->sketch);
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->kind, &ww_shape_choices, 0, WW_SHAPE_JOURNEY);
}
