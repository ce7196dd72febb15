/* The actions that stock the map, and that edit its random tables. */
#include <glib/gi18n.h>

#include "app/dialogs/ww-stock-dialog.h"
#include "app/dialogs/ww-tables-dialog.h"
#include "app/util/ww-widgets.h"
#include "app/window/ww-window-private.h"
#include "edit/ww-plans.h"
#include "generate/stock/ww-encounters.h"
#include "generate/stock/ww-stock.h"

#define SPOT_RADIUS 0.02f /* map units */

static void
stock (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_window_finish_typing (self);
  if (ww_map_get_terrain (ww_session_get_map (self->session)) != NULL)
    ww_stock_dialog_present (GTK_WINDOW (self), self->viewer,
                             ww_canvas_get_visible_rect (self->canvas));
}

static void
stock_cell (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  g_autoptr (WwGrid) grid = ww_map_create_grid (ww_session_get_map (self->session), NULL);
  WwGridCell cell;

  ww_window_finish_typing (self);
  if (ww_viewer_get_cell (self->viewer, grid, &cell))
    ww_viewer_stock (self->viewer, ww_stock_area_new_cell (&cell), 1);
}

static void
stock_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_viewer_stock (self->viewer,
                   ww_stock_area_new_rect (ww_rect_around (self->menu_point, SPOT_RADIUS)), 1);
}

typedef struct {
  int map, site;
} Target;

static WwMap *
roll_target (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  const Target *target = data;
  const WwLocation *site = ww_table_find (map->locations, target->site);

  if (map->info->id != target->map || site == NULL)
    return ww_map_copy (map);
  if (ww_stock_can_roll_again (map, site))
    return ww_stock_roll_again (map, target->site, error);

  g_autoptr (WwMap) rolled = ww_map_copy (map);

  if (ww_room_can_roll_again (map, site) && !ww_edit_roll_room (rolled, target->site, error))
    return NULL;
  return g_steal_pointer (&rolled);
}

static void
roll_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;
  WwEntityRef selected = ww_viewer_get_selection (self->viewer);
  Target target = { ww_session_get_map (self->session)->info->id, selected.id };

  ww_window_finish_typing (self);
  if (selected.table == WW_TABLE_LOCATIONS)
    ww_session_run (self->session, _ ("Roll Again"), roll_target,
                    g_memdup2 (&target, sizeof target), g_free);
}

static void
edit_tables (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ww_window_finish_typing (self);
  ww_tables_dialog_present (self, WW_WINDOW (self)->session, NULL);
}

static void
edit_zone_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  WwWindow *self = data;

  ww_window_finish_typing (self);

  const WwEntity *zone = ww_map_find_entity (ww_session_get_map (self->session),
                                             ww_viewer_get_selection (self->viewer));
  g_autofree char *table = zone != NULL ? ww_encounters_name_table (zone->name) : NULL;

  if (table != NULL)
    ww_tables_dialog_present (GTK_WINDOW (self), self->session, table);
  else
    ww_show_message (GTK_WINDOW (self), _ ("Name the Zone First"),
                     _ ("An encounter table is linked to its zone by the zone’s name."));
}

void
ww_window_init_stock (WwWindow *self)
{
  g_return_if_fail (WW_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { .name = "stock", .activate = stock },
    { .name = "stock-cell", .activate = stock_cell },
    { .name = "stock-here", .activate = stock_here },
    { .name = "roll-again", .activate = roll_again },
    { .name = "tables", .activate = edit_tables },
    { .name = "zone-table", .activate = edit_zone_table },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
