#include "app/tools/ww-select-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-inspect.h"
#include "app/canvas/ww-detail-frames.h"
#include "app/canvas/ww-highlight.h"
#include "app/tools/ww-grip.h"
#include "app/tools/ww-river-bend.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/tools/ww-tool-snapping.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-group-edits.h"
#include "render/style/ww-markers.h"

#define RIM_TOLERANCE 5.f /* widget units */
#define RIVER_TOLERANCE 8.f

typedef enum {
  NOTHING,
  SELECTION,
  RIM,
  NAME,
  BOX,
  RIVER,
} Held;

struct _WwSelectTool {
  WwTool parent_instance;

  GtkToggleButton *banding;
  GtkLabel *hint;

  Held held;
  WwGrip grip;
  WwLabel label; /* the name that is held; its text is ours */
  WwPoint start; /* of the pointer */
  WwPoint shift;
  gboolean moved;
  gboolean was_selected; /* before the press, so that a click goes on to what lies beneath */
};

G_DEFINE_FINAL_TYPE (WwSelectTool, ww_select_tool, WW_TYPE_TOOL)

/* Returns the name at @p that can be dragged by itself. A free label or a symbol is dragged as its
 * location instead. */
static const WwLabel *
find_name (WwTool *tool, WwPoint p)
{
  const WwLabel *label = ww_canvas_pick_label (ww_tool_get_canvas (tool), p);

  if (label == NULL || label->table != WW_TABLE_LOCATIONS)
    return label;
  return label->symbol != WW_NONE && label->lettering.text != NULL &&
                 ww_point_distance (p, label->anchor) >
                     ww_tool_measure (tool, label->marker.radius + 2.5f)
             ? label
             : NULL;
}

static const WwLocation *
get_selected_site (WwTool *tool)
{
  WwViewer *viewer = ww_tool_get_viewer (tool);
  const WwLocation *location = ww_viewer_get_selected_in (viewer, WW_TABLE_LOCATIONS);

  return location != NULL && location->kind == WW_LOCATION_SITE ? location : NULL;
}

/* The rim that can be dragged is the selection's ring, which is larger than a small circle. */
static gboolean
is_on_rim (WwTool *tool, WwPoint p)
{
  const WwLocation *site = get_selected_site (tool);

  return site != NULL &&
         fabsf (ww_point_distance (p, ww_location_point (site)) -
                ww_max ((float) site->radius, ww_tool_measure (tool, WW_LEAST_RING))) <
             ww_tool_measure (tool, RIM_TOLERANCE);
}

/* The river is picked a little more readily than by a click, as it is selected already. */
static gboolean
is_on_selected_river (WwTool *tool, WwPoint p)
{
  WwEntityRef selected = ww_viewer_get_selection (ww_tool_get_viewer (tool));
  const WwScene *scene = ww_canvas_get_scene (ww_tool_get_canvas (tool));

  if (selected.table != WW_TABLE_RIVERS || scene == NULL ||
      scene->projection != WW_PROJECTION_FLAT || ww_map_get_terrain (scene->map) == NULL)
    return FALSE;

  const GArray *courses = ww_linework_get_rivers (scene->linework);

  for (guint i = 0; i < courses->len; i++) {
    const WwCourse *course = &g_array_index (courses, WwCourse, i);

    if (course->id == selected.id &&
        ww_curve_get_distance (course->curve, p) < ww_tool_measure (tool, RIVER_TOLERANCE))
      return TRUE;
  }
  return FALSE;
}

static const char *
get_cursor (WwTool *tool, WwPoint p)
{
  const WwLocation *site = get_selected_site (tool);

  if (ww_viewer_is_for_players (ww_tool_get_viewer (tool)))
    return NULL;
  if (ww_grip_get_cursor (tool, p) != NULL)
    return ww_grip_get_cursor (tool, p);
  if (is_on_rim (tool, p))
    return fabs (p.x - site->x) > fabs (p.y - site->y) ? "ew-resize" : "ns-resize";
  return ww_canvas_pick_label (ww_tool_get_canvas (tool), p) != NULL ||
                 is_on_selected_river (tool, p)
             ? "move"
             : NULL;
}

static void
let_go (WwSelectTool *self)
{
  g_free ((char *) self->label.lettering.text);
  self->label.lettering.text = NULL;
  self->held = NOTHING;
}

static gboolean
is_adding (WwTool *tool)
{
  return (ww_canvas_get_modifiers (ww_tool_get_canvas (tool)) &
          (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
}

/* All of @table that lies at @p, from the top down. */
static GArray *
list_pile (WwTool *tool, WwPoint p, WwTableKind table)
{
  WwCanvas *canvas = ww_tool_get_canvas (tool);
  GArray *pile = g_array_new (FALSE, FALSE, sizeof (WwEntityRef));
  WwProbe probe;

  if (!ww_canvas_probe (canvas, p, &probe, NULL))
    return pile;

  g_autoptr (GArray) all = ww_probe_list (ww_canvas_get_scene (canvas)->map, &probe);

  WW_FOR_EACH_REF (ref, all)
    if (ref->table == table && !ww_canvas_is_thinned_out (canvas, *ref))
      g_array_append_val (pile, *ref);
  return pile;
}

/* The index of the first in @pile that is selected, or WW_NONE. */
static int
find_selected (WwTool *tool, const GArray *pile)
{
  for (guint i = 0; i < pile->len; i++)
    if (ww_entity_set_contains (ww_viewer_get_selection_set (ww_tool_get_viewer (tool)),
                                g_array_index (pile, WwEntityRef, i)))
      return (int) i;
  return WW_NONE;
}

/* A location or a stamp can be dragged at once, and a road or a shape once it is selected. A chart
 * is all regions, so a drag on a single one of them pans. */
static gboolean
take_selection (WwSelectTool *self, WwPoint p, WwEntityRef picked)
{
  WwTool *tool = WW_TOOL (self);
  WwViewer *viewer = ww_tool_get_viewer (tool);
  const GArray *selection = ww_viewer_get_selection_set (viewer);
  g_autoptr (GArray) pile = list_pile (tool, p, picked.table);

  if (picked.id == WW_NONE || !ww_edit_may_move (ww_tool_get_map (tool), picked.table))
    return FALSE;
  self->was_selected = ww_entity_set_contains (selection, picked) ||
                       (selection->len == 1 && find_selected (tool, pile) != WW_NONE);
  if (self->was_selected)
    return picked.table != WW_TABLE_REGIONS || selection->len > 1;
  if (picked.table != WW_TABLE_LOCATIONS && picked.table != WW_TABLE_STAMPS)
    return FALSE;
  ww_viewer_select (viewer, picked.table, picked.id);
  return TRUE;
}

static Held
take_hold (WwSelectTool *self, WwPoint p)
{
  WwTool *tool = WW_TOOL (self);
  WwViewer *viewer = ww_tool_get_viewer (tool);
  const GArray *selection = ww_viewer_get_selection_set (viewer);
  WwEntityRef picked = ww_canvas_pick (ww_tool_get_canvas (tool), p);
  const WwLabel *name = find_name (tool, p);
  gboolean in_group = selection->len > 1 && ww_entity_set_contains (selection, picked);

  if (is_adding (tool) ||
      (gtk_toggle_button_get_active (self->banding) && !ww_entity_set_contains (selection, picked)))
    return BOX;
  if (ww_viewer_is_for_players (viewer))
    return NOTHING;
  if (is_on_rim (tool, p))
    return RIM;
  if (name == NULL && picked.table != WW_TABLE_LOCATIONS && is_on_selected_river (tool, p))
    return RIVER;
  if (name == NULL || in_group)
    return take_selection (self, p, picked) ? SELECTION : NOTHING;
  self->label = *name;
  self->label.lettering.text = g_strdup (name->lettering.text);
  ww_viewer_select (viewer, self->label.table, self->label.id);
  return NAME;
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  let_go (self);
  if (!is_adding (tool) && ww_grip_press (&self->grip, tool, p))
    return TRUE;
  self->start = p;
  self->moved = self->was_selected = FALSE;
  self->held = take_hold (self, p);
  return self->held != NOTHING;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  if (ww_grip_drag (&self->grip, tool, p))
    return;
  self->moved = TRUE;
  self->shift = self->held == SELECTION ? ww_tool_snap_shift (tool, self->start, p)
                                        : (WwPoint){ p.x - self->start.x, p.y - self->start.y };
  if (self->held == RIVER)
    ww_river_bend_preview (tool, self->start, p);
}

static WwPoint
get_end (WwSelectTool *self)
{
  return (WwPoint){ self->start.x + self->shift.x, self->start.y + self->shift.y };
}

static WwRect
get_box (WwSelectTool *self)
{
  return ww_rect_include (ww_rect_around (self->start, 0), get_end (self));
}

static double
get_dragged_radius (WwSelectTool *self, const WwLocation *site)
{
  return CLAMP (rint (10. * ww_point_distance (get_end (self), ww_location_point (site))) / 10, 0.1,
                1e6);
}

/* A further click on a pile of locations or regions takes the next one down. */
static void
click (WwTool *tool, WwPoint p)
{
  WwViewer *viewer = ww_tool_get_viewer (tool);
  WwEntityRef picked = ww_canvas_pick (ww_tool_get_canvas (tool), p);
  g_autoptr (GArray) selection = g_array_copy ((GArray *) ww_viewer_get_selection_set (viewer));

  if (is_adding (tool)) {
    ww_entity_set_toggle (selection, picked);
    ww_viewer_select_all (viewer, selection);
    return;
  }

  if (picked.id == WW_NONE &&
      ww_canvas_pick_decoration (ww_tool_get_canvas (tool), p) == WW_LAYER_TITLE &&
      gtk_widget_activate_action (GTK_WIDGET (tool), "win.rename-map", NULL))
    return;

  g_autoptr (GArray) pile = list_pile (tool, p, picked.table);
  int current = selection->len == 1 ? find_selected (tool, pile) : WW_NONE;

  if (current != WW_NONE &&
      (picked.table == WW_TABLE_LOCATIONS || picked.table == WW_TABLE_REGIONS))
    picked = g_array_index (pile, WwEntityRef, (current + 1) % pile->len);
  ww_viewer_select (viewer, picked.table, picked.id);
}

static void
double_click (WwTool *tool, WwPoint p)
{
  if (ww_grip_double_click (tool, p) || is_adding (tool))
    return;

  const WwLocation *location = ww_viewer_get_selected (ww_tool_get_viewer (tool));
  const WwMap *detail = ww_canvas_pick_detail (ww_tool_get_canvas (tool), p);

  if (location != NULL &&
      ww_viewer_get_selection (ww_tool_get_viewer (tool)).table == WW_TABLE_LOCATIONS &&
      location->link != WW_NONE)
    gtk_widget_activate_action (GTK_WIDGET (tool), "win.follow-link", NULL);
  else if (detail != NULL)
    gtk_widget_activate_action (GTK_WIDGET (tool), "win.map", "i", detail->info->id);
  else if (location != NULL && ww_canvas_pick_label (ww_tool_get_canvas (tool), p) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (tool), "win.rename", NULL);
}

static void
select_box (WwSelectTool *self)
{
  WwTool *tool = WW_TOOL (self);
  WwViewer *viewer = ww_tool_get_viewer (tool);
  const GArray *before = ww_viewer_get_selection_set (viewer);
  g_autoptr (GArray) boxed =
      ww_map_find_enclosed (ww_canvas_get_scene (ww_tool_get_canvas (tool))->map, get_box (self));

  /* A nation that happened to be selected would be deleted along with the towns. */
  WW_FOR_EACH_REF (ref, before)
    if (is_adding (tool) && ww_table_get_inspector (ref->table)->is_shown != NULL)
      g_array_append_val (boxed, *ref);
  ww_viewer_select_all (viewer, boxed);
}

static void
commit_drag (WwSelectTool *self)
{
  WwTool *tool = WW_TOOL (self);
  WwSession *session = ww_tool_get_session (tool);
  WwViewer *viewer = ww_tool_get_viewer (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (self->held == NAME) {
    WwLabelPose pose = ww_label_get_pose (&self->label, 1 / ww_tool_measure (tool, 1), self->shift);

    ww_edit_pose_label (map, self->label.table, self->label.id, &pose);
    ww_session_commit (session, map, _ ("Move Label"), NULL);
  } else if (self->held == SELECTION) {
    ww_edit_move_all (map, ww_viewer_get_selection_set (viewer), self->shift);
    ww_session_commit (session, map,
                       ww_viewer_get_selection (viewer).table == WW_TABLE_LOCATIONS
                           ? _ ("Move Location")
                           : _ ("Move"),
                       NULL);
  } else if (get_selected_site (tool) != NULL) {
    g_autoptr (WwLocation) site = ww_record_copy (get_selected_site (tool));

    site->radius = get_dragged_radius (self, site);
    ww_edit_set_field (map, WW_TABLE_LOCATIONS, &site->entity, "radius");
    ww_session_commit (session, map, _ ("Resize Location"), NULL);
  }
}

static void
release (WwTool *tool)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  if (ww_grip_release (&self->grip, tool))
    return;
  if (self->moved && self->held == BOX)
    select_box (self);
  else if (self->moved && self->held == RIVER)
    ww_river_bend_commit (tool, self->start, get_end (self));
  else if (self->moved && self->held != NOTHING)
    commit_drag (self);
  else if (self->held == BOX || self->was_selected)
    click (tool, self->start);
  let_go (self);
}

static void
cancel (WwTool *tool)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  if (ww_grip_cancel (&self->grip, tool))
    return;
  if (self->held == NOTHING)
    ww_viewer_deselect (ww_tool_get_viewer (tool));
  else if (self->held == RIVER)
    ww_session_drop_preview (ww_tool_get_session (tool));
  let_go (self);
}

static void
draw_name (WwSelectTool *self, GtkSnapshot *snapshot)
{
  WwLettering lettering = self->label.lettering;
  WwRect bounds = self->label.bounds;
  g_autoptr (WwPainter) painter =
      ww_overlay_begin_painting (ww_tool_get_camera (WW_TOOL (self)), snapshot,
                                 (WwRect){ bounds.x0 + self->shift.x, bounds.y0 + self->shift.y,
                                           bounds.x1 + self->shift.x, bounds.y1 + self->shift.y });

  lettering.bend.centre.x += self->shift.x;
  lettering.bend.centre.y += self->shift.y;
  if (painter != NULL)
    painter->klass->draw_text (painter, &lettering);
}

static void
draw_moved_selection (WwSelectTool *self, GtkSnapshot *snapshot)
{
  WwTool *tool = WW_TOOL (self);
  WwCamera shifted = *ww_tool_get_camera (tool);

  shifted.x += self->shift.x * shifted.zoom;
  shifted.y += self->shift.y * shifted.zoom;
  ww_highlight_selection (ww_tool_get_viewer (tool),
                          ww_canvas_get_scene (ww_tool_get_canvas (tool)), &shifted, snapshot);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  const WwLocation *site = get_selected_site (tool);
  g_autoptr (WwPath) path = ww_path_new ();

  if (!self->moved || self->held == NOTHING) {
    ww_grip_draw (&self->grip, tool, snapshot);
    return;
  }
  if (self->held == NAME)
    draw_name (self, snapshot);
  else if (self->held == SELECTION)
    draw_moved_selection (self, snapshot);
  else if (self->held == BOX)
    ww_path_add_rect (path, get_box (self));
  else if (self->held == RIM && site != NULL)
    ww_path_add_circle (path, ww_location_point (site), (float) get_dragged_radius (self, site));
  ww_tool_outline (tool, snapshot, path);
}

static void
show_hint (WwSelectTool *self)
{
  gtk_label_set_text (self->hint,
                      ww_viewer_is_for_players (ww_tool_get_viewer (WW_TOOL (self)))
                          ? _ ("Click anything for its details. Drag the map to pan.")
                          : _ ("Click anything for its details, or with Shift for several. Drag a "
                               "location or a name to move it. Right-click for more."));
}

static void
attach (WwTool *tool)
{
  ww_tool_add_snap_button (tool);
  g_signal_connect_object (ww_tool_get_viewer (tool), "audience-changed", G_CALLBACK (show_hint),
                           tool, G_CONNECT_SWAPPED);
  show_hint (WW_SELECT_TOOL (tool));
}

static void
ww_select_tool_class_init (WwSelectToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  tool_class->attach = attach;
  tool_class->get_cursor = get_cursor;
  tool_class->press = press;
  tool_class->drag = drag;
  tool_class->release = release;
  tool_class->click = click;
  tool_class->double_click = double_click;
  tool_class->suits_players = TRUE;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "select-tool");
  WW_CHILD (klass, WwSelectTool, banding);
  WW_CHILD (klass, WwSelectTool, hint);
}

static void
ww_select_tool_init (WwSelectTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
