/* The actions that change what the window shows. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-terrain-tool.h"
#include "app/util/ww-preferences.h"
#include "app/window/ww-page-view.h"
#include "app/window/ww-window-private.h"
#include "model/ww-plan.h"

#define ZOOM_STEP 1.5

GSimpleAction *
ww_window_get_action (WwWindow *self, const char *name)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), NULL);

  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_undo (ww_window_get_session (self));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_redo (ww_window_get_session (self));
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_cancel (ww_window_get_session (self));
}

/* NULL unless the page is in view. */
static WwSheetView *
get_sheet (WwWindow *self)
{
  GtkWidget *view = gtk_stack_get_visible_child (self->views);

  return WW_IS_PAGE_VIEW (view) ? ww_page_view_get_sheet (WW_PAGE_VIEW (view)) : NULL;
}

static void
zoom_by (WwWindow *self, double factor)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->view_3d)))
    ww_view_3d_zoom_by (self->view_3d, factor);
  else if (get_sheet (self) != NULL)
    ww_sheet_view_zoom_by (get_sheet (self), factor);
  else
    ww_canvas_zoom_by (self->canvas, factor);
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_by (self, ZOOM_STEP);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_by (self, 1 / ZOOM_STEP);
}

static void
zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self->view_3d)))
    ww_view_3d_fit (self->view_3d);
  else if (get_sheet (self) != NULL)
    ww_sheet_view_fit (get_sheet (self));
  else
    ww_canvas_fit (self->canvas);
}

void
ww_window_set_tool (WwWindow *self, const char *name)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  GtkWidget *tool = gtk_stack_get_child_by_name (self->tools, name);

  gtk_stack_set_visible_child (self->tools, tool);
  ww_canvas_set_tool (self->canvas, WW_TOOL (tool));
  g_simple_action_set_state (ww_window_get_action (self, "tool"), g_variant_new_string (name));
}

static void
change_tool (GSimpleAction *action, GVariant *name, gpointer data)
{
  WwWindow *self = data;
  GtkWidget *tool = gtk_stack_get_child_by_name (self->tools, g_variant_get_string (name, NULL));

  if (tool == NULL)
    return;
  if (!ww_tool_suits (WW_TOOL (tool), ww_session_get_map (self->session))) {
    if (g_str_equal (g_variant_get_string (name, NULL), "brush"))
      g_action_change_state (
          G_ACTION (action),
          g_variant_new_string (ww_map_is_plan (ww_session_get_map (self->session)) ? "plan"
                                                                                    : "tiles"));
    return;
  }
  if (!ww_tool_is_allowed (WW_TOOL (tool))) {
    ww_session_notify (self->session, _ ("Leave Players’ View to use this tool"));
    return;
  }
  ww_window_set_tool (self, g_variant_get_string (name, NULL));
  g_action_group_change_action_state (data, "view", g_variant_new_string ("flat"));
  ww_tool_choose (WW_TOOL (tool));
}

static WwTerrainTool *
get_terrain_tool (WwWindow *self)
{
  return WW_TERRAIN_TOOL (gtk_stack_get_child_by_name (self->tools, "brush"));
}

/* Choosing a paint takes up the brush. */
static void
change_paint (GSimpleAction *action, GVariant *id, gpointer self)
{
  WwPaint paint;

  if (!ww_paint_parse (g_variant_get_string (id, NULL), &paint))
    return;
  g_simple_action_set_state (action, id);
  ww_terrain_tool_set_paint (get_terrain_tool (self), paint);
  ww_window_update_snap (self);
  g_action_group_activate_action (self, "tool", g_variant_new_string ("brush"));
}

static void
change_audience (GSimpleAction *action, GVariant *for_players, gpointer self)
{
  ww_window_finish_typing (self);
  ww_viewer_set_for_players (ww_window_get_viewer (self), g_variant_get_boolean (for_players));
  if (g_variant_get_boolean (for_players))
    ww_session_notify (ww_window_get_session (self), _ ("You now see only what the players know"));
}

typedef struct {
  const char *name, *child; /* of the action's state, and in the stack */
  WwProjection projection;  /* for the canvas */
  const char *hint;         /* in place of the tools, or NULL */
} View;

static const View views[] = {
  { "flat", "canvas", WW_PROJECTION_FLAT, NULL },
  { "isometric", "canvas", WW_PROJECTION_ISOMETRIC,
    N_ ("Drag to pan, and scroll to zoom. Choose a tool to edit.") },
  { "3d", "model", WW_PROJECTION_FLAT,
    N_ ("Drag to turn, scroll to zoom, and drag with Shift to move. Choose a tool to edit.") },
  { "page", "page", WW_PROJECTION_FLAT,
    N_ ("Drag the map, a name, the title, legend, scale bar or compass to move it. Scroll to "
        "resize the map, and drag a corner to resize the others.") },
};

static void
show_view (WwWindow *self, const View *view)
{
  GtkWidget *before = gtk_stack_get_visible_child (self->views);

  if (g_str_equal (view->child, "canvas") || g_str_equal (view->child, "page"))
    ww_canvas_set_projection (self->canvas, view->projection);
  gtk_stack_set_visible_child_name (self->views, view->child);
  if (!g_str_equal (view->child, "canvas"))
    gtk_widget_set_visible (GTK_WIDGET (self->tooltip), FALSE);
  ww_window_finish_typing (self);
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (self->tools), GTK_TYPE_SCROLLED_WINDOW),
      view->hint == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->view_hint), view->hint != NULL);
  gtk_label_set_text (self->view_hint, view->hint != NULL ? _ (view->hint) : "");
  if (get_sheet (self) == NULL || WW_IS_PAGE_VIEW (before))
    return;
  if (!ww_viewer_is_for_players (self->viewer))
    ww_window_show_page (self, "print");
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views));
}

static void
change_view (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (action));

  /* The page's settings ask for its view after each change, and must keep the focus. */
  if (g_variant_equal (state, name) && get_sheet (self) != NULL)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++) {
    if (g_str_equal (views[i].name, g_variant_get_string (name, NULL))) {
      g_simple_action_set_state (action, name);
      show_view (self, &views[i]);
    }
  }
}

static void
change_style (GSimpleAction *action, GVariant *name, gpointer self)
{
  int style = ww_choices_find (&ww_style_choices, g_variant_get_string (name, NULL));
  g_autoptr (WwMap) map = ww_session_copy_map (ww_window_get_session (self));

  if (style < 0)
    return;
  ww_view_set_style (ww_map_edit_part (map, WW_PART_VIEW), style);
  ww_session_commit (ww_window_get_session (self), map, _ ("Change Style"), "style");
}

/* Units are a preference of the user's, so they apply to every map of the document and to new
 * maps. */
static void
change_units (GSimpleAction *action, GVariant *name, gpointer self)
{
  int units = ww_choices_find (&ww_units_choices, g_variant_get_string (name, NULL));
  g_autoptr (WwSnapshot) snapshot =
      ww_snapshot_copy (ww_session_get_snapshot (ww_window_get_session (self)));

  if (units < 0 || units == ww_session_get_map (ww_window_get_session (self))->view->units)
    return;
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    ((WwView *) ww_map_edit_part (snapshot->maps->pdata[i], WW_PART_VIEW))->units = units;
  ww_preferences_set_units (units);
  ww_session_commit_all (ww_window_get_session (self), snapshot, _ ("Change Units"),
                         ww_session_get_map (ww_window_get_session (self))->info->id);
}

static void
resize_brush (GSimpleAction *action, GVariant *larger, gpointer self)
{
  ww_tool_resize (WW_TOOL (gtk_stack_get_visible_child (WW_WINDOW (self)->tools)),
                  g_variant_get_boolean (larger));
}

static void
change_layer (GSimpleAction *action, GVariant *shown, gpointer self)
{
  WwLayer layer = ww_choices_find (&ww_layer_choices,
                                   g_action_get_name (G_ACTION (action)) + strlen ("layer-"));
  g_autoptr (WwMap) map = ww_session_copy_map (ww_window_get_session (self));
  g_autoptr (GError) error = NULL;

  if (layer == WW_LAYER_GRID && g_variant_get_boolean (shown) &&
      !ww_map_check_grid (map, map->grid, &error))
    ww_session_notify (ww_window_get_session (self), "%s", error->message);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), layer, g_variant_get_boolean (shown));
  ww_session_commit (ww_window_get_session (self), map, _ ("Change Layers"),
                     ww_layers[layer].choice.id);
}

void
ww_window_update_actions (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  const WwMap *map = ww_session_get_map (self->session);

  ww_window_offer_actions (self);
  ww_window_update_snap (self);
  g_simple_action_set_state (ww_window_get_action (self, "players"),
                             g_variant_new_boolean (ww_viewer_is_for_players (self->viewer)));
  g_simple_action_set_state (
      ww_window_get_action (self, "style"),
      g_variant_new_string (ww_choices_id (&ww_style_choices, map->view->style)));
  g_simple_action_set_state (
      ww_window_get_action (self, "units"),
      g_variant_new_string (ww_choices_id (&ww_units_choices, map->view->units)));
  for (int layer = 0; layer < WW_N_LAYERS; layer++) {
    g_autofree char *name = g_strconcat ("layer-", ww_layers[layer].choice.id, NULL);

    g_simple_action_set_state (ww_window_get_action (self, name),
                               g_variant_new_boolean (ww_view_shows (map->view, layer)));
  }
}

void
ww_window_init_actions (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "undo", .activate = undo },
    { .name = "redo", .activate = redo },
    { .name = "stop", .activate = stop },
    { .name = "zoom-in", .activate = zoom_in },
    { .name = "zoom-out", .activate = zoom_out },
    { .name = "zoom-fit", .activate = zoom_fit },
    { .name = "tool", .parameter_type = "s", .state = "'select'", .change_state = change_tool },
    { .name = "brush",
      .parameter_type = "s",
      .state = "'landform-mountain'",
      .change_state = change_paint },
    { .name = "view", .parameter_type = "s", .state = "'flat'", .change_state = change_view },
    { .name = "style", .parameter_type = "s", .state = "'atlas'", .change_state = change_style },
    { .name = "units", .parameter_type = "s", .state = "'metric'", .change_state = change_units },
    { .name = "resize-brush", .activate = resize_brush, .parameter_type = "b" },
    { .name = "players", .state = "false", .change_state = change_audience },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  ww_window_init_snap (self);
  ww_terrain_tool_set_paint (get_terrain_tool (self),
                             (WwPaint){ WW_BRUSH_LANDFORM, WW_LANDFORM_MOUNTAIN });
  for (int layer = 0; layer < WW_N_LAYERS; layer++) {
    g_autofree char *name = g_strconcat ("layer-", ww_layers[layer].choice.id, NULL);

    g_action_map_add_action_entries (
        G_ACTION_MAP (self),
        &(GActionEntry){ .name = name, .state = "false", .change_state = change_layer }, 1, self);
  }
}
