/* Which tools, pages and actions the window offers, for the kind of map and for who is looking.
 * Players' View offers only what is declared to suit it, so that nothing new shows a secret. */
#include "app/sidebar/ww-maps-page.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-commands.h"

/* These need no map to be showing. */
static const char *const players_window_actions[] = {
  "players", "undo",     "redo",      "stop", "save",      "save-as",     "reload",
  "sidebar", "deselect", "keep-mine", "page", "shortcuts", "show-export", "restore-previous",
  NULL,
};
/* The layers' actions belong with these. */
static const char *const players_map_actions[] = {
  "tool",   "view",  "zoom-in", "zoom-out", "zoom-fit",     "style",         "units",
  "search", "print", "export",  "copy",     "resize-brush", "load-explored", NULL,
};

static gboolean
is_action_allowed (WwWindow *self, const char *name)
{
  if (!ww_viewer_is_for_players (self->viewer) || g_strv_contains (players_window_actions, name))
    return TRUE;
  return !ww_viewer_is_map_withheld (self->viewer) &&
         (g_strv_contains (players_map_actions, name) || g_str_has_prefix (name, "layer-"));
}

void
ww_window_offer_actions (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  const WwDocument *document = ww_session_get_document (self->session);
  const WwMap *map = ww_session_get_map (self->session);
  const WwTerrain *terrain = ww_map_get_terrain (map);
  WwTableKind table = ww_viewer_get_selected (self->viewer) != NULL
                          ? ww_viewer_get_selection (self->viewer).table
                          : WW_N_TABLES;
  gboolean any = !ww_session_is_empty (self->session), tiled = ww_map_get_tiles (map) != NULL;
  gboolean copies_tiles = tiled && !ww_viewer_is_for_players (self->viewer);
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
    { "remove-picture", map->picture->data != NULL },
    { "undo", ww_document_get_undo_name (document) != NULL },
    { "redo", ww_document_get_redo_name (document) != NULL },
    { "populate", terrain != NULL },
    { "populate-anew", terrain != NULL },
    { "generate-terrain", any && map->ground.kind == WW_GROUND_BLANK },
    { "divide", terrain != NULL && ww_table_count (map->regions) == 0 },
    { "clear-edits", terrain != NULL && ww_terrain_is_edited (terrain) },
    { "make-tile-world", terrain != NULL },
    { "terrain", tiled },
    { "copy", copies_tiles || ww_viewer_has_cell (self->viewer) },
    { "paste", tiled },
    { "load-sheet", tiled },
    { "load-explored", tiled },
    { "delete", table != WW_N_TABLES && ww_edit_may_remove (map, table) },
    { "duplicate", table == WW_TABLE_LOCATIONS },
    { "make-capital", table == WW_TABLE_LOCATIONS },
  };
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (int i = 0; names[i] != NULL; i++) {
    gboolean enabled = is_action_allowed (self, names[i]), listed = FALSE;

    for (gsize row = 0; row < G_N_ELEMENTS (states); row++) {
      if (g_str_equal (states[row].name, names[i])) {
        enabled = enabled && states[row].enabled;
        listed = TRUE;
      }
    }
    /* The window's other actions are always enabled, or are looked after where they are made. */
    if (listed || !g_strv_contains (players_window_actions, names[i]))
      g_simple_action_set_enabled (ww_window_get_action (self, names[i]), enabled);
  }
}

static void
offer_tools (WwWindow *self)
{
  const WwMap *map = ww_session_get_map (self->session);
  WwTool *current = WW_TOOL (gtk_stack_get_visible_child (self->tools));
  gboolean withheld = ww_viewer_is_map_withheld (self->viewer);

  for (GtkWidget *button = gtk_widget_get_first_child (self->tool_strip); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    if (!GTK_IS_TOGGLE_BUTTON (button))
      continue;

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
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); page != NULL;
       page = gtk_widget_get_next_sibling (page)) {
    gboolean offered = is_page_offered (self, page);

    /* The stack goes by the widget's visibility, and its switcher by the page's. */
    gtk_widget_set_visible (page, offered);
    gtk_stack_page_set_visible (gtk_stack_get_page (self->pages, page), offered);
  }
}

void
ww_window_update_offers (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  /* A button follows its action when that is enabled, so the tools' buttons come afterwards. */
  ww_window_update_actions (self);
  offer_tools (self);
  offer_pages (self);
  gtk_widget_set_visible (self->withheld, ww_viewer_is_map_withheld (self->viewer));
}
