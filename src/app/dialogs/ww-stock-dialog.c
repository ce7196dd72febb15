#include "app/dialogs/ww-stock-dialog.h"

#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-facts.h"
#include "app/util/ww-number-field.h"
#include "app/util/ww-widgets.h"
#include "generate/stock/ww-stock.h"

struct _WwStockDialog {
  AdwWindow parent_instance;

  GtkDropDown *where;
  GtkSpinButton *count;

  WwViewer *viewer;
  WwMap *map;
  GPtrArray *areas; /* one for each item of the drop-down */
};

G_DEFINE_FINAL_TYPE (WwStockDialog, ww_stock_dialog, ADW_TYPE_WINDOW)

typedef struct {
  GWeakRef viewer;
  WwStockArea *area;
  int map, count;
  int first_id, n_added; /* set by the worker */
} Order;

static WwMap *
stock (const WwMap *map, gpointer data, WwJob *job, GError **error)
{
  Order *order = data;

  if (map->info->id != order->map || ww_map_get_terrain (map) == NULL)
    return ww_map_copy (map);

  WwMap *stocked = ww_stock (map, order->area, order->count, job, error);

  order->first_id = map->locations->next_id;
  order->n_added =
      stocked != NULL ? ww_table_count (stocked->locations) - ww_table_count (map->locations) : 0;
  return stocked;
}

static void
report (WwViewer *viewer, const Order *order)
{
  const WwMap *map = ww_viewer_get_map (viewer);

  if (ww_viewer_is_for_players (viewer) || map == NULL || map->info->id != order->map ||
      order->n_added == 0 || map->locations->next_id <= order->first_id)
    return;
  if (order->count == 1)
    ww_viewer_select (viewer, WW_TABLE_LOCATIONS, order->first_id);
  else
    ww_session_notify (ww_viewer_get_session (viewer),
                       ngettext ("Added %d site, which the players do not know yet",
                                 "Added %d sites, which the players do not know yet",
                                 order->n_added),
                       order->n_added);
}

static void
finish_order (gpointer data)
{
  g_autofree Order *order = data;
  g_autoptr (WwViewer) viewer = g_weak_ref_get (&order->viewer);

  if (viewer != NULL)
    report (viewer, order);
  g_weak_ref_clear (&order->viewer);
  ww_stock_area_free (order->area);
}

void
ww_viewer_stock (WwViewer *viewer, WwStockArea *area, int count)
{
  g_return_if_fail (WW_IS_VIEWER (viewer) && area != NULL);

  WwSession *session = ww_viewer_get_session (viewer);
  Order *order = g_new (Order, 1);

  *order = (Order){ .area = area, .map = ww_session_get_map (session)->info->id, .count = count };
  g_weak_ref_init (&order->viewer, viewer);
  ww_session_run (session, _ ("Stock with Sites"), stock, order, finish_order);
}

static void
suggest_count (WwStockDialog *self)
{
  guint item = gtk_drop_down_get_selected (self->where);

  if (self->areas != NULL && item < self->areas->len)
    gtk_spin_button_set_value (self->count,
                               ww_stock_area_suggest_count (self->areas->pdata[item], self->map));
}

static void
confirm (WwStockDialog *self)
{
  g_autoptr (GPtrArray) areas = g_steal_pointer (&self->areas);

  if (areas == NULL)
    return;
  gtk_spin_button_update (self->count);
  ww_viewer_stock (self->viewer,
                   g_ptr_array_steal_index (areas, gtk_drop_down_get_selected (self->where)),
                   gtk_spin_button_get_value_as_int (self->count));
  gtk_window_close (GTK_WINDOW (self));
}

static void
offer (WwStockDialog *self, const char *title, WwStockArea *area)
{
  if (area == NULL)
    return;
  g_ptr_array_add (self->areas, area);
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->where)), title);
}

void
ww_stock_dialog_present (GtkWindow *parent, WwViewer *viewer, WwRect in_view)
{
  g_return_if_fail (GTK_IS_WINDOW (parent) && WW_IS_VIEWER (viewer));

  WwStockDialog *self = g_object_new (WW_TYPE_STOCK_DIALOG, "transient-for", parent, NULL);
  const WwMap *map = ww_session_get_map (ww_viewer_get_session (viewer));
  WwEntityRef selected = ww_viewer_get_selection (viewer);
  g_autofree char *name =
      selected.id != WW_NONE ? ww_map_describe_entity (map, selected.table, selected.id) : NULL;

  self->viewer = g_object_ref (viewer);
  self->map = ww_map_ref (map);
  offer (self, name, ww_stock_area_new_entity (map, selected));
  offer (self, _ ("The Whole Map"), ww_stock_area_new_rect (ww_map_get_bounds (map)));
  if (!ww_rect_encloses (in_view, ww_map_get_bounds (map)))
    offer (self, _ ("The Part in View"), ww_stock_area_new_rect (in_view));
  suggest_count (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

static void
ww_stock_dialog_dispose (GObject *object)
{
  WwStockDialog *self = WW_STOCK_DIALOG (object);

  g_clear_pointer (&self->areas, g_ptr_array_unref);
  g_clear_pointer (&self->map, ww_map_unref);
  g_clear_object (&self->viewer);
  G_OBJECT_CLASS (ww_stock_dialog_parent_class)->dispose (object);
}

static void
ww_stock_dialog_class_init (WwStockDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ww_stock_dialog_dispose;
  WW_TEMPLATE (klass, "stock-dialog");
  WW_CHILD (klass, WwStockDialog, where);
  WW_CHILD (klass, WwStockDialog, count);
  WW_CALLBACK (klass, suggest_count);
  WW_CALLBACK (klass, confirm);
}

static void
ww_stock_dialog_init (WwStockDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->areas = g_ptr_array_new_with_free_func ((GDestroyNotify) ww_stock_area_free);
  gtk_spin_button_set_range (self->count, 1, WW_MAX_STOCKED);
  ww_number_field_set_up (self->count, TRUE);
  ww_drop_down_ellipsize (self->where);
}
