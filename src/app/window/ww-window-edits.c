/* The actions that edit the map as a whole, or what is selected. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-details-page.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-commands.h"
#include "edit/ww-tile-edits.h"
#include "generate/charts/ww-regions.h"
#include "generate/ww-generate.h"
#include "generate/ww-regenerate.h"

#define COPY_OFFSET 24 /* widget units */

static void
clear_edits (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (ww_window_get_session (self));

  ww_edit_clear_paint (map);
  ww_session_commit (ww_window_get_session (self), map, _ ("Clear All Edits"), NULL);
}

static WwMap *
populate_map (const WwMap *map, gpointer keep, WwJob *job, GError **error)
{
  return ww_map_get_terrain (map) != NULL ? ww_populate (map, GPOINTER_TO_INT (keep), job, error)
                                          : ww_map_copy (map);
}

static void
populate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_run (ww_window_get_session (self), _ ("Populate"), populate_map,
                  GINT_TO_POINTER (WW_KEEP_ALL), NULL);
}

static void
populate_anew (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_session_run (ww_window_get_session (self), _ ("Populate Anew"), populate_map,
                  GINT_TO_POINTER (WW_KEEP_AUTHORED), NULL);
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
  ww_session_run (ww_window_get_session (self), _ ("Generate Terrain"), lay_terrain, NULL, NULL);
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
  ww_session_run (ww_window_get_session (self), _ ("Divide into Regions"), divide_map, NULL, NULL);
}

static void
delete_selected (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  WwEntityRef selection = ww_viewer_get_selection (ww_window_get_viewer (self));
  g_autoptr (WwMap) map = ww_session_copy_map (ww_window_get_session (self));
  g_autofree char *name = ww_map_describe_entity (map, selection.table, selection.id);
  g_autofree char *markup = g_markup_printf_escaped (_ ("Deleted “%s”"), name);

  if (selection.table == WW_TABLE_LOCATIONS && ww_map_get_tiles (map) != NULL) {
    g_autoptr (WwSnapshot) rest = ww_edit_remove_place (
        ww_session_get_snapshot (ww_window_get_session (self)), map->info->id, selection.id);

    ww_session_commit_all (ww_window_get_session (self), rest, _ ("Delete"), map->info->id);
  } else {
    ww_edit_remove (map, selection.table, selection.id);
    ww_session_commit (ww_window_get_session (self), map, _ ("Delete"), NULL);
  }
  ww_window_show_toast (self, g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label",
                                            _ ("_Undo"), "action-name", "win.undo", NULL));
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const WwLocation *location = ww_viewer_get_selected (ww_window_get_viewer (self));
  g_autoptr (WwMap) map = ww_session_copy_map (ww_window_get_session (self));
  float offset = ww_map_get_tiles (map) != NULL
                     ? WW_TILE_UNITS
                     : COPY_OFFSET / (float) ww_canvas_get_camera (WW_WINDOW (self)->canvas)->zoom;
  int id = ww_edit_insert_location (
      map, location, (WwPoint){ (float) location->x + offset, (float) location->y + offset });

  ww_session_commit (ww_window_get_session (self), map, _ ("Duplicate"), NULL);
  ww_viewer_select (ww_window_get_viewer (self), WW_TABLE_LOCATIONS, id);
}

static void
make_capital (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (ww_window_get_session (self));

  if (ww_edit_make_capital (map, ww_viewer_get_selection (ww_window_get_viewer (self)).id))
    ww_session_commit (ww_window_get_session (self), map, _ ("Move Capital"), NULL);
  else
    ww_session_notify (ww_window_get_session (self), _ ("A capital must stand on a nation’s land"));
}

static void
rename_selected (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  if (ww_viewer_get_selected (self->viewer) == NULL)
    return;
  gtk_widget_show (GTK_WIDGET (self->sidebar));
  ww_details_page_rename (WW_DETAILS_PAGE (self->details));
}

void
ww_window_init_edits (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "clear-edits", .activate = clear_edits },
    { .name = "populate", .activate = populate },
    { .name = "populate-anew", .activate = populate_anew },
    { .name = "generate-terrain", .activate = generate_terrain },
    { .name = "divide", .activate = divide },
    { .name = "rename", .activate = rename_selected },
    { .name = "delete", .activate = delete_selected },
    { .name = "duplicate", .activate = duplicate },
    { .name = "make-capital", .activate = make_capital },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
