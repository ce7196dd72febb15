/* The actions that make regions and detail maps. */
#include <glib/gi18n.h>

#include "analyse/ww-statistics.h"
#include "app/dialogs/ww-region-dialog.h"
#include "app/session/ww-session-details.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-add-detail.h"
#include "model/ww-entity-class.h"

static void
detail_around (WwWindow *self, WwRect bounds, const char *name)
{
  ww_window_finish_typing (self);
  ww_session_add_detail (self->session,
                         ww_detail_frame_around (ww_session_get_map (self->session), bounds), name);
  ww_window_set_tool (self, "select");
}

/* The parameter is the cell's number. */
static void
detail_cell (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_session_get_map (self->session), NULL);
  int number = g_variant_get_int32 (parameter);
  WwRect bounds = WW_RECT_EMPTY;
  char label[WW_GRID_LABEL_SIZE];
  WwGridCell cell;

  if (grid == NULL || number < 1 || number > ww_grid_count (grid))
    return;
  ww_grid_get_cell (grid, number, &cell);
  ww_grid_format_label (grid, &cell, label);
  for (int i = 0; i < cell.n_corners; i++)
    bounds = ww_rect_include (bounds, cell.corners[i]);

  g_autofree char *name = g_strdup_printf (_ ("Cell %s"), label);

  detail_around (self, bounds, name);
}

gboolean
ww_window_may_detail (WwWindow *self, WwEntityRef ref)
{
  g_return_val_if_fail (WW_IS_WINDOW (self), FALSE);

  const WwMap *map = ww_session_get_map (self->session);

  if (ww_map_get_terrain (map) == NULL || ref.table >= WW_N_TABLES ||
      ww_map_find_entity (map, ref) == NULL)
    return FALSE;
  if (ref.table == WW_TABLE_FEATURES)
    return ((const WwFeature *) ww_map_find_entity (map, ref))->kind != WW_FEATURE_SEA;
  return ww_table_holds_areas (ref.table);
}

static void
detail_entity (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  int table, id;

  g_variant_get (parameter, "(ii)", &table, &id);
  ww_window_finish_typing (self);
  if (table < 0 || !ww_window_may_detail (self, (WwEntityRef){ table, id }))
    return;

  const WwMap *map = ww_session_get_map (self->session);
  g_autofree WwTotals *totals = ww_sum_areas (map, table);
  const WwTotals *own = &totals[ww_table_index (map->tables[table], id)];

  if (own->cells == 0)
    ww_session_notify (self->session, _ ("The selected area has no land to make a detail map of"));
  else
    detail_around (self, ww_rect_grow (own->bounds, ww_map_get_terrain (map)->mesh->spacing),
                   ww_table_name (map->tables[table], id));
}

static void
detail_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_session_get_map (self->session), NULL);
  WwEntityRef selected = ww_viewer_get_selection (self->viewer);
  WwGridCell cell;

  if (ww_viewer_get_cell (self->viewer, grid, &cell))
    gtk_widget_activate_action (data, "win.detail-cell", "i", cell.number);
  else
    gtk_widget_activate_action (data, "win.detail", "(ii)", selected.table, selected.id);
}

/* In a menu, the action that chooses a tool would be shown as a radio item. */
static void
detail_rectangle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_activate_action (self, "tool", g_variant_new_string ("detail"));
}

/* With nothing selected that has land, the user is to drag a rectangle. */
static void
detail_area (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean has_land = g_action_group_get_action_enabled (self, "detail-selection");

  g_action_group_activate_action (self, has_land ? "detail-selection" : "detail-rectangle", NULL);
}

static void
refresh (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_finish_typing (self);
  ww_session_refresh_detail (WW_WINDOW (self)->session);
}

static void
create_region (WwWindow *self, WwRegionRequest *request)
{
  WwWindow *window = ww_window_find_free (self);

  ww_session_create (window->session, ww_region_request_generate, ww_region_request_copy (request),
                     ww_region_request_free);
  ww_window_await_replacement (window);
}

static void
append_region (WwWindow *self, WwRegionRequest *request)
{
  ww_session_add_map (self->session, ww_region_request_generate, ww_region_request_copy (request),
                      ww_region_request_free);
}

/* The start page's card shows the region of its seed, so that one is offered first. */
static void
ask_for_region (WwWindow *self, GCallback chosen)
{
  GtkWindow *dialog = ww_region_dialog_new (
      GTK_WINDOW (self),
      ww_window_shows_start (self) ? ww_start_page_get_settings (self->start)->seed : NULL);

  g_signal_connect_object (dialog, "chosen", chosen, self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
new_region (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_for_region (self, G_CALLBACK (create_region));
}

static void
add_region (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_for_region (self, G_CALLBACK (append_region));
}

void
ww_window_init_details (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "detail", .activate = detail_entity, .parameter_type = "(ii)" },
    { .name = "detail-cell", .activate = detail_cell, .parameter_type = "i" },
    { .name = "detail-selection", .activate = detail_selection },
    { .name = "detail-rectangle", .activate = detail_rectangle },
    { .name = "detail-area", .activate = detail_area },
    { .name = "refresh", .activate = refresh },
    { .name = "new-region", .activate = new_region },
    { .name = "add-region", .activate = add_region },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
