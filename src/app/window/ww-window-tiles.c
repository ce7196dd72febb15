/* What the window does for tile maps. */
#include <glib/gi18n.h>

#include "app/dialogs/ww-sheet-dialog.h"
#include "app/tools/ww-tile-tool.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-tile-edits.h"
#include "edit/ww-tile-places.h"
#include "formats/chunks/ww-explored.h"

static WwTileTool *
take_up_tile_tool (WwWindow *self)
{
  if (!WW_IS_TILE_TOOL (gtk_stack_get_visible_child (self->tools)))
    g_action_group_activate_action (G_ACTION_GROUP (self), "tool", g_variant_new_string ("tiles"));
  return WW_TILE_TOOL (gtk_stack_get_child_by_name (self->tools, "tiles"));
}

static void
prepare_to_paint (WwWindow *self)
{
  ww_tile_tool_prepare_to_paint (take_up_tile_tool (self));
  ww_page_refresh (WW_PAGE (gtk_stack_get_child_by_name (self->pages, "palette")));
}

static void
change_terrain (GSimpleAction *action, GVariant *id, gpointer self)
{
  if (g_variant_get_int32 (id) < 0 || g_variant_get_int32 (id) > WW_MAX_TILE_ID)
    return;
  g_simple_action_set_state (action, id);
  g_simple_action_set_state (ww_window_get_action (self, "tile-layer"),
                             g_variant_new_int32 (WW_TERRAIN_LAYER));
  prepare_to_paint (self);
}

/* The layer, or what is painted on one above the terrain. */
static void
change_choice (GSimpleAction *action, GVariant *value, gpointer self)
{
  g_simple_action_set_state (action,
                             g_variant_new_int32 (MAX (g_variant_get_int32 (value), WW_NONE)));
  prepare_to_paint (self);
}

static void
add_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  WwSession *session = WW_WINDOW (self)->session;
  const WwMap *map = ww_session_get_map (session);
  WwLocationKind kind = ww_interior_get_door_kind (map);
  WwTile spot;

  if (ww_interior_find_door_spot (map, &spot))
    ww_session_commit_added (
        session, ww_edit_add_place (ww_session_get_snapshot (session), map->info->id, kind, spot),
        kind == WW_LOCATION_GATE ? _ ("Add District") : _ ("Stairs Down"));
  else
    ww_session_notify (session, _ ("No free floor tile can be reached from the spawn point. Place "
                                   "the gate or stairs yourself with the Locations tool"));
}

void
ww_window_copy_tiles (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  ww_tile_tool_copy (take_up_tile_tool (self));
}

void
ww_window_paste_tiles (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  ww_tile_tool_paste (take_up_tile_tool (self));
}

static void
on_sheet_chosen (gpointer self, GFile *file)
{
  ww_sheet_dialog_open (self, WW_WINDOW (self)->session, file);
}

static void
load_sheet (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_choose_file (self, _ ("Load Tile Sheet"), NULL,
                  ww_session_get_file (WW_WINDOW (self)->session), _ ("Pictures and Tilesets"),
                  WW_PICTURE_PATTERNS " *.tsx *.tsj", on_sheet_chosen);
}

static void
adjust_sheet (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_sheet_dialog_open (self, WW_WINDOW (self)->session, NULL);
}

static WwSnapshot *
read_explored (const WwSnapshot *snapshot, gpointer path, WwJob *job, GError **error)
{
  return ww_explored_open (snapshot, path, job, error);
}

static void
on_explored_chosen (gpointer self, GFile *file)
{
  ww_session_run_all (WW_WINDOW (self)->session, _ ("Load Explored Tiles"), read_explored,
                      ww_file_dup_path (file), g_free);
}

static void
load_explored (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_choose_file (self, _ ("Load Explored Tiles"), NULL,
                  ww_session_get_file (WW_WINDOW (self)->session), _ ("JSON Files"), "*.json",
                  on_explored_chosen);
}

static const WwTilePlan *
get_plan (AdwMessageDialog *dialog)
{
  WwRecordForm *fields = WW_RECORD_FORM (adw_message_dialog_get_extra_child (dialog));

  ww_record_form_flush (fields);
  return ww_record_form_get_record (fields);
}

static void
create_empty (WwWindow *self, const char *response, AdwMessageDialog *dialog)
{
  WwWindow *window = ww_window_find_free (self);

  ww_session_generate_tiles (window->session, NULL, get_plan (dialog));
  ww_window_await_replacement (window);
}

/* In a window of its own, as the terrain may not have been saved. */
static void
convert (WwWindow *self, const char *response, AdwMessageDialog *dialog)
{
  WwWindow *window = ww_window_open_another (self);
  ww_session_generate_tiles (window->session, ww_session_get_map (self->session),
                             get_plan (dialog));
  ww_window_await_replacement (window);
}

/* The height follows the width, so that the land keeps its shape, until the user sets it. */
static void
keep_shape (WwWindow *self, const char *key, WwRecordForm *fields)
{
  g_autoptr (WwTilePlan) plan = ww_record_copy (ww_record_form_get_record (fields));
  WwRect area = ww_map_get_bounds (ww_session_get_map (self->session));

  plan->area = ww_canvas_get_visible_rect (self->canvas);

  if (g_str_equal (key, "rows") || g_str_equal (key, "dungeons"))
    return;
  if (plan->cropped)
    area = ww_rect_intersect (area, plan->area);
  plan->rows =
      (int) ww_clamp (rintf ((float) plan->columns * (area.y1 - area.y0) / (area.x1 - area.x0)), 1,
                      WW_MAX_TILES_SIDE);
  ww_record_form_show (fields, plan, "cropped columns rows dungeons");
}

static void
ask_for_size (WwWindow *self, gboolean from_terrain)
{
  g_autoptr (WwTilePlan) plan = ww_record_new (&ww_tile_plan_schema);
  WwRecordForm *fields = g_object_new (WW_TYPE_RECORD_FORM, NULL);
  const WwAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "create", _ ("C_reate"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  AdwMessageDialog *dialog = ww_question_new (
      self, from_terrain ? _ ("Turn into Tile World") : _ ("New Tile World"),
      from_terrain
          ? _ ("It opens in a new window, with cities to walk into. This map stays as it is.")
          : _ ("The world starts as all grass, and can be resized later. It is divided into chunks "
               "of 20 × 15 tiles."),
      "create", answers);

  ww_record_form_show (fields, plan,
                       from_terrain ? "cropped columns rows dungeons" : "columns rows");
  if (from_terrain) {
    keep_shape (self, "columns", fields);
    g_signal_connect_object (fields, "edited", G_CALLBACK (keep_shape), self, G_CONNECT_SWAPPED);
  }
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (fields));
  g_signal_connect_object (dialog, "response::create",
                           G_CALLBACK (from_terrain ? convert : create_empty), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
new_tile_world (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_for_size (self, FALSE);
}

static void
make_tile_world (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* The visible part is a rectangle only on the flat map. */
  g_action_group_change_action_state (self, "view", g_variant_new_string ("flat"));
  ask_for_size (self, TRUE);
}

void
ww_window_init_tiles (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "terrain", .parameter_type = "i", .state = "1", .change_state = change_terrain },
    { .name = "tile-layer", .parameter_type = "i", .state = "0", .change_state = change_choice },
    { .name = "layer-tile", .parameter_type = "i", .state = "0", .change_state = change_choice },
    { .name = "add-level", .activate = add_level },
    { .name = "load-sheet", .activate = load_sheet },
    { .name = "adjust-sheet", .activate = adjust_sheet },
    { .name = "load-explored", .activate = load_explored },
    { .name = "new-tile-world", .activate = new_tile_world },
    { .name = "make-tile-world", .activate = make_tile_world },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
