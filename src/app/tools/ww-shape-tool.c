#include "app/tools/ww-shape-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-grip.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/tools/ww-zone-brush.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-polygon.h"

/* These are in widget units. */
#define SAME_POINT 7.f
#define HAND_SHAKE 2.5f

struct _WwShapeTool {
  WwTool parent_instance;

  GtkDropDown *kind;
  GtkCheckButton *smooth;
  GtkLabel *hint;

  WwGrip grip;
  GArray *points;             /* so far */
  GArray *stroke;             /* of the press that is under way */
  gboolean has_just_finished; /* so the double click that did it must not remove a point */
};

G_DEFINE_FINAL_TYPE (WwShapeTool, ww_shape_tool, WW_TYPE_TOOL)

/* With the points so far, and then @more. */
static WwShape *
new_shape (WwShapeTool *self, const WwPoint *more, guint n_more)
{
  WwShape *shape = ww_shape_new (gtk_drop_down_get_selected (self->kind));
  g_autoptr (GArray) points = g_array_append_vals (g_array_copy (self->points), more, n_more);

  shape->smooth = gtk_check_button_get_active (self->smooth);
  ww_shape_set_points (shape, (const WwPoint *) points->data, (int) points->len);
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

/* @stroke is the drag that drew all of it, or NULL. */
static void
finish (WwShapeTool *self, gboolean closed, const GArray *stroke)
{
  WwTool *tool = WW_TOOL (self);
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (WwShape) shape = new_shape (self, NULL, 0);

  shape->closed |= closed;
  if (stroke != NULL)
    ww_shape_hug_line (shape, (const WwPoint *) stroke->data, (int) stroke->len,
                       ww_tool_measure (tool, 2 * HAND_SHAKE));
  if (shape->kind == WW_SHAPE_JOURNEY)
    add_stops (shape, map);

  int id = ww_edit_add_shape (map, shape);

  /* More points can still be added to one that has too few. */
  if (id == WW_NONE)
    return;
  g_array_set_size (self->points, 0);
  self->has_just_finished = TRUE;
  ww_session_commit (session, map, _ ("Draw Line or Area"), NULL);
  ww_tool_name_added (tool, WW_TABLE_SHAPES, id);
}

static gboolean
is_near_point (WwShapeTool *self, guint index, WwPoint p)
{
  return index < self->points->len &&
         ww_point_distance (g_array_index (self->points, WwPoint, index), p) <
             ww_tool_measure (WW_TOOL (self), SAME_POINT);
}

/* A second click on the last point ends the shape, and one on the first closes it. */
static void
add_click (WwShapeTool *self, WwPoint p)
{
  p = ww_tool_snap_to_location (WW_TOOL (self), p);
  if (is_near_point (self, self->points->len - 1, p))
    finish (self, FALSE, NULL);
  else if (self->points->len > 2 && is_near_point (self, 0, p))
    finish (self, TRUE, NULL);
  else
    g_array_append_val (self->points, p);
}

/* A drag by itself is the whole shape. After clicks, it is one more stretch. */
static void
add_stroke (WwShapeTool *self)
{
  WwTool *tool = WW_TOOL (self);
  g_autoptr (GArray) kept =
      ww_line_simplify ((const WwPoint *) self->stroke->data, (int) self->stroke->len,
                        ww_tool_measure (tool, HAND_SHAKE));
  WwPoint *first = (WwPoint *) kept->data, *last = first + kept->len - 1;
  gboolean is_whole = self->points->len == 0;

  *first = ww_tool_snap_to_location (tool, *first);
  *last = ww_tool_snap_to_location (tool, *last);

  gboolean is_loop = is_whole && kept->len > 3 &&
                     ww_point_distance (*first, *last) < 2 * ww_tool_measure (tool, SAME_POINT);

  g_array_append_vals (self->points, first, kept->len - is_loop);
  if (is_whole)
    finish (self, is_loop, self->stroke);
}

static gboolean
paints_cells (WwShapeTool *self)
{
  return gtk_drop_down_get_selected (self->kind) == WW_SHAPE_ZONE && self->points->len == 0 &&
         ww_map_snaps_to_grid (ww_session_get_map (ww_tool_get_session (WW_TOOL (self))));
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  self->has_just_finished = FALSE;
  if (self->points->len > 0 || paints_cells (self) || !ww_grip_press (&self->grip, tool, p))
    g_array_append_val (self->stroke, p);
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  if (!ww_grip_drag (&self->grip, tool, p))
    g_array_append_val (self->stroke, p);
}

static gboolean
has_moved (WwShapeTool *self)
{
  const WwPoint *points = (const WwPoint *) self->stroke->data;

  for (guint i = 1; i < self->stroke->len; i++)
    if (ww_point_distance (points[0], points[i]) > ww_tool_measure (WW_TOOL (self), SAME_POINT))
      return TRUE;
  return FALSE;
}

static void
release (WwTool *tool)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  if (ww_grip_release (&self->grip, tool))
    return;
  if (paints_cells (self))
    ww_zone_brush_commit (tool, self->stroke);
  else if (has_moved (self))
    add_stroke (self);
  else
    add_click (self, g_array_index (self->stroke, WwPoint, 0));
  g_array_set_size (self->stroke, 0);
}

static void
double_click (WwTool *tool, WwPoint p)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  if (!self->has_just_finished && !paints_cells (self) && self->points->len == 0 &&
      self->stroke->len == 0)
    ww_grip_double_click (tool, p);
}

static void
cancel (WwTool *tool)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);

  ww_grip_cancel (&self->grip, tool);
  g_array_set_size (self->points, 0);
  g_array_set_size (self->stroke, 0);
  gtk_widget_queue_draw (ww_tool_get_view (tool));
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwShapeTool *self = WW_SHAPE_TOOL (tool);
  WwPoint pointer;

  if (paints_cells (self)) {
    ww_zone_brush_draw (tool, self->stroke, snapshot);
    return;
  }
  if (self->points->len == 0 && self->stroke->len == 0) {
    ww_grip_draw (&self->grip, tool, snapshot);
    return;
  }

  g_autoptr (WwShape) shape =
      self->stroke->len > 0
          ? new_shape (self, (const WwPoint *) self->stroke->data, self->stroke->len)
          : new_shape (self, &pointer, ww_tool_get_pointer (tool, &pointer) ? 1 : 0);
  g_autoptr (GArray) line = ww_shape_trace (shape);
  g_autoptr (WwPath) path = ww_path_new ();

  ww_path_add_figure (path, (const WwPoint *) line->data, (int) line->len, FALSE);
  for (guint i = 0; i < self->points->len; i++)
    ww_path_add_circle (path, g_array_index (self->points, WwPoint, i), ww_tool_measure (tool, 3));
  ww_tool_outline (tool, snapshot, path);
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
          ? _ ("Drag over cells. Beside the selected zone they join it, and with Shift they leave "
               "it.")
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
  g_array_unref (WW_SHAPE_TOOL (object)->points);
  g_array_unref (WW_SHAPE_TOOL (object)->stroke);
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
  self->points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  self->stroke = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->kind, &ww_shape_choices, 0, WW_SHAPE_JOURNEY);
}
