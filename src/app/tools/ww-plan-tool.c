#include "app/tools/ww-plan-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-plan-pieces.h"
#include "app/tools/ww-sketch.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-door-edits.h"
#include "edit/ww-structure-edits.h"
#include "edit/ww-structure-outlines.h"
#include "geometry/ww-polygon.h"
#include "model/ww-plan.h"

#define JOIN_REACH 6.f /* widget units from a street, within which a new one starts on it */

struct _WwPlanTool {
  WwTool parent_instance;

  GtkBox *chief;
  GtkMenuButton *more;
  GMenu *menu;
  GtkCheckButton *with_houses;
  GtkDropDown *door;
  GtkLabel *hint;

  GSimpleAction *choice; /* Its state is the index of the piece in hand. */
  const WwPiece *pieces, *piece;
  int n_pieces;
  WwSketch sketch;
};

G_DEFINE_FINAL_TYPE (WwPlanTool, ww_plan_tool, WW_TYPE_TOOL)

static gboolean
is_sketched (const WwPiece *piece)
{
  return piece->gesture == WW_GESTURE_LINE || piece->gesture == WW_GESTURE_AREA;
}

static const WwStructures *
get_structures (WwTool *tool)
{
  return ww_linework_get_structures (ww_canvas_get_scene (ww_tool_get_canvas (tool))->linework);
}

static WwPoint
snap (WwTool *tool, WwPoint p)
{
  WwShapeKind kind = WW_PLAN_TOOL (tool)->piece->kind;

  if (kind == WW_SHAPE_STREET || kind == WW_SHAPE_PIER)
    return ww_structures_snap_to_street (get_structures (tool), p,
                                         ww_tool_measure (tool, JOIN_REACH));
  return kind == WW_SHAPE_PILLARS ? ww_snap_to_squares (p, 0.5f) : p;
}

static GArray *
outline (WwPlanTool *self, const WwPoint *stroke, int count)
{
  WwPoint from = stroke[0], to = stroke[count - 1], spot = snap (WW_TOOL (self), to);

  switch (self->piece->gesture) {
  case WW_GESTURE_HOUSE:
    return ww_outline_block (
        from, to,
        ww_structures_find_grain (get_structures (WW_TOOL (self)), ww_point_lerp (from, to, 0.5f)));
  case WW_GESTURE_SQUARES:
    return ww_outline_squares (from, to, self->piece->kind == WW_SHAPE_ROOM ? 1 : 0.25f);
  case WW_GESTURE_OVAL:
    return ww_outline_oval (from, to);
  case WW_GESTURE_PASSAGE:
    return ww_outline_passage (stroke, count);
  default:
    return g_array_append_val (ww_points_new (), spot);
  }
}

/* What a stroke makes of a piece that is not sketched. NULL if there is no room for it. */
static WwShape *
propose (WwPlanTool *self, const WwPoint *stroke, int count)
{
  WwTool *tool = WW_TOOL (self);

  if (self->piece->gesture == WW_GESTURE_HOUSE && !ww_sketch_has_moved (&self->sketch, tool))
    return ww_structures_propose_house (get_structures (tool), stroke[0]);

  g_autoptr (GArray) points = outline (self, stroke, count);
  WwShape *shape = ww_piece_new_shape (self->piece);

  /* Stairs do not turn. */
  ww_shape_set_points (shape, (const WwPoint *) points->data,
                       shape->kind == WW_SHAPE_STAIRS ? 2 : (int) points->len);
  return shape;
}

static void
add (WwPlanTool *self, const WwShape *shape)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  int id = ww_edit_add_structure (map, shape, gtk_check_button_get_active (self->with_houses));

  if (id == WW_NONE)
    return;
  ww_session_commit (session, map, _ ("Build"), NULL);
  /* A district is nothing but its name. */
  if (shape->kind == WW_SHAPE_DISTRICT)
    ww_tool_name_added (WW_TOOL (self), WW_TABLE_SHAPES, id);
}

static void
toggle_door (WwPlanTool *self, WwPoint p)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  ww_edit_toggle_door (map, p, gtk_drop_down_get_selected (self->door));
  if (map->shapes != ww_session_get_map (session)->shapes)
    ww_session_commit (session, map, _ ("Change Door"), NULL);
  else
    ww_session_notify (session, _ ("A door needs a wall or a corridor"));
}

static void
drag (WwTool *tool, WwPoint p)
{
  ww_points_add (WW_PLAN_TOOL (tool)->sketch.stroke, p);
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  drag (tool, p);
  return TRUE;
}

static void
release (WwTool *tool)
{
  WwPlanTool *self = WW_PLAN_TOOL (tool);
  g_autoptr (WwShape) shape = NULL;

  if (self->sketch.stroke->len == 0)
    return;
  if (is_sketched (self->piece)) {
    shape = ww_piece_new_shape (self->piece);
    if (ww_sketch_release (&self->sketch, tool, snap, shape))
      add (self, shape);
    return;
  }
  if (self->piece->gesture == WW_GESTURE_DOOR) {
    toggle_door (self, ww_points_at (self->sketch.stroke, 0));
  } else {
    shape = propose (self, WW_POINTS (self->sketch.stroke));
    if (shape != NULL)
      add (self, shape);
    else
      ww_session_notify (ww_tool_get_session (tool),
                         _ ("There is no room for a house here. Drag to build one anyway"));
  }
  ww_sketch_reset (&self->sketch);
}

static void
cancel (WwTool *tool)
{
  ww_sketch_reset (&WW_PLAN_TOOL (tool)->sketch);
  gtk_widget_queue_draw (ww_tool_get_view (tool));
}

static void
add_preview (WwPath *path, const WwShape *shape)
{
  g_autoptr (GArray) line = ww_shape_trace_corners (shape);

  if (line->len == 1)
    ww_path_add_circle (path, ww_points_at (line, 0), (float) shape->breadth / 2);
  else if (shape->closed)
    ww_path_add_figure (path, WW_POINTS (line), TRUE);
  else
    ww_path_add_band (path, WW_POINTS (line), (float) shape->breadth);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwPlanTool *self = WW_PLAN_TOOL (tool);
  const GArray *stroke = self->sketch.stroke;
  g_autoptr (WwPath) path = ww_path_new ();
  g_autoptr (WwShape) shape = NULL;
  WwDoorway doorway;
  WwPoint pointer;

  if (is_sketched (self->piece)) {
    shape = ww_piece_new_shape (self->piece);
    if (!ww_sketch_is_empty (&self->sketch))
      ww_sketch_draw (&self->sketch, tool, shape, snapshot);
    return;
  }
  if (stroke->len > 0)
    pointer = ww_points_at (stroke, 0);
  else if (!ww_tool_get_pointer (tool, &pointer))
    return;
  if (self->piece->gesture != WW_GESTURE_DOOR)
    shape = stroke->len > 0 ? propose (self, WW_POINTS (stroke)) : propose (self, &pointer, 1);
  else if (ww_floors_find_doorway (ww_structures_get_floors (get_structures (tool)), pointer,
                                   &doorway))
    ww_path_add_band (path, doorway.posts, 2, 0.4f * WW_PLAN_SQUARE);
  if (shape != NULL)
    add_preview (path, shape);
  ww_tool_outline (tool, snapshot, path);
}

static void
choose_piece (WwPlanTool *self, GVariant *state)
{
  int index = g_variant_get_int32 (state);

  if (index < 0 || index >= self->n_pieces)
    return;
  self->piece = &self->pieces[index];
  g_simple_action_set_state (self->choice, state);
  gtk_menu_button_set_label (
      self->more, index < WW_N_CHIEF_PIECES ? _ ("More") : ww_piece_get_label (self->piece));
  gtk_widget_set_visible (GTK_WIDGET (self->with_houses), self->piece->kind == WW_SHAPE_STREET);
  gtk_widget_set_visible (GTK_WIDGET (self->door), self->piece->kind == WW_SHAPE_DOOR);
  gtk_label_set_text (self->hint, ww_piece_get_hint (self->piece));
  cancel (WW_TOOL (self));
}

static void
offer_pieces (WwPlanTool *self)
{
  const WwPiece *pieces =
      ww_list_pieces (ww_map_has_rooms (ww_tool_get_map (WW_TOOL (self))), &self->n_pieces);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->chief));

  if (pieces == self->pieces)
    return;
  self->pieces = pieces;
  g_menu_remove_all (self->menu);
  for (int i = 0; i < WW_N_CHIEF_PIECES; i++, button = gtk_widget_get_next_sibling (button))
    gtk_button_set_label (GTK_BUTTON (button), ww_piece_get_label (&pieces[i]));
  for (int i = WW_N_CHIEF_PIECES; i < self->n_pieces; i++) {
    g_autofree char *action = g_strdup_printf ("plan.piece(%d)", i);

    g_menu_append (self->menu, ww_piece_get_label (&pieces[i]), action);
  }
  g_action_change_state (G_ACTION (self->choice), g_variant_new_int32 (0));
}

static void
attach (WwTool *tool)
{
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (offer_pieces), tool,
                           G_CONNECT_SWAPPED);
  offer_pieces (WW_PLAN_TOOL (tool));
}

static void
ww_plan_tool_finalize (GObject *object)
{
  ww_sketch_clear (&WW_PLAN_TOOL (object)->sketch);
  g_object_unref (WW_PLAN_TOOL (object)->choice);
  G_OBJECT_CLASS (ww_plan_tool_parent_class)->finalize (object);
}

static void
ww_plan_tool_class_init (WwPlanToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ww_plan_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->needs = WW_CAPABILITY_PLAN;
  tool_class->follows_pointer = TRUE;
  tool_class->attach = attach;
  tool_class->choose = cancel;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "plan-tool");
  WW_CHILD (klass, WwPlanTool, chief);
  WW_CHILD (klass, WwPlanTool, more);
  WW_CHILD (klass, WwPlanTool, menu);
  WW_CHILD (klass, WwPlanTool, with_houses);
  WW_CHILD (klass, WwPlanTool, door);
  WW_CHILD (klass, WwPlanTool, hint);
}

static void
ww_plan_tool_init (WwPlanTool *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  ww_sketch_init (&self->sketch);
  self->choice =
      g_simple_action_new_stateful ("piece", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));
  g_signal_connect_swapped (self->choice, "change-state", G_CALLBACK (choose_piece), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->choice));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "plan", G_ACTION_GROUP (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->door, &ww_door_choices, 0, WW_N_DOOR_KINDS - 1);
  for (int i = WW_N_CHIEF_PIECES - 1; i >= 0; i--)
    gtk_box_prepend (self->chief,
                     g_object_new (GTK_TYPE_TOGGLE_BUTTON, "action-target", g_variant_new_int32 (i),
                                   "action-name", "plan.piece", NULL));
}
