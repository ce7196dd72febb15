#include "app/tools/ww-select-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ww-highlight.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "model/ww-entity-class.h"
#include "render/style/ww-markers.h"

#define RIM_TOLERANCE 5.f /* widget units */

typedef enum {
  NOTHING,
  LOCATION,
  RIM,
  NAME,
} Held;

struct _WwSelectTool {
  WwTool parent_instance;

  GtkLabel *hint;

  Held held;
  WwEntityRef entity;
  WwLabel label; /* the name that is held; its text is ours */
  WwPoint start; /* of the pointer */
  WwPoint shift;
  gboolean moved;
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
                     ww_tool_measure (tool, ww_marker_radius (label->symbol) + 2.5f)
             ? label
             : NULL;
}

static const WwLocation *
get_selected_site (WwTool *tool)
{
  WwViewer *viewer = ww_tool_get_viewer (tool);
  const WwLocation *location = ww_viewer_get_selection (viewer).table == WW_TABLE_LOCATIONS
                                   ? ww_viewer_get_selected (viewer)
                                   : NULL;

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

static const char *
get_cursor (WwTool *tool, WwPoint p)
{
  const WwLocation *site = get_selected_site (tool);

  if (ww_viewer_is_for_players (ww_tool_get_viewer (tool)))
    return NULL;
  if (is_on_rim (tool, p))
    return fabs (p.x - site->x) > fabs (p.y - site->y) ? "ew-resize" : "ns-resize";
  return ww_canvas_pick_label (ww_tool_get_canvas (tool), p) != NULL ? "move" : NULL;
}

static void
let_go (WwSelectTool *self)
{
  g_free ((char *) self->label.lettering.text);
  self->label.lettering.text = NULL;
  self->held = NOTHING;
}

static gboolean
press (WwTool *tool, WwPoint p)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  gboolean on_rim = is_on_rim (tool, p);
  const WwLabel *name = on_rim ? NULL : find_name (tool, p);
  WwProbe probe;

  if (ww_viewer_is_for_players (ww_tool_get_viewer (tool)))
    return FALSE;
  if (on_rim)
    self->entity = ww_viewer_get_selection (ww_tool_get_viewer (tool));
  else if (name != NULL)
    self->entity = (WwEntityRef){ name->table, name->id };
  else if (ww_canvas_probe (ww_tool_get_canvas (tool), p, &probe, NULL))
    self->entity = (WwEntityRef){ WW_TABLE_LOCATIONS, probe.hits[WW_TABLE_LOCATIONS] };
  else
    return FALSE;
  if (ww_table_find (ww_session_get_map (ww_tool_get_session (tool))->tables[self->entity.table],
                     self->entity.id) == NULL)
    return FALSE;

  let_go (self);
  if (on_rim)
    self->held = RIM;
  else if (name != NULL)
    self->held = NAME;
  else
    self->held = LOCATION;
  self->start = p;
  self->moved = FALSE;
  if (name != NULL) {
    self->label = *name;
    self->label.lettering.text = g_strdup (name->lettering.text);
  }
  ww_viewer_select (ww_tool_get_viewer (tool), self->entity.table, self->entity.id);
  return TRUE;
}

static void
drag (WwTool *tool, WwPoint p)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  self->moved = TRUE;
  self->shift = (WwPoint){ p.x - self->start.x, p.y - self->start.y };
}

/* The location that is held, as the drag would leave it; NULL if it is gone. */
static WwLocation *
copy_dragged (WwSelectTool *self)
{
  const WwLocation *held = ww_table_find (
      ww_session_get_map (ww_tool_get_session (WW_TOOL (self)))->locations, self->entity.id);
  WwLocation *location = held != NULL ? ww_record_copy (held) : NULL;
  WwPoint pointer = { self->start.x + self->shift.x, self->start.y + self->shift.y };

  if (location != NULL && self->held == RIM) {
    location->radius =
        CLAMP (rint (10. * ww_point_distance (pointer, ww_location_point (held))) / 10, 0.1, 1e6);
  } else if (location != NULL) {
    location->x += self->shift.x;
    location->y += self->shift.y;
  }
  return location;
}

static void
release (WwTool *tool)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  WwSession *session = ww_tool_get_session (tool);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (WwLocation) location = self->moved && self->held != NAME ? copy_dragged (self) : NULL;

  if (self->moved && self->held == NAME) {
    WwPoint target = ww_label_get_pin (&self->label, 1 / ww_tool_measure (tool, 1), self->shift);
    ww_edit_move_label (map, self->entity.table, self->entity.id, &target);
    ww_session_commit (session, map, _ ("Move Label"), NULL);
  } else if (location != NULL && self->held == RIM) {
    ww_edit_set_field (map, WW_TABLE_LOCATIONS, &location->entity, "radius");
    ww_session_commit (session, map, _ ("Resize Location"), NULL);
  } else if (location != NULL) {
    ww_edit_move_location (map, self->entity.id, ww_location_point (location));
    ww_session_commit (session, map, _ ("Move Location"), NULL);
  }
  let_go (self);
}

/* Returns the kind of area that the layers draw attention to. That is the nations, unless another
 * kind is filled, or shows while they do not. */
static WwTableKind
area_in_view (const WwView *view)
{
  gboolean shows_nations =
      ww_view_shows (view, WW_LAYER_NATION_FILL) || ww_view_shows (view, WW_LAYER_NATION_BORDERS);

  WW_FOR_EACH_AREA_KIND (kind) {
    const WwAreaKind *area = ww_table_get_area_kind (kind);

    if (area->labels_layer == WW_LAYER_LABELS)
      continue;
    if (ww_view_shows (view, area->fill_layer) ||
        (!shows_nations &&
         (ww_view_shows (view, area->borders_layer) || ww_view_shows (view, area->labels_layer))))
      return kind;
  }
  return WW_TABLE_NATIONS;
}

static WwEntityRef
choose (const WwMap *map, const WwProbe *probe)
{
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwTableKind topmost = ww_probe_find_topmost (probe);

  if (topmost != WW_N_TABLES)
    return (WwEntityRef){ topmost, probe->hits[topmost] };
  if (terrain == NULL ||
      (probe->hits[WW_TABLE_REGIONS] != WW_NONE && ww_table_count (map->nations) == 0))
    return (WwEntityRef){ WW_TABLE_REGIONS, probe->hits[WW_TABLE_REGIONS] };

  WwEntityRef area = { area_in_view (map->view),
                       ww_map_get_owner (map, area_in_view (map->view), probe->cell) };
  int range = terrain->cells.range[probe->cell];

  if (area.id != WW_NONE)
    return area;
  return (WwEntityRef){ WW_TABLE_FEATURES,
                        range != WW_NONE ? range : terrain->cells.body[probe->cell] };
}

static void
click (WwTool *tool, WwPoint p)
{
  WwCanvas *canvas = ww_tool_get_canvas (tool);
  WwEntityRef selection = { WW_TABLE_NATIONS, WW_NONE };
  WwProbe probe;

  if (ww_canvas_probe (canvas, p, &probe, &selection) && selection.id == WW_NONE)
    selection = choose (ww_canvas_get_scene (canvas)->map, &probe);
  ww_viewer_select (ww_tool_get_viewer (tool), selection.table, selection.id);
}

static void
cancel (WwTool *tool)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);

  if (self->held == NOTHING)
    ww_viewer_deselect (ww_tool_get_viewer (tool));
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
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwSelectTool *self = WW_SELECT_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();
  g_autoptr (WwLocation) location =
      self->moved && (self->held == LOCATION || self->held == RIM) ? copy_dragged (self) : NULL;

  if (self->held == NAME && self->moved) {
    draw_name (self, snapshot);
  } else if (location != NULL) {
    ww_path_add_circle (path, ww_location_point (location),
                        ww_max (location->kind == WW_LOCATION_SITE ? (float) location->radius : 0,
                                ww_tool_measure (tool, 5)));
    ww_overlay_draw_path (ww_tool_get_camera (tool), snapshot, path, (WwInk){ 0xffffff, 1 }, 2.5f,
                          TRUE);
  }
}

static void
show_hint (WwSelectTool *self)
{
  gtk_label_set_text (self->hint,
                      ww_viewer_is_for_players (ww_tool_get_viewer (WW_TOOL (self)))
                          ? _ ("Click anything for its details. Drag the map to pan.")
                          : _ ("Click anything for its details. Drag a place or a name to move it, "
                               "a circle’s rim to resize it, or the map to pan."));
}

static void
attach (WwTool *tool)
{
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
  tool_class->suits_players = TRUE;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  WW_TEMPLATE (klass, "select-tool");
  WW_CHILD (klass, WwSelectTool, hint);
}

static void
ww_select_tool_init (WwSelectTool *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
