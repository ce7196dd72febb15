/* Which tools, pages and actions the window offers, for the kind of map and for who is looking.
 * Players' View offers only what is declared to suit it, so that nothing new shows a secret. */
#include "app/sidebar/ww-maps-page.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-commands.h"
#include "edit/ww-details.h"
#include "edit/ww-group-edits.h"
#include "edit/ww-plans.h"
#include "edit/ww-snapping.h"
#include "generate/stock/ww-stock.h"
#include "model/ww-entity-class.h"

/* These work whatever the window shows. */
static const char *const frame_actions[] = { "shortcuts",      "fullscreen",
                                             "sidebar",        "players-follow",
                                             "players-freeze", "players-monitor",
                                             "players-point",  NULL };

/* The start page hides the document, so it allows only these besides. */
static const char *const start_actions[] = {
  "new",
  "worlds",
  "create",
  "leave-start",
  "open",
  "open-folder",
  "import",
  "new-tile-world",
  "new-from-picture",
  "new-region",
  "new-plan",
  "save",
  "save-as",
  NULL,
};

/* Players' View allows these even while it has no map to show. */
static const char *const players_window_actions[] = {
  "players",      "players-window",
  "undo",         "redo",
  "stop",         "save",
  "save-as",      "reload",
  "deselect",     "keep-mine",
  "page",         "shown-page",
  "turn-to-page", "close-details",
  "back",         "map",
  "show-export",  "restore-previous",
  "write-back",   NULL,
};

/* The layers' actions belong with these. */
static const char *const players_map_actions[] = {
  "tool",    "view",   "zoom-in",    "zoom-out",     "zoom-fit",    "style",        "units",
  "search",  "print",  "export",     "export-again", "copy",        "resize-brush", "load-explored",
  "figures", "select", "select-all", "select-alike", "follow-link", "snap",         NULL,
};

/* What the actions need to know of the selection. */
typedef struct {
  gboolean any_known, any_unknown, any_stacked;
  const WwLocation *location; /* if it is just that */
} Selected;

static Selected
examine_selection (WwWindow *self)
{
  const WwMap *map = ww_viewer_get_map (self->viewer);
  Selected selected = { 0 };

  if (map == NULL)
    return selected;
  WW_FOR_EACH_REF (ref, ww_viewer_get_selection_set (self->viewer)) {
    gconstpointer entity = ww_map_find_entity (map, *ref);

    selected.any_stacked |= ref->table == WW_TABLE_SHAPES || ref->table == WW_TABLE_STAMPS;
    if (entity == NULL || !ww_edit_may_move (map, ref->table) || ref->table == WW_TABLE_ROADS)
      continue;

    gboolean known = WW_FIELD_VALUE (
        gboolean, entity, ww_schema_find (ww_entity_classes[ref->table].schema, "known"));

    selected.any_known |= known;
    selected.any_unknown |= !known;
  }
  selected.location = ww_viewer_get_selected_in (self->viewer, WW_TABLE_LOCATIONS);
  return selected;
}

static gboolean
is_action_allowed (WwWindow *self, const char *name)
{
  if (ww_window_shows_start (self))
    return g_strv_contains (start_actions, name);
  if (!ww_viewer_is_for_players (self->viewer) || g_strv_contains (players_window_actions, name))
    return TRUE;
  return !ww_viewer_is_map_withheld (self->viewer) &&
         (g_strv_contains (players_map_actions, name) || g_str_has_prefix (name, "layer-"));
}

typedef struct {
  const char *name; /* of an action */
  gboolean enabled;
} State;

static void
add_disabled (GHashTable *disabled, const State *states, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (!states[i].enabled)
      g_hash_table_add (disabled, (gpointer) states[i].name);
}

static void
disable_for_selection (WwWindow *self, Selected selected, GHashTable *disabled)
{
  gboolean single = ww_viewer_get_selected (self->viewer) != NULL,
           movable = ww_window_can_copy_selection (self);
  gboolean copies_tiles = ww_map_get_tiles (ww_session_get_map (self->session)) != NULL &&
                          !ww_viewer_is_for_players (self->viewer);
  const State states[] = {
    { "copy", movable || copies_tiles || ww_viewer_has_cell (self->viewer) },
    { "cut", movable },
    { "duplicate", movable },
    { "nudge", movable },
    { "delete", ww_viewer_has_selection (self->viewer) },
    { "hide-from-players", selected.any_known },
    { "show-to-players", selected.any_unknown },
    { "bring-to-front", selected.any_stacked },
    { "send-to-back", selected.any_stacked },
    { "rename", single },
    { "edit-field", single || ww_viewer_has_cell (self->viewer) },
    { "name-added", single },
    { "select-alike", single },
    { "make-capital", selected.location != NULL },
    { "follow-link",
      selected.location != NULL && ww_snapshot_find (ww_viewer_get_snapshot (self->viewer),
                                                     selected.location->link) != NULL },
  };

  add_disabled (disabled, states, G_N_ELEMENTS (states));
}

void
ww_window_offer_actions (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  const WwDocument *document = ww_session_get_document (self->session);
  const WwMap *map = ww_session_get_map (self->session);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  const WwShape *shape = ww_viewer_get_selected_in (self->viewer, WW_TABLE_SHAPES);
  Selected selected = examine_selection (self);
  gboolean any = !ww_session_is_empty (self->session), tiled = ww_map_get_tiles (map) != NULL;
  const State states[] = {
    { "save", any },
    { "save-as", any },
    { "write-back", ww_session_get_snapshot (self->session)->link != NULL },
    { "export", any },
    { "export-again", any && !self->is_exporting },
    { "print", any },
    { "page-setup", any },
    { "view", any },
    { "players-window", any },
    { "add-picture", any },
    { "units", any },
    { "paste", any },
    { "leave-start", any && ww_window_shows_start (self) },
    { "reload", ww_session_get_file (self->session) != NULL },
    { "restore-previous", ww_session_owns_file (self->session) },
    { "back", ww_window_can_go_back (self) },
    { "remove-picture", map->picture->data != NULL },
    { "undo", ww_document_get_undo_name (document) != NULL },
    { "redo", ww_document_get_redo_name (document) != NULL },
    { "language", any && !tiled },
    { "renumber-grid", map->info->former_frames != NULL },
    { "populate", terrain != NULL },
    { "populate-anew", terrain != NULL },
    { "stock", terrain != NULL },
    { "stock-cell", terrain != NULL },
    { "stock-here", terrain != NULL },
    { "tables", terrain != NULL || ww_map_is_plan (map) },
    { "zone-table", shape != NULL },
    { "roll-again",
      selected.location != NULL && (ww_stock_can_roll_again (map, selected.location) ||
                                    ww_room_can_roll_again (map, selected.location)) },
    { "plan", selected.location != NULL &&
                  ww_location_may_get_plan (ww_session_get_snapshot (self->session), map,
                                            selected.location) },
    { "line-street", shape != NULL && shape->kind == WW_SHAPE_STREET },
    { "add-plan", any },
    { "generate-terrain", any && map->ground.kind == WW_GROUND_BLANK },
    { "divide", terrain != NULL && ww_table_count (map->regions) == 0 },
    { "clear-edits", terrain != NULL && ww_terrain_is_edited (terrain) },
    { "make-tile-world", terrain != NULL },
    { "detail", terrain != NULL },
    { "detail-area", terrain != NULL },
    { "detail-cell", terrain != NULL },
    { "detail-for-grid", terrain != NULL },
    { "snap", ww_map_can_snap (map) },
    { "detail-rectangle", terrain != NULL },
    { "detail-selection", (terrain != NULL && ww_viewer_has_cell (self->viewer)) ||
                              ww_window_may_detail (self, ww_viewer_get_selection (self->viewer)) },
    { "refresh", ww_detail_get_parent (ww_session_get_snapshot (self->session), map) != NULL },
    { "add-region", any },
    { "terrain", tiled },
    { "tile-layer", tiled },
    { "layer-tile", tiled },
    { "add-level", ww_map_is_interior (map) },
    { "load-sheet", ww_map_supports (map, WW_CAPABILITY_TILE_RULES) },
    { "adjust-sheet", tiled && map->ground.rules->image != NULL },
    { "load-explored", ww_map_supports (map, WW_CAPABILITY_TILE_RULES) },
  };
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));
  g_autoptr (GHashTable) disabled = g_hash_table_new (g_str_hash, g_str_equal);

  add_disabled (disabled, states, G_N_ELEMENTS (states));
  disable_for_selection (self, selected, disabled);
  for (int i = 0; names[i] != NULL; i++) {
    gboolean enabled =
        is_action_allowed (self, names[i]) && !g_hash_table_contains (disabled, names[i]);

    if (!g_strv_contains (frame_actions, names[i]))
      g_simple_action_set_enabled (ww_window_get_action (self, names[i]), enabled);
  }
}

static void
offer_tools (WwWindow *self)
{
  const WwMap *map = ww_session_get_map (self->session);
  WwTool *current = WW_TOOL (gtk_stack_get_visible_child (self->tools));
  gboolean withheld = ww_viewer_is_map_withheld (self->viewer);

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->tool_rail));
       button != NULL; button = gtk_widget_get_next_sibling (button)) {
    GVariant *name = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button));
    WwTool *tool =
        WW_TOOL (gtk_stack_get_child_by_name (self->tools, g_variant_get_string (name, NULL)));

    gtk_widget_set_visible (button, ww_tool_suits (tool, map));
    gtk_widget_set_sensitive (button, !withheld && ww_tool_is_allowed (tool));
  }
  if (!ww_tool_suits (current, map) || !ww_tool_is_allowed (current))
    ww_window_set_tool (self, "select");
  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (self->tools)), !withheld);
}

static gboolean
is_page_offered (WwWindow *self, GtkWidget *page)
{
  if (ww_viewer_is_map_withheld (self->viewer))
    return WW_IS_MAPS_PAGE (page);
  if (ww_viewer_is_for_players (self->viewer))
    return WW_PAGE_GET_CLASS (page)->suits_players;
  return ww_map_supports (ww_session_get_map (self->session), WW_PAGE_GET_CLASS (page)->needs);
}

static void
offer_pages (WwWindow *self)
{
  GtkWidget *showing = gtk_stack_get_visible_child (self->pages);

  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); page != NULL;
       page = gtk_widget_get_next_sibling (page)) {
    gboolean offered = is_page_offered (self, page);

    /* The stack goes by the widget's visibility, and the rail by the page's. */
    gtk_widget_set_visible (page, offered);
    gtk_stack_page_set_visible (gtk_stack_get_page (self->pages, page), offered);
  }
  /* Left to itself, the stack would fall back on the details of nothing. */
  if (!gtk_widget_get_visible (showing))
    gtk_stack_set_visible_child_name (self->pages,
                                      ww_viewer_is_map_withheld (self->viewer) ? "maps" : "layers");
}

void
ww_window_update_offers (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  /* A button follows its action when that is enabled, so the tools' buttons come afterwards. */
  ww_window_update_actions (self);
  offer_tools (self);
  offer_pages (self);
  gtk_widget_set_visible (GTK_WIDGET (self->breadcrumb),
                          ww_snapshot_count (ww_viewer_get_snapshot (self->viewer)) > 1);
  gtk_widget_set_visible (self->withheld, ww_viewer_is_map_withheld (self->viewer));
}
