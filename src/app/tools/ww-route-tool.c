#include "app/tools/ww-route-tool.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-cell-route.h"
#include "analyse/ww-journey.h"
#include "app/tools/ww-tool-helpers.h"
#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"

struct _WwRouteTool {
  WwTool parent_instance;

  GtkCheckButton *ships;
  GtkLabel *outcome;
  GtkWidget *keep, *keep_journey;

  GArray *stops;
  WwRoute *route;
  guint serial; /* of the newest search; older ones are dropped */
  gboolean disposed;
};

G_DEFINE_FINAL_TYPE (WwRouteTool, ww_route_tool, WW_TYPE_TOOL)

typedef struct {
  WwRouteTool *self;
  guint serial;
  WwMap *map;
  GArray *stops;
  gboolean ships;
  WwRoute *route;
} Search;

static void
show_outcome (WwRouteTool *self, WwRoute *route, const char *text)
{
  g_clear_pointer (&self->route, ww_route_free);
  self->route = route;
  gtk_label_set_text (self->outcome, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->outcome), text);
  gtk_widget_set_sensitive (
      self->keep, route != NULL && !ww_viewer_is_for_players (ww_tool_get_viewer (WW_TOOL (self))));
  gtk_widget_set_sensitive (self->keep_journey, gtk_widget_get_sensitive (self->keep));
  gtk_widget_queue_draw (GTK_WIDGET (ww_tool_get_canvas (WW_TOOL (self))));
}

static void
search_route (gpointer data, WwJob *job, GError **error)
{
  Search *search = data;

  search->route = (ww_map_travels_by_cell (search->map) ? ww_cell_route_find : ww_route_find) (
      search->map, (const WwPoint *) search->stops->data, (int) search->stops->len, search->ships,
      error);
}

static char *
describe (const WwMap *map, const WwRoute *route)
{
  g_autoptr (GArray) facts = ww_route_describe (map, route);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < facts->len; i++)
    g_string_append_printf (text, "%s%s: %s", i > 0 ? "  ·  " : "",
                            g_array_index (facts, WwFact, i).label,
                            g_array_index (facts, WwFact, i).value);
  return g_string_free (text, FALSE);
}

static void
search_done (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Search *search = data;
  g_autoptr (WwRouteTool) self = search->self;
  g_autoptr (WwRoute) route = search->route;
  g_autofree char *text = route != NULL ? describe (search->map, route) : g_strdup (error->message);

  if (search->serial == self->serial && !self->disposed)
    show_outcome (self, g_steal_pointer (&route), text);
  ww_map_unref (search->map);
  g_array_unref (search->stops);
}

static void
update (WwRouteTool *self)
{
  static const WwTask work = { .work = search_route, .done = search_done };
  const WwMap *map = ww_viewer_get_map (ww_tool_get_viewer (WW_TOOL (self)));

  self->serial++;
  if (map == NULL)
    g_array_set_size (self->stops, 0);
  if (self->stops->len < 2) {
    show_outcome (self, NULL,
                  self->stops->len == 0
                      ? _ ("Click where the journey starts")
                      : _ ("Click where the journey ends. Each further click extends it"));
    return;
  }

  Search search = { .self = g_object_ref (self),
                    .serial = self->serial,
                    .map = ww_map_ref (map),
                    .stops = g_array_copy (self->stops),
                    .ships = gtk_check_button_get_active (self->ships),
                    .route = NULL };

  ww_task_start (&work, g_memdup2 (&search, sizeof search), NULL);
}

static void
click (WwTool *tool, WwPoint p)
{
  WwCanvas *canvas = ww_tool_get_canvas (tool);
  WwProbe probe;

  if (!ww_canvas_probe (canvas, p, &probe, NULL))
    return;

  const WwMap *map = ww_canvas_get_scene (canvas)->map;
  const WwLocation *location = ww_table_find (map->locations, probe.hits[WW_TABLE_LOCATIONS]);

  if (location != NULL && location->kind != WW_LOCATION_LABEL)
    p = ww_location_point (location);
  else if (probe.cell != WW_NONE &&
           probe.cell != ww_mesh_find_cell (ww_map_get_terrain (map)->mesh, p))
    p = ww_map_get_terrain (map)->mesh->sites[probe.cell];
  g_array_append_val (WW_ROUTE_TOOL (tool)->stops, p);
  update (WW_ROUTE_TOOL (tool));
}

static void
cancel (WwTool *tool)
{
  g_array_set_size (WW_ROUTE_TOOL (tool)->stops, 0);
  update (WW_ROUTE_TOOL (tool));
}

/* Each stretch over land becomes a highway, and each by ship a sea lane. */
static void
keep_as_road (WwRouteTool *self)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  const guint8 *at_sea = (const guint8 *) self->route->at_sea->data;
  int count = (int) self->route->at_sea->len, first = map->roads->next_id;

  for (int start = 0, end = 1; end <= count; end++) {
    if (end < count && at_sea[end] == at_sea[start])
      continue;
    ww_edit_add_road (map, at_sea[start] ? WW_ROAD_SEA_LANE : WW_ROAD_HIGHWAY,
                      &g_array_index (self->route->points, WwPoint, start), end - start + 1);
    start = end;
  }
  ww_tool_show_layer (map, WW_LAYER_ROADS);
  cancel (WW_TOOL (self));
  ww_session_commit (session, map, _ ("Keep Route as Road"), NULL);
  ww_tool_name_added (WW_TOOL (self), WW_TABLE_ROADS, first);
}

static void
keep_as_journey (WwRouteTool *self)
{
  WwSession *session = ww_tool_get_session (WW_TOOL (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autoptr (WwShape) journey = ww_shape_new (WW_SHAPE_JOURNEY);

  ww_journey_follow_route (journey, map, self->route, (const WwPoint *) self->stops->data,
                           (int) self->stops->len);

  int id = ww_edit_add_shape (map, journey);

  cancel (WW_TOOL (self));
  ww_session_commit (session, map, _ ("Keep Route as Journey"), NULL);
  ww_tool_name_added (WW_TOOL (self), WW_TABLE_SHAPES, id);
}

static void
draw (WwTool *tool, GtkSnapshot *snapshot)
{
  WwRouteTool *self = WW_ROUTE_TOOL (tool);
  g_autoptr (WwPath) path = ww_path_new ();

  if (self->route != NULL)
    ww_path_add_figure (path, (const WwPoint *) self->route->points->data,
                        (int) self->route->points->len, FALSE);
  for (guint i = 0; i < self->stops->len; i++)
    ww_path_add_circle (path, g_array_index (self->stops, WwPoint, i), ww_tool_measure (tool, 5));
  ww_overlay_draw_path (ww_tool_get_camera (tool), snapshot, path, (WwInk){ 0xff7043, 1 }, 2.5f,
                        TRUE);
}

/* A route stays to be looked at again, but a lone start would be forgotten by then. */
static void
choose (WwTool *tool)
{
  if (WW_ROUTE_TOOL (tool)->stops->len == 1)
    cancel (tool);
}

static void
attach (WwTool *tool)
{
  g_signal_connect_object (ww_tool_get_session (tool), "changed", G_CALLBACK (update), tool,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ww_tool_get_session (tool), "replaced", G_CALLBACK (cancel), tool,
                           G_CONNECT_SWAPPED);
  update (WW_ROUTE_TOOL (tool));
}

static void
ww_route_tool_dispose (GObject *object)
{
  WW_ROUTE_TOOL (object)->disposed = TRUE;
  G_OBJECT_CLASS (ww_route_tool_parent_class)->dispose (object);
}

static void
ww_route_tool_finalize (GObject *object)
{
  g_array_unref (WW_ROUTE_TOOL (object)->stops);
  g_clear_pointer (&WW_ROUTE_TOOL (object)->route, ww_route_free);
  G_OBJECT_CLASS (ww_route_tool_parent_class)->finalize (object);
}

static void
ww_route_tool_class_init (WwRouteToolClass *klass)
{
  WwToolClass *tool_class = WW_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ww_route_tool_dispose;
  G_OBJECT_CLASS (klass)->finalize = ww_route_tool_finalize;
  tool_class->cursor = "crosshair";
  tool_class->attach = attach;
  tool_class->choose = choose;
  tool_class->click = click;
  tool_class->suits_players = TRUE;
  tool_class->cancel = cancel;
  tool_class->draw = draw;
  tool_class->needs = WW_CAPABILITY_FREE_PLACEMENT;
  WW_TEMPLATE (klass, "route-tool");
  WW_CHILD (klass, WwRouteTool, ships);
  WW_CHILD (klass, WwRouteTool, outcome);
  WW_CHILD (klass, WwRouteTool, keep);
  WW_CHILD (klass, WwRouteTool, keep_journey);
  WW_CALLBACK (klass, update);
  WW_CALLBACK (klass, cancel);
  WW_CALLBACK (klass, keep_as_road);
  WW_CALLBACK (klass, keep_as_journey);
}

static void
ww_route_tool_init (WwRouteTool *self)
{
  self->stops = g_array_new (FALSE, FALSE, sizeof (WwPoint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
