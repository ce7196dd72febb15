/* Which page of the sidebar shows, and how it follows the selection. */
#include "app/sidebar/ww-brushes-page.h"
#include "app/sidebar/ww-maps-page.h"
#include "app/tools/ww-terrain-tool.h"
#include "app/util/ww-rail.h"
#include "app/window/ww-window-private.h"
#include "model/ww-plan.h"

static gboolean
shows_details (WwWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->inspector);
}

void
ww_window_update_sidebar (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  if (self->session == NULL)
    return;

  const char *name = gtk_stack_get_visible_child_name (self->pages);

  g_simple_action_set_state (
      ww_window_get_action (self, "shown-page"),
      g_variant_new_string (name != NULL && adw_flap_get_reveal_flap (self->flap) ? name : ""));
}

/* Two pages have twins for other kinds of ground. NULL if the page is not offered. */
static GtkWidget *
find_page (WwWindow *self, const char *name)
{
  gboolean tiled = ww_map_get_tiles (ww_session_get_map (self->session)) != NULL;

  if (tiled && g_str_equal (name, "world"))
    name = "game";
  else if (ww_map_is_plan (ww_session_get_map (self->session)) && g_str_equal (name, "world"))
    name = "plan";
  else if (!tiled && g_str_equal (name, "palette"))
    name = "brushes";

  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, name);

  return page != NULL && gtk_widget_get_visible (page) ? page : NULL;
}

/* A field that goes out of sight gives up what was typed in it. */
static void
turn_to (WwWindow *self, GtkWidget *page)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (page == NULL || page == gtk_stack_get_visible_child (self->pages) ||
      !gtk_widget_get_visible (page))
    return;
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->pages)))
    ww_window_finish_typing (self);
  self->page_before_details =
      page == GTK_WIDGET (self->inspector) ? gtk_stack_get_visible_child (self->pages) : NULL;
  gtk_stack_set_visible_child (self->pages, page);
}

void
ww_window_show_page (WwWindow *self, const char *name)
{
  g_return_if_fail (WW_IS_WINDOW (self) && name != NULL);

  if (find_page (self, name) == NULL)
    return;
  turn_to (self, find_page (self, name));
  adw_flap_set_reveal_flap (self->flap, TRUE);
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer self)
{
  ww_window_show_page (self, g_variant_get_string (name, NULL));
}

/* For tools. It leaves a sidebar that is folded away as it is. */
static void
turn_to_page (GSimpleAction *action, GVariant *name, gpointer self)
{
  turn_to (self, find_page (self, g_variant_get_string (name, NULL)));
}

/* The index can go on showing what is selected. */
static void
close_details (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  if (self->page_before_details == GTK_WIDGET (self->index))
    turn_to (self, self->page_before_details);
  else
    ww_viewer_deselect (self->viewer);
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_show_page (self, "places");
  ww_index_page_search (WW_WINDOW (self)->index);
}

static void
rename_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_show_page (self, "maps");
  ww_maps_page_rename (
      WW_MAPS_PAGE (gtk_stack_get_child_by_name (WW_WINDOW (self)->pages, "maps")));
}

/* The palette stays in sight while the user paints, and itself names what a stroke has made. */
static gboolean
keeps_palette (WwWindow *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  return WW_IS_TERRAIN_TOOL (gtk_stack_get_visible_child (self->tools)) &&
         WW_IS_BRUSHES_PAGE (page) && ww_brushes_page_names_selection (WW_BRUSHES_PAGE (page));
}

static void
name_added (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  if (keeps_palette (self)) {
    ww_window_show_page (self, "brushes");
    ww_brushes_page_name_added (WW_BRUSHES_PAGE (gtk_stack_get_visible_child (self->pages)));
  } else {
    ww_window_show_page (self, "details");
    ww_inspector_page_name_added (self->inspector);
  }
}

/* This runs before the pages follow the selection, so what is being typed goes to the old one. */
static void
on_selected (WwWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean from_index = ww_index_page_is_selecting (self->index);

  /* The arrow keys go on through a list. */
  if (!from_index && (focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_VIEW) == NULL))
    ww_window_finish_typing (self);
  if (ww_viewer_has_selection (self->viewer) && !from_index && !keeps_palette (self))
    turn_to (self, GTK_WIDGET (self->inspector));
  else if (!ww_viewer_has_selection (self->viewer) && shows_details (self))
    turn_to (self, self->page_before_details);
  ww_window_update_actions (self);
}

void
ww_window_init_sidebar (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "page", .activate = show_page, .parameter_type = "s" },
    { .name = "turn-to-page", .activate = turn_to_page, .parameter_type = "s" },
    { .name = "shown-page", .activate = show_page, .parameter_type = "s", .state = "''" },
    { .name = "close-details", .activate = close_details },
    { .name = "name-added", .activate = name_added },
    { .name = "rename-map", .activate = rename_map },
    { .name = "search", .activate = search },
  };
  g_autoptr (GPropertyAction) sidebar =
      g_property_action_new ("sidebar", self->flap, "reveal-flap");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (sidebar));
  g_signal_connect_swapped (self->viewer, "selected", G_CALLBACK (on_selected), self);
  ww_rail_fill (self->page_rail, self->pages, "win.shown-page", "win.page");
  gtk_stack_set_visible_child_name (self->pages, "layers");
}
