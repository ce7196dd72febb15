/* The actions that edit the map as a whole. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/dialogs/ww-language-dialog.h"
#include "app/dialogs/ww-terrain-dialog.h"
#include "app/tools/ww-move-tool.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-commands.h"
#include "generate/charts/ww-regions.h"
#include "generate/ww-regenerate.h"
#include "model/ww-entity-class.h"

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

static void
lay_terrain (WwWindow *self, const WwRegionRequest *request)
{
  ww_session_run (self->session, _ ("Generate Terrain"), ww_region_request_generate,
                  ww_region_request_copy (request), ww_region_request_free);
}

static void
generate_terrain (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_finish_typing (self);

  GtkWindow *dialog = ww_terrain_dialog_new (self, ww_session_get_map (WW_WINDOW (self)->session));

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (lay_terrain), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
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
add_area (GSimpleAction *action, GVariant *table, gpointer data)
{
  WwWindow *self = data;
  int kind = ww_choices_find (&(WwChoices) WW_CHOICES (ww_entity_classes),
                              g_variant_get_string (table, NULL));

  if (kind < 0 || !ww_table_holds_areas (kind))
    return;

  g_autoptr (WwMap) map = ww_session_copy_map (self->session);
  int id = ww_edit_add_area (map, kind);

  ww_session_commit (self->session, map, _ (ww_table_get_area_kind (kind)->add_label), NULL);
  ww_viewer_select (self->viewer, kind, id);
  g_action_group_activate_action (G_ACTION_GROUP (self), "tool", g_variant_new_string ("owners"));
  g_action_group_activate_action (G_ACTION_GROUP (self), "name-added", NULL);
  ww_session_notify (self->session, _ ("Type its name, and paint on the map to give it land"));
}

static void
delete_land (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *tool = gtk_stack_get_visible_child (WW_WINDOW (self)->tools);

  if (WW_IS_MOVE_TOOL (tool))
    ww_move_tool_delete (WW_MOVE_TOOL (tool));
}

/* The parameter is a people, or WW_NONE for the world. */
static void
choose_language (GSimpleAction *action, GVariant *people, gpointer self)
{
  ww_window_finish_typing (self);
  ww_language_dialog_present (self, WW_WINDOW (self)->session, g_variant_get_int32 (people));
}

static void
renumber_grid (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (WwMap) map = ww_session_copy_map (WW_WINDOW (self)->session);

  g_clear_pointer (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->former_frames,
                   g_bytes_unref);
  ww_session_commit (WW_WINDOW (self)->session, map, _ ("Number Afresh"), NULL);
}

void
ww_window_init_edits (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "delete-land", .activate = delete_land },
    { .name = "language", .activate = choose_language, .parameter_type = "i" },
    { .name = "renumber-grid", .activate = renumber_grid },
    { .name = "clear-edits", .activate = clear_edits },
    { .name = "populate", .activate = populate },
    { .name = "populate-anew", .activate = populate_anew },
    { .name = "generate-terrain", .activate = generate_terrain },
    { .name = "add-area", .activate = add_area, .parameter_type = "s" },
    { .name = "divide", .activate = divide },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
