#include "app/tools/ww-brush-tool.h"

#include <glib/gi18n.h>

#include "app/tools/ww-tool-helpers.h"
#include "app/tools/ww-tool-snapping.h"
#include "edit/ww-cell-paint.h"
#include "edit/ww-snapping.h"
#include "geometry/ww-polygon.h"

#define POINT_SPACING 0.15f /* of the radius */
#define TRAIL_OVERLAP 4     /* points, as the blocks of a preview arrive a little after it */
#define PEN_SPACING 4       /* widget units */
#define PEN_RADIUS 3
#define LEAST_LASSO 8.f /* pixels; the side of the least square that a lasso can mean */

typedef struct {
  WwStroke stroke; /* that is under way */
  WwColor color;
  WwStrokeShape shape;
  gboolean snaps;
  GArray *cells; /* the numbers that a snapped stroke has taken so far, or NULL */
  GSimpleActionGroup *actions;
  GArray *points;
  /* How many of the points the preview on screen has, and how many the one being made has. */
  guint n_shown, n_coming;
  WwPoint pointer; /* while dragging */
} WwBrushToolPrivate;

static const char *const shape_ids[] = {
  [WW_STROKE_LINE] = "line", [WW_STROKE_POLYGON] = "polygon", [WW_STROKE_FILL] = "fill"
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WwBrushTool, ww_brush_tool, WW_TYPE_TOOL)

static WwBrushToolPrivate *
get_private (gpointer tool)
{
  return ww_brush_tool_get_instance_private (tool);
}

static gboolean
is_pen (WwTool *tool)
{
  WwBrushToolClass *klass = WW_BRUSH_TOOL_GET_CLASS (tool);

  return get_private (tool)->shape != WW_STROKE_LINE || get_private (tool)->snaps ||
         (klass->is_pen != NULL && klass->is_pen (WW_BRUSH_TOOL (tool)));
}

WwStrokeShape
ww_brush_tool_get_shape (WwBrushTool *self)
{
  g_return_val_if_fail (WW_IS_BRUSH_TOOL (self), WW_STROKE_LINE);

  return get_private (self)->shape;
}

gboolean
ww_brush_tool_snaps (WwBrushTool *self)
{
  g_return_val_if_fail (WW_IS_BRUSH_TOOL (self), FALSE);

  return get_private (self)->snaps;
}

void
ww_brush_tool_set_shape (WwBrushTool *self, WwStrokeShape shape)
{
  g_return_if_fail (WW_IS_BRUSH_TOOL (self));

  g_action_group_change_action_state (G_ACTION_GROUP (get_private (self)->actions), "shape",
                                      g_variant_new_string (shape_ids[shape]));
}

static void
change_shape (GSimpleAction *action, GVariant *id, gpointer self)
{
  for (WwStrokeShape shape = 0; shape < G_N_ELEMENTS (shape_ids); shape++) {
    if (g_str_equal (g_variant_get_string (id, NULL), shape_ids[shape])) {
      get_private (self)->shape = shape;
      g_simple_action_set_state (action, id);
      WW_BRUSH_TOOL_GET_CLASS (self)->shape_changed (self);
    }
  }
}

static float
get_radius (WwTool *tool)
{
  return (float) gtk_adjustment_get_value (WW_TOOL_GET_CLASS (tool)->get_radius (tool));
}

static WwMap *
apply_stroke (const WwMap *map, gpointer stroke, WwJob *job, GError **error)
{
  return ww_map_get_terrain (map) != NULL ? ww_stroke_apply (stroke, map) : ww_map_copy (map);
}

/* The stroke and its points are allocated as one block, so g_free() frees both. */
static WwStroke *
copy_stroke (WwTool *tool)
{
  const WwBrushToolPrivate *priv = get_private (tool);
  int count = (int) priv->points->len;
  WwStroke *stroke = g_malloc (sizeof *stroke + (count + 1) * sizeof (WwPoint));
  WwPoint *points = memcpy (stroke + 1, priv->points->data, count * sizeof *points);

  points[count] = priv->pointer;
  *stroke = priv->stroke;
  stroke->radius = get_radius (tool);
  stroke->points = points;
  stroke->n_points = count + 1;
  return stroke;
}

/* Returns whether they are other cells than before. Only then is a new preview worth making. */
static gboolean
take_cells (WwTool *tool)
{
  WwBrushToolPrivate *priv = get_private (tool);
  const WwMap *map = ww_tool_get_map (tool);
  const WwGrid *grid = ww_tool_get_snap_grid (tool);
  g_autofree WwStroke *stroke = copy_stroke (tool);

  if (grid == NULL || (priv->cells != NULL && stroke->shape == WW_STROKE_FILL))
    return FALSE;

  g_autoptr (GArray) before = priv->cells;

  priv->cells = ww_stroke_list_cells (stroke, map, grid);
  return before == NULL || before->len != priv->cells->len ||
         (before->len > 0 &&
          memcmp (before->data, priv->cells->data, before->len * sizeof (int)) != 0);
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwBrushToolPrivate *priv = get_private (tool);
  float spacing =
      is_pen (tool) ? ww_tool_measure (tool, PEN_SPACING) : POINT_SPACING * get_radius (tool);

  priv->pointer = p;
  if (priv->points->len == 0 ||
      ww_point_distance (g_array_index (priv->points, WwPoint, priv->points->len - 1), p) >=
          spacing) {
    g_array_append_val (priv->points, p);
    if (!priv->stroke.snap || take_cells (tool))
      ww_session_preview (ww_tool_get_session (tool), apply_stroke, copy_stroke (tool), g_free);
  }
}

static void
on_preview_shown (WwTool *tool)
{
  WwBrushToolPrivate *priv = get_private (tool);

  priv->n_shown = priv->n_coming;
  priv->n_coming = priv->points->len;
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwBrushToolPrivate *priv = get_private (tool);
  WwSession *session = ww_tool_get_session (tool);
  const WwGrid *grid = ww_tool_get_snap_grid (tool);

  if (ww_map_get_terrain (ww_session_get_map (session)) == NULL) {
    ww_session_notify (
        session,
        _ ("There is no land to paint. Choose “Generate Terrain” on the World page first"));
    return FALSE;
  }
  if (grid != NULL && !ww_grid_is_paintable (grid, ww_session_get_map (session))) {
    gtk_widget_activate_action (GTK_WIDGET (tool), "win.offer-detail", "(dd)", (double) p.x,
                                (double) p.y);
    return FALSE;
  }
  if (!WW_BRUSH_TOOL_GET_CLASS (tool)->begin_stroke (WW_BRUSH_TOOL (tool), p, &priv->stroke,
                                                     &priv->color))
    return FALSE;
  priv->stroke.shape = priv->shape;
  priv->stroke.snap = priv->snaps;
  g_clear_pointer (&priv->cells, g_array_unref);
  priv->n_shown = priv->n_coming = 0;
  drag (tool, p);
  return TRUE;
}

static void
release (WwTool *tool)
{
  WwStroke *stroke = copy_stroke (tool);

  if (stroke->shape == WW_STROKE_POLYGON &&
      fabs (ww_polygon_area (stroke->points, stroke->n_points)) <
          ww_square (ww_tool_measure (tool, LEAST_LASSO)))
    ww_session_notify (ww_tool_get_session (tool),
                       _ ("With the lasso, drag all the way round an area"));
  ww_session_run (ww_tool_get_session (tool), ww_stroke_get_label (stroke), apply_stroke, stroke,
                  g_free);
  g_array_set_size (get_private (tool)->points, 0);
  if (WW_BRUSH_TOOL_GET_CLASS (tool)->end_stroke != NULL)
    WW_BRUSH_TOOL_GET_CLASS (tool)->end_stroke (WW_BRUSH_TOOL (tool));
}

static void
cancel (WwTool *tool)
{
  if (get_private (tool)->points->len > 0)
    ww_session_drop_preview (ww_tool_get_session (tool));
  g_array_set_size (get_private (tool)->points, 0);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  const WwBrushToolPrivate *priv = get_private (tool);
  float radius = is_pen (tool) ? ww_tool_measure (tool, PEN_RADIUS) : get_radius (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  WwPoint pointer;

  if (priv->points->len > 0 && priv->cells != NULL)
    ww_tool_tint_cells (tool, snapshot, priv->cells, priv->color);
  if (priv->points->len > 0 && priv->stroke.shape == WW_STROKE_POLYGON) {
    ww_path_add_figure (path, (const WwPoint *) priv->points->data, (int) priv->points->len, TRUE);
  } else if (priv->snaps) {
    ww_tool_outline_pointed_cell (tool, snapshot);
  } else if (priv->points->len > 0 && priv->stroke.shape == WW_STROKE_FILL) {
    ww_path_add_figure (
        path, (WwPoint[]){ g_array_index (priv->points, WwPoint, 0), priv->pointer }, 2, FALSE);
  } else if (priv->points->len > 0) {
    guint first = priv->n_shown - MIN (priv->n_shown, TRAIL_OVERLAP);

    g_array_append_vals (path->points, &g_array_index (priv->points, WwPoint, first),
                         priv->points->len - first);
    ww_path_add_figure (path, &priv->pointer, 1, FALSE);
    ww_overlay_draw_path (ww_tool_get_camera (tool), snapshot, path, (WwInk){ priv->color, 0.22f },
                          2 * radius / ww_tool_measure (tool, 1), FALSE);
    ww_path_clear (path);
    ww_path_add_circle (path, priv->pointer, radius);
  } else if (ww_tool_get_pointer (tool, &pointer)) {
    ww_path_add_circle (path, pointer, radius);
  }
  ww_tool_outline (tool, snapshot, path);
}

static void
follow_snapping (WwTool *tool, WwSession *session)
{
  g_clear_pointer (&get_private (tool)->cells, g_array_unref);
  if (get_private (tool)->snaps == ww_map_snaps_to_grid (ww_session_get_map (session)))
    return;
  get_private (tool)->snaps = !get_private (tool)->snaps;
  WW_BRUSH_TOOL_GET_CLASS (tool)->shape_changed (WW_BRUSH_TOOL (tool));
}

static void
attach (WwTool *tool)
{
  ww_tool_add_snap_button (tool);
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (follow_snapping),
                           tool, G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_tool_get_session (tool), "shown", G_CALLBACK (on_preview_shown), tool,
                           G_CONNECT_SWAPPED);
}

static void
ww_brush_tool_finalize (GObject *object)
{
  g_array_unref (get_private (object)->points);
  g_clear_pointer (&get_private (object)->cells, g_array_unref);
  g_object_unref (get_private (object)->actions);
  G_OBJECT_CLASS (ww_brush_tool_parent_class)->finalize (object);
}

static void
ww_brush_tool_class_init (WwBrushToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_brush_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->follows_pointer = TRUE;
  tool_class->needs = WW_CAPABILITY_FREE_PLACEMENT;
  tool_class->attach = attach;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
}

static void
ww_brush_tool_init (WwBrushTool *self)
{
  static const GActionEntry shape = {
    .name = "shape", .parameter_type = "s", .state = "'line'", .change_state = change_shape
  };
  WwBrushToolPrivate *priv = get_private (self);

  priv->points = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  priv->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), &shape, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "stroke", G_ACTION_GROUP (priv->actions));
}
