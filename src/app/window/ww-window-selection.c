/* The actions that select things, and those that change what is selected. */
#include <glib/gi18n.h>

#include "analyse/ww-inspect.h"
#include "app/sidebar/ww-selection-menus.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-clipping.h"
#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"
#include "edit/ww-feature-edits.h"
#include "edit/ww-group-edits.h"
#include "edit/ww-river-edits.h"

#define COPY_OFFSET 24 /* widget units */
#define NUDGE 4        /* widget units */

static const GArray *
get_selection (WwWindow *self)
{
  return ww_viewer_get_selection_set (self->viewer);
}

/* In map units. On a tile map, anything less than a tile would come to nothing. */
static float
measure_step (WwWindow *self, int widget_units)
{
  if (ww_map_get_tiles (ww_session_get_map (self->session)) != NULL)
    return WW_TILE_UNITS;
  return (float) (widget_units / ww_canvas_get_camera (self->canvas)->zoom);
}

static void
deselect (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_viewer_deselect (WW_WINDOW (self)->viewer);
}

static void
select_entity (GSimpleAction *action, GVariant *ref, gpointer self)
{
  int table, id;

  g_variant_get (ref, "(ii)", &table, &id);
  if (table >= 0 && table < WW_N_TABLES)
    ww_viewer_select (WW_WINDOW (self)->viewer, table, id);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  const WwMap *map = ww_viewer_get_map (self->viewer);

  /* An empty text field of GTK 4.8 lets Ctrl+A pass, though it is meant for that field. */
  if (map == NULL || GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self))))
    return;

  g_autoptr (GArray) all =
      ww_map_find_enclosed (map, ww_rect_around ((WwPoint){ 0, 0 }, WW_FURTHEST));

  ww_viewer_select_all (self->viewer, all);
}

static void
select_alike (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  const WwMap *map = ww_viewer_get_map (self->viewer);
  WwTableKind table = ww_viewer_get_selection (self->viewer).table;
  const char *kind = ww_map_get_entity_kind (map, table, ww_viewer_get_selected (self->viewer));
  g_autoptr (GArray) alike = ww_entity_set_new ();

  for (int row = 0; row < ww_table_count (map->tables[table]); row++)
    if (g_str_equal (ww_map_get_entity_kind (map, table, ww_table_at (map->tables[table], row)),
                     kind))
      g_array_append_val (alike,
                          ((WwEntityRef){ table, ww_table_id_at (map->tables[table], row) }));
  ww_viewer_select_all (self->viewer, alike);
}

/* Returns markup. */
static char *
describe_deletion (const WwMap *map, const GArray *selection)
{
  WwEntityRef last = { 0 };
  guint count = 0;

  WW_FOR_EACH_REF (ref, selection) {
    if (ww_edit_may_remove (map, *ref)) {
      last = *ref;
      count++;
    }
  }
  if (count > 1)
    return g_markup_printf_escaped (ngettext ("Deleted %u thing", "Deleted %u things", count),
                                    count);

  g_autofree char *name = ww_map_describe_entity (map, last.table, last.id);
  int dried = last.table == WW_TABLE_RIVERS && ww_map_get_terrain (map) != NULL
                  ? ww_count_drying_tributaries (map, last.id)
                  : 0;

  if (dried > 0)
    return g_markup_printf_escaped (
        ngettext ("Deleted “%s” and %d tributary", "Deleted “%s” and %d tributaries", dried), name,
        dried);
  return g_markup_printf_escaped (_ ("Deleted “%s”"), name);
}

/* Why nothing of the selection can be deleted, or NULL if something can. */
static const char *
find_obstacle (WwWindow *self)
{
  const WwMap *map = ww_session_get_map (self->session);
  const GArray *selection = get_selection (self);

  WW_FOR_EACH_REF (ref, selection)
    if (ww_edit_may_remove (map, *ref))
      return NULL;
  if (selection->len == 0)
    return _ ("A cell of the grid cannot be deleted");
  if (g_array_index (selection, WwEntityRef, 0).table == WW_TABLE_REGIONS)
    return _ ("A chunk cannot be deleted. Resize the map on the Game page instead");
  if (ww_map_get_terrain (map) == NULL)
    return _ ("A natural feature cannot be deleted from a map without terrain");
  return _ ("A sea cannot be deleted. Paint land over it, or turn on Hide Label");
}

static void
delete_selected (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_window_finish_typing (self);
  if (find_obstacle (self) != NULL) {
    ww_session_notify (self->session, "%s", find_obstacle (self));
    return;
  }

  int map = ww_session_get_map (self->session)->info->id;
  g_autofree char *markup =
      describe_deletion (ww_session_get_map (self->session), get_selection (self));
  g_autoptr (WwSnapshot) rest =
      ww_edit_remove_all (ww_session_get_snapshot (self->session), map, get_selection (self));

  if (ww_snapshot_count (rest) == ww_snapshot_count (ww_session_get_snapshot (self->session)))
    ww_session_commit (self->session, ww_snapshot_find (rest, map), _ ("Delete"), NULL);
  else
    ww_session_commit_all (self->session, rest, _ ("Delete"), map);
  /* A river or a lake leaves a dormant record behind, which would stay selected. */
  ww_viewer_deselect (self->viewer);
  ww_window_show_toast (self, g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label",
                                            _ ("_Undo"), "action-name", "win.undo", NULL));
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_window_finish_typing (self);

  g_autoptr (WwMap) map = ww_session_copy_map (self->session);
  float offset = measure_step (self, COPY_OFFSET);
  g_autoptr (GArray) copies =
      ww_edit_duplicate (map, get_selection (self), (WwPoint){ offset, offset });

  ww_session_commit (self->session, map, _ ("Duplicate"), NULL);
  ww_viewer_select_all (self->viewer, copies);
}

/* Regions go by whole squares, and take the rest along. */
static void
nudge (GSimpleAction *action, GVariant *direction, gpointer data)
{
  WwWindow *self = data;
  g_autoptr (WwMap) map = ww_session_copy_map (self->session);
  float step = measure_step (self, NUDGE);
  int x, y;

  WW_FOR_EACH_REF (ref, get_selection (self))
    if (ref->table == WW_TABLE_REGIONS && ww_edit_may_move (map, ref->table))
      step = (float) map->region_grid->width;
  g_variant_get (direction, "(ii)", &x, &y);
  ww_edit_move_all (map, get_selection (self), (WwPoint){ step * (float) x, step * (float) y });
  ww_session_commit (self->session, map, _ ("Move"), "nudge");
}

static void
set_known (WwWindow *self, gboolean known, const char *name)
{
  g_autoptr (WwMap) map = ww_session_copy_map (self->session);

  ww_edit_set_flag_of_all (map, get_selection (self), "known", known);
  ww_session_commit (self->session, map, name, NULL);
}

static void
hide_from_players (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_known (self, FALSE, _ ("Hide from Players"));
}

static void
show_to_players (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_known (self, TRUE, _ ("Show to Players"));
  ww_viewer_report_fogged (WW_WINDOW (self)->viewer);
}

static void
restack (WwWindow *self, gboolean to_front, const char *name)
{
  g_autoptr (WwMap) map = ww_session_copy_map (self->session);

  ww_edit_restack (map, get_selection (self), to_front);
  ww_session_commit (self->session, map, name, NULL);
}

static void
bring_to_front (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  restack (self, TRUE, _ ("Bring to Front"));
}

static void
send_to_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  restack (self, FALSE, _ ("Send to Back"));
}

static void
set_feature_kind (WwWindow *self, WwFeatureKind kind)
{
  g_autoptr (WwMap) map = ww_session_copy_map (self->session);
  g_autoptr (GError) error = NULL;
  WwEntityRef selected = ww_viewer_get_selection (self->viewer);
  const int *offered = ww_list_feature_kinds (map, selected);

  while (offered != NULL && *offered >= 0 && *offered != (int) kind)
    offered++;
  if (offered == NULL || *offered < 0)
    return;
  if (!ww_edit_set_feature_kind (map, selected.id, kind, &error)) {
    ww_session_notify (self->session, "%s", error->message);
    return;
  }
  ww_session_commit (self->session, map, _ ("Change Kind"), NULL);
  if (ww_feature_classes[kind].column == WW_COLUMN_TRACT)
    ww_session_notify (self->session, _ ("The land itself stays as it is. Use Paint to change it"));
}

static void
set_kind (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  const char *id = g_variant_get_string (parameter, NULL);
  int location = ww_choices_find (&ww_location_choices, id),
      road = ww_choices_find (&ww_road_choices, id),
      feature = ww_choices_find (&ww_feature_choices, id);

  if (feature >= 0) {
    set_feature_kind (self, feature);
    return;
  }

  g_autoptr (WwMap) map = ww_session_copy_map (self->session);

  if (location >= 0)
    ww_edit_set_kind_of_all (map, get_selection (self), WW_TABLE_LOCATIONS, location);
  else if (road >= 0)
    ww_edit_set_kind_of_all (map, get_selection (self), WW_TABLE_ROADS, road);
  ww_session_commit (self->session, map, _ ("Change Kind"), NULL);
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
focus_field (WwWindow *self, const char *key)
{
  ww_window_show_page (self, "details");
  ww_inspector_page_focus (self->inspector, key);
}

static void
edit_field (GSimpleAction *action, GVariant *key, gpointer self)
{
  focus_field (self, g_variant_get_string (key, NULL));
}

static void
rename_selected (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  focus_field (self, "name");
}

void
ww_window_init_selection (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "deselect", .activate = deselect },
    { .name = "select", .activate = select_entity, .parameter_type = "(ii)" },
    { .name = "select-all", .activate = select_all },
    { .name = "select-alike", .activate = select_alike },
    { .name = "delete", .activate = delete_selected },
    { .name = "duplicate", .activate = duplicate },
    { .name = "nudge", .activate = nudge, .parameter_type = "(ii)" },
    { .name = "hide-from-players", .activate = hide_from_players },
    { .name = "show-to-players", .activate = show_to_players },
    { .name = "bring-to-front", .activate = bring_to_front },
    { .name = "send-to-back", .activate = send_to_back },
    { .name = "set-kind", .activate = set_kind, .parameter_type = "s" },
    { .name = "make-capital", .activate = make_capital },
    { .name = "edit-field", .activate = edit_field, .parameter_type = "s" },
    { .name = "rename", .activate = rename_selected },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
