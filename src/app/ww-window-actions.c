/* The window's actions, but for those about files. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/ww-preferences.h"
#include "app/ww-window-private.h"
#include "edit/ww-commands.h"
#include "edit/ww-tile-edits.h"
#include "generate/ww-generate.h"
#include "generate/ww-regions.h"

#define ZOOM_STEP 1.5
#define COPY_OFFSET 24 /* widget units */

static WwSession *
session_of (gpointer window)
{
  return WW_WINDOW (window)->session;
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_undo (session_of (self));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_redo (session_of (self));
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_cancel (session_of (self));
}

static void
zoom_by (WwWindow *self, double factor)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->model)))
    ww_model_view_zoom_by (self->model, factor);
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

  if (gtk_widget_get_mapped (GTK_WIDGET (self->model)))
    ww_model_view_fit (self->model);
  else
    ww_canvas_fit (self->canvas);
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
      g_action_change_state (G_ACTION (action), g_variant_new_string ("tiles"));
    return;
  }
  gtk_stack_set_visible_child (self->tools, tool);
  ww_canvas_set_tool (self->canvas, WW_TOOL (tool));
  g_simple_action_set_state (action, name);
  g_action_group_change_action_state (data, "view", g_variant_new_string ("flat"));
  if (!WW_TOOL_GET_CLASS (tool)->suits_players && ww_session_is_for_players (self->session))
    ww_session_set_for_players (self->session, FALSE);
  ww_tool_choose (WW_TOOL (tool));
}

static void
change_audience (GSimpleAction *action, GVariant *for_players, gpointer self)
{
  ww_session_set_for_players (session_of (self), g_variant_get_boolean (for_players));
  if (g_variant_get_boolean (for_players))
    ww_session_notify (session_of (self), _ ("This is the map as the players’ copy has it"));
}

static void
deselect (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_deselect (session_of (self));
}

static void
change_view (GSimpleAction *action, GVariant *name, gpointer data)
{
  WwWindow *self = data;
  const char *view = g_variant_get_string (name, NULL);
  gboolean flat = g_str_equal (view, "flat"), model = g_str_equal (view, "3d");

  if (!flat && !model && !g_str_equal (view, "isometric"))
    return;
  if (!model)
    ww_canvas_set_pose (self->canvas, flat ? WW_POSE_FLAT : WW_POSE_ISOMETRIC);
  gtk_stack_set_visible_child_name (self->views, model ? "model" : "canvas");
  if (model)
    gtk_widget_set_visible (GTK_WIDGET (self->tooltip), FALSE);
  ww_window_finish_typing (self);
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (self->tools), GTK_TYPE_SCROLLED_WINDOW), flat);
  gtk_widget_set_visible (GTK_WIDGET (self->view_hint), !flat);
  gtk_label_set_text (
      self->view_hint,
      model
          ? _ ("Drag to turn, scroll to zoom, and drag with Shift to move. Choose a tool to edit.")
          : _ ("Drag to pan, and scroll to zoom. Choose a tool to edit."));
  g_simple_action_set_state (action, name);
}

static void
change_style (GSimpleAction *action, GVariant *name, gpointer self)
{
  int style = ww_choices_find (&ww_style_choices, g_variant_get_string (name, NULL));
  g_autoptr (WwMap) map = ww_session_copy_map (session_of (self));

  if (style < 0)
    return;
  ww_view_set_style (ww_map_edit_part (map, WW_PART_VIEW), style);
  ww_session_commit (session_of (self), map, _ ("Change Style"), "style");
}

/* They are the user's own, so they go for every map of the document, and for new ones. */
static void
change_units (GSimpleAction *action, GVariant *name, gpointer self)
{
  int units = ww_choices_find (&ww_units_choices, g_variant_get_string (name, NULL));
  g_autoptr (WwSnapshot) snapshot = ww_snapshot_copy (ww_session_get_snapshot (session_of (self)));

  if (units < 0 || units == ww_session_get_map (session_of (self))->view->units)
    return;
  for (int i = 0; i < ww_snapshot_count (snapshot); i++)
    ((WwView *) ww_map_edit_part (snapshot->maps->pdata[i], WW_PART_VIEW))->units = units;
  ww_preferences_set_units (units);
  ww_session_commit_all (session_of (self), snapshot, _ ("Change Units"),
                         ww_session_get_map (session_of (self))->info->id);
}

static void
resize_brush (GSimpleAction *action, GVariant *larger, gpointer self)
{
  ww_tool_resize (WW_TOOL (gtk_stack_get_visible_child (WW_WINDOW (self)->tools)),
                  g_variant_get_boolean (larger));
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer data)
{
  WwWindow *self = data;

  const char *wanted = g_variant_get_string (name, NULL);

  if (g_str_equal (wanted, "world") &&
      ww_map_get_tiles (ww_session_get_map (self->session)) != NULL)
    wanted = "game";
  if (gtk_stack_get_child_by_name (self->pages, wanted) == NULL)
    return;
  ww_session_deselect (self->session);
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), TRUE);
  gtk_stack_set_visible_child_name (self->pages, wanted);
}

static void
rename_selected (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  if (ww_session_get_selected (self->session) == NULL)
    return;
  gtk_widget_show (GTK_WIDGET (self->sidebar));
  ww_details_page_rename (WW_DETAILS_PAGE (self->details));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/ui/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, self);
  gtk_window_present (window);
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_activate_action (self, "page", g_variant_new_string ("places"));
  ww_places_page_search (WW_WINDOW (self)->places);
}

static void
change_layer (GSimpleAction *action, GVariant *shown, gpointer self)
{
  WwLayer layer = ww_choices_find (&ww_layer_choices,
                                   g_action_get_name (G_ACTION (action)) + strlen ("layer-"));
  g_autoptr (WwMap) map = ww_session_copy_map (session_of (self));
  g_autoptr (GError) error = NULL;

  if (layer == WW_LAYER_GRID && g_variant_get_boolean (shown) &&
      !ww_map_check_grid (map, map->grid, &error))
    ww_session_notify (session_of (self), "%s", error->message);
  ww_view_set_layer (ww_map_edit_part (map, WW_PART_VIEW), layer, g_variant_get_boolean (shown));
  ww_session_commit (session_of (self), map, _ ("Change Layers"), ww_layers[layer].choice.id);
}

static void
clear_edits (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (session_of (self));

  ww_edit_clear_paint (map);
  ww_session_commit (session_of (self), map, _ ("Clear All Edits"), NULL);
}

static WwMap *
populate_map (const WwMap *map, gpointer unused, WwJob *job, GError **error)
{
  return ww_map_get_terrain (map) != NULL ? ww_populate (map, job, error) : ww_map_copy (map);
}

static void
populate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_run (session_of (self), _ ("Populate"), populate_map, NULL, NULL);
}

static WwMap *
lay_terrain (const WwMap *map, gpointer unused, WwJob *job, GError **error)
{
  g_autoptr (WwSettings) settings = ww_settings_for_chart ();

  return map->ground.kind == WW_GROUND_BLANK ? ww_generate_under (map, settings, job, error)
                                             : ww_map_copy (map);
}

static void
generate_terrain (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_run (session_of (self), _ ("Generate Terrain"), lay_terrain, NULL, NULL);
}

static WwMap *
divide_map (const WwMap *map, gpointer unused, WwJob *job, GError **error)
{
  g_autoptr (WwMap) divided = ww_map_copy (map);

  return ww_map_get_terrain (map) == NULL || ww_divide_into_regions (divided, 0, error)
             ? g_steal_pointer (&divided)
             : NULL;
}

static void
divide (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_run (session_of (self), _ ("Divide into Regions"), divide_map, NULL, NULL);
}

static void
delete_selected (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  WwSelection selection = ww_session_get_selection (session_of (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session_of (self));
  g_autofree char *name = ww_map_describe_entity (map, selection.table, selection.id);
  g_autofree char *markup = g_markup_printf_escaped (_ ("Deleted “%s”"), name);

  if (selection.table == WW_TABLE_LOCATIONS && ww_map_get_tiles (map) != NULL) {
    g_autoptr (WwSnapshot) rest = ww_edit_remove_place (ww_session_get_snapshot (session_of (self)),
                                                        map->info->id, selection.id);

    ww_session_commit_all (session_of (self), rest, _ ("Delete"), map->info->id);
  } else {
    ww_edit_remove (map, selection.table, selection.id);
    ww_session_commit (session_of (self), map, _ ("Delete"), NULL);
  }
  ww_window_show_toast (self, g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label",
                                            _ ("_Undo"), "action-name", "win.undo", NULL));
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const WwLocation *location = ww_session_get_selected (session_of (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session_of (self));
  float offset = ww_map_get_tiles (map) != NULL
                     ? WW_TILE_UNITS
                     : COPY_OFFSET / (float) ww_canvas_get_camera (WW_WINDOW (self)->canvas)->zoom;
  int id = ww_edit_copy_location (
      map, location->entity.id,
      (WwPoint){ (float) location->x + offset, (float) location->y + offset });

  ww_session_commit (session_of (self), map, _ ("Duplicate"), NULL);
  ww_session_select (session_of (self), WW_TABLE_LOCATIONS, id);
}

static void
make_capital (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (session_of (self));

  if (ww_edit_make_capital (map, ww_session_get_selection (session_of (self)).id))
    ww_session_commit (session_of (self), map, _ ("Move Capital"), NULL);
  else
    ww_session_notify (session_of (self), _ ("A capital must stand on a nation’s land"));
}

static GSimpleAction *
find_action (WwWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
ww_window_update_actions (WwWindow *self)
{
  const WwDocument *document = ww_session_get_document (self->session);
  const WwMap *map = ww_session_get_map (self->session);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwTableKind table = ww_session_get_selected (self->session) != NULL
                          ? ww_session_get_selection (self->session).table
                          : WW_N_TABLES;
  gboolean any = !ww_session_is_empty (self->session), tiled = ww_map_get_tiles (map) != NULL;
  const struct {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "save", any },
    { "save-as", any },
    { "export", any },
    { "print", any },
    { "view", any },
    { "add-picture", any },
    { "units", any },
    { "remove-picture", map->overlay->data != NULL },
    { "undo", ww_document_get_undo_name (document) != NULL },
    { "redo", ww_document_get_redo_name (document) != NULL },
    { "populate", terrain != NULL },
    { "generate-terrain", any && map->ground.kind == WW_GROUND_BLANK },
    { "divide", terrain != NULL && ww_table_count (map->regions) == 0 },
    { "clear-edits", terrain != NULL && ww_terrain_is_edited (terrain) },
    { "make-tile-world", terrain != NULL },
    { "terrain", tiled },
    { "copy", tiled },
    { "paste", tiled },
    { "load-sheet", tiled },
    { "load-explored", tiled },
    { "delete", table != WW_N_TABLES && ww_edit_may_remove (map, table) },
    { "duplicate", table == WW_TABLE_LOCATIONS },
    { "make-capital", table == WW_TABLE_LOCATIONS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (find_action (self, states[i].name), states[i].enabled);
  g_simple_action_set_state (find_action (self, "players"),
                             g_variant_new_boolean (ww_session_is_for_players (self->session)));
  g_simple_action_set_state (
      find_action (self, "style"),
      g_variant_new_string (ww_choices_id (&ww_style_choices, map->view->style)));
  g_simple_action_set_state (
      find_action (self, "units"),
      g_variant_new_string (ww_choices_id (&ww_units_choices, map->view->units)));
  for (int layer = 0; layer < WW_N_LAYERS; layer++) {
    g_autofree char *name = g_strconcat ("layer-", ww_layers[layer].choice.id, NULL);

    g_simple_action_set_state (find_action (self, name),
                               g_variant_new_boolean (ww_view_shows (map->view, layer)));
  }
}

/* Unlike the application's accelerators, these leave a text field the keys that it can use. */
static void
add_shortcuts (WwWindow *self)
{
  static const struct {
    const char *keys, *action;
  } shortcuts[] = {
    { "<Control>z", "win.undo" },
    { "<Control><Shift>z|<Control>y", "win.redo" },
    { "Delete", "win.delete" },
    { "F2", "win.rename" },
    { "<Control>d", "win.duplicate" },
    { "<Control>c", "win.copy" },
    { "<Control>v", "win.paste" },
    { "w", "win.tool::walk" },
    { "g", "win.layer-grid" },
    { "plus|equal|KP_Add|<Control>plus|<Control>equal", "win.zoom-in" },
    { "minus|KP_Subtract|<Control>minus", "win.zoom-out" },
    { "0|<Control>0", "win.zoom-fit" },
    { "bracketleft", "win.resize-brush(false)" },
    { "bracketright", "win.resize-brush(true)" },
    { "1", "win.view::flat" },
    { "2", "win.view::isometric" },
    { "3", "win.view::3d" },
    { "4", "win.players" },
    { "Escape", "win.deselect" },
    { "q", "win.tool::region" },
    { "f", "win.tool::fog" },
    { "h", "win.tool::grid" },
    { "v", "win.tool::select" },
    { "b", "win.tool::brush" },
    { "n", "win.tool::owners" },
    { "p", "win.tool::place" },
    { "d", "win.tool::road" },
    { "r", "win.tool::route" },
    { "m", "win.tool::ruler" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    g_autofree char *name = NULL;
    g_autoptr (GVariant) target = NULL;
    g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, "|", -1);

    g_action_parse_detailed_name (shortcuts[i].action, &name, &target, NULL);
    for (int k = 0; keys[k] != NULL; k++) {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[k]),
                                                gtk_named_action_new (name));

      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }
  }
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
ww_window_init_actions (WwWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "undo", .activate = undo },
    { .name = "redo", .activate = redo },
    { .name = "stop", .activate = stop },
    { .name = "zoom-in", .activate = zoom_in },
    { .name = "zoom-out", .activate = zoom_out },
    { .name = "zoom-fit", .activate = zoom_fit },
    { .name = "tool", .parameter_type = "s", .state = "'select'", .change_state = change_tool },
    { .name = "view", .parameter_type = "s", .state = "'flat'", .change_state = change_view },
    { .name = "style", .parameter_type = "s", .state = "'atlas'", .change_state = change_style },
    { .name = "units", .parameter_type = "s", .state = "'metric'", .change_state = change_units },
    { .name = "resize-brush", .activate = resize_brush, .parameter_type = "b" },
    { .name = "page", .activate = show_page, .parameter_type = "s" },
    { .name = "shortcuts", .activate = show_shortcuts },
    { .name = "search", .activate = search },
    { .name = "clear-edits", .activate = clear_edits },
    { .name = "populate", .activate = populate },
    { .name = "generate-terrain", .activate = generate_terrain },
    { .name = "divide", .activate = divide },
    { .name = "players", .state = "false", .change_state = change_audience },
    { .name = "deselect", .activate = deselect },
    { .name = "rename", .activate = rename_selected },
    { .name = "delete", .activate = delete_selected },
    { .name = "duplicate", .activate = duplicate },
    { .name = "make-capital", .activate = make_capital },
  };
  g_autoptr (GPropertyAction) sidebar = g_property_action_new ("sidebar", self->sidebar, "visible");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (sidebar));
  for (int layer = 0; layer < WW_N_LAYERS; layer++) {
    g_autofree char *name = g_strconcat ("layer-", ww_layers[layer].choice.id, NULL);

    g_action_map_add_action_entries (
        G_ACTION_MAP (self),
        &(GActionEntry){ .name = name, .state = "false", .change_state = change_layer }, 1, self);
  }
  add_shortcuts (self);
}
