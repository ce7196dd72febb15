#include "app/sidebar/ww-places-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-place-item.h"
#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-commands.h"
#include "model/ww-entity-class.h"

#define EVERYTHING WW_N_TABLES

typedef enum {
  NAME,
  KIND,
  AREA,
  POPULATION,
  N_COLUMNS
} Column;

struct _WwPlacesPage {
  WwPage parent_instance;

  GtkDropDown *table;
  GtkWidget *add;
  GtkEditable *search;
  GtkColumnView *view;
  GtkColumnViewColumn *columns[N_COLUMNS];
  GListStore *items;
  GtkSingleSelection *selection;

  WwMapTotals *totals; /* or NULL */
  gboolean summing;
  gboolean activate_when_listed;
  WwMap *listed;    /* what the items were made from */
  gboolean showing; /* the list is being set from the session */
};

G_DEFINE_FINAL_TYPE (WwPlacesPage, ww_places_page, WW_TYPE_PAGE)

/* A column view has no call for this before GTK 4.12, but the list within it has an action. */
static void
scroll_to (WwPlacesPage *self, guint position)
{
  gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->view)),
                              "list.scroll-to-item", "u", position);
}

static void
mark_selection (WwPlacesPage *self)
{
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));
  WwEntityRef wanted = ww_viewer_get_selection (viewer);
  guint count =
            wanted.id != WW_NONE ? g_list_model_get_n_items (G_LIST_MODEL (self->selection)) : 0,
        found = GTK_INVALID_LIST_POSITION;

  if (ww_viewer_has_cell (viewer))
    return;
  for (guint i = 0; i < count && found == GTK_INVALID_LIST_POSITION; i++) {
    g_autoptr (WwPlaceItem) item = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

    if (item->entity.table == wanted.table && item->entity.id == wanted.id)
      found = i;
  }
  self->showing = TRUE;
  gtk_single_selection_set_selected (self->selection, found);
  self->showing = FALSE;
  if (found != GTK_INVALID_LIST_POSITION)
    scroll_to (self, found);
}

typedef struct {
  WwPlacesPage *self;
  WwMap *map;
  WwMapTotals *totals;
} Summing;

static void activate (WwPlacesPage *self, guint position);

static void
sum_up (gpointer data, WwJob *job, GError **error)
{
  Summing *summing = data;

  summing->totals = ww_map_totals_new (summing->map);
}

static void
summed_up (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Summing *summing = data;
  g_autoptr (WwPlacesPage) self = summing->self;

  g_clear_pointer (&self->totals, ww_map_totals_free);
  self->totals = summing->totals;
  self->summing = FALSE;
  ww_map_unref (summing->map);
  ww_page_refresh (WW_PAGE (self));
}

/* Totals take a pass over every cell, so a worker makes them, once for each change of the map. */
static gboolean
request_totals (WwPlacesPage *self, const WwMap *map)
{
  static const WwTask task = { .work = sum_up, .done = summed_up };

  if (self->totals != NULL && ww_map_shares_content (map, self->totals->map))
    return TRUE;
  if (!self->summing) {
    Summing summing = { .self = g_object_ref (self), .map = ww_map_ref (map) };

    self->summing = TRUE;
    ww_task_start (&task, g_memdup2 (&summing, sizeof summing), NULL);
  }
  return FALSE;
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwPlacesPage *self = WW_PLACES_PAGE (page);
  WwTableKind chosen = gtk_drop_down_get_selected (self->table);

  if (!request_totals (self, map))
    return;
  if (self->listed == NULL || !ww_map_shares_content (map, self->listed) ||
      map->grid != self->listed->grid || map->view->units != self->listed->view->units) {
    g_autoptr (GPtrArray) items =
        ww_find_places (map, self->totals, chosen, gtk_editable_get_text (self->search));

    g_clear_pointer (&self->listed, ww_map_unref);
    self->listed = ww_map_ref (map);
    self->showing = TRUE;
    g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                         items->pdata, items->len);
    self->showing = FALSE;
  }
  mark_selection (self);

  for (Column column = KIND; column < N_COLUMNS; column++)
    gtk_column_view_column_set_visible (self->columns[column],
                                        (column == KIND) != (ww_table_holds_areas (chosen)));
  gtk_column_view_column_set_title (self->columns[AREA],
                                    ww_units_get_symbol (map->view->units, WW_QUANTITY_AREA));
  gtk_widget_set_visible (self->add,
                          ww_table_holds_areas (chosen) && !ww_page_is_for_players (page));
  if (self->activate_when_listed) {
    self->activate_when_listed = FALSE;
    activate (self, 0);
  }
}

static void
list_again (WwPlacesPage *self)
{
  g_clear_pointer (&self->listed, ww_map_unref);
  ww_page_refresh (WW_PAGE (self));
}

/* The old items would name things that another map or audience does not have. */
static void
drop_items (WwPlacesPage *self)
{
  self->showing = TRUE;
  g_list_store_remove_all (self->items);
  self->showing = FALSE;
}

static void
clear (WwPage *page)
{
  drop_items (WW_PLACES_PAGE (page));
  gtk_editable_set_text (WW_PLACES_PAGE (page)->search, "");
  list_again (WW_PLACES_PAGE (page));
}

static void
activate (WwPlacesPage *self, guint position)
{
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));
  g_autoptr (WwPlaceItem) item = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  if (item == NULL)
    return;
  if (item->entity.table == WW_TABLE_NOTES) {
    ww_canvas_show_layer (ww_page_get_canvas (WW_PAGE (self)), WW_LAYER_GRID);
    ww_viewer_select_cell (viewer, ww_rect_centre (item->totals.bounds));
  } else {
    ww_viewer_select (viewer, item->entity.table, item->entity.id);
  }
  ww_canvas_reveal (ww_page_get_canvas (WW_PAGE (self)), item->totals.bounds);
}

static void
activate_first (WwPlacesPage *self)
{
  self->activate_when_listed = TRUE;
  list_again (self);
}

static void
on_row_selected (WwPlacesPage *self)
{
  if (!self->showing)
    activate (self, gtk_single_selection_get_selected (self->selection));
}

static void
follow_selection (WwPlacesPage *self)
{
  WwEntityRef selection = ww_viewer_get_selection (ww_page_get_viewer (WW_PAGE (self)));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (selection.id != WW_NONE && gtk_drop_down_get_selected (self->table) != EVERYTHING)
    gtk_drop_down_set_selected (self->table, selection.table);
  mark_selection (self);
}

static void
suit_map (WwPlacesPage *self)
{
  const WwMap *map = ww_session_get_map (ww_page_get_session (WW_PAGE (self)));

  drop_items (self);
  gtk_drop_down_set_selected (self->table,
                              ww_map_get_terrain (map) != NULL && ww_table_count (map->regions) == 0
                                  ? WW_TABLE_NATIONS
                                  : EVERYTHING);
  list_again (self);
}

static void
attach (WwPage *page)
{
  g_signal_connect_object (ww_page_get_viewer (page), "selected", G_CALLBACK (follow_selection),
                           page, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (ww_page_get_session (page), "replaced", G_CALLBACK (suit_map), page,
                           G_CONNECT_SWAPPED);
}

static void
add_area (WwPlacesPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));
  WwTableKind kind = gtk_drop_down_get_selected (self->table);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  int id = ww_edit_add_area (map, kind);

  ww_session_commit (session, map, _ (ww_table_get_area_kind (kind)->add_label), NULL);
  ww_viewer_select (viewer, kind, id);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tool", "s", "owners");
  ww_session_notify (session, _ ("Paint on the map to give it land"));
}

void
ww_places_page_search (WwPlacesPage *self)
{
  g_return_if_fail (WW_IS_PLACES_PAGE (self));

  gtk_drop_down_set_selected (self->table, EVERYTHING);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

gboolean
ww_places_page_is_settled (WwPlacesPage *self)
{
  g_return_val_if_fail (WW_IS_PLACES_PAGE (self), TRUE);

  return !self->summing;
}

static double
figure_of (const WwPlaceItem *item, Column column)
{
  return column == AREA ? item->area : (double) item->totals.population;
}

static char *
format_figure (double figure)
{
  if (figure >= 1e6)
    /* Translators: millions, in a narrow column. */
    return g_strdup_printf (_ ("%.1f M"), figure / 1e6);
  /* Translators: thousands, in a narrow column. */
  return figure >= 1e4 ? g_strdup_printf (_ ("%.0f k"), figure / 1e3)
                       : g_strdup_printf ("%.0f", figure);
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *cell, gpointer data)
{
  Column column = GPOINTER_TO_INT (data);

  gtk_list_item_set_child (
      cell, g_object_new (GTK_TYPE_LABEL, "xalign", column >= AREA ? 1.f : 0.f, "ellipsize",
                          column == NAME ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL));
}

static const char *
get_cell_text (const WwPlaceItem *item, Column column, const char *figure)
{
  if (column == NAME)
    return item->name;
  if (column == KIND)
    return item->kind;
  return figure;
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *cell, gpointer data)
{
  const WwPlaceItem *item = gtk_list_item_get_item (cell);
  Column column = GPOINTER_TO_INT (data);
  g_autofree char *figure = format_figure (figure_of (item, column));

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (cell)),
                      get_cell_text (item, column, figure));
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer data)
{
  const WwPlaceItem *left = a, *right = b;
  Column column = GPOINTER_TO_INT (data);

  if (column >= AREA)
    return WW_COMPARE (figure_of (right, column), figure_of (left, column));
  return gtk_ordering_from_cmpfunc (column == NAME ? strcmp (left->sort_key, right->sort_key)
                                                   : g_utf8_collate (left->kind, right->kind));
}

static void
ww_places_page_finalize (GObject *object)
{
  g_clear_pointer (&WW_PLACES_PAGE (object)->totals, ww_map_totals_free);
  g_clear_pointer (&WW_PLACES_PAGE (object)->listed, ww_map_unref);
  G_OBJECT_CLASS (ww_places_page_parent_class)->finalize (object);
}

static void
ww_places_page_class_init (WwPlacesPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_places_page_finalize;
  WW_PAGE_CLASS (klass)->attach = attach;
  WW_PAGE_CLASS (klass)->suits_players = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->clear = clear;
  WW_TEMPLATE (klass, "places-page");
  WW_CHILD (klass, WwPlacesPage, table);
  WW_CHILD (klass, WwPlacesPage, add);
  WW_CHILD (klass, WwPlacesPage, search);
  WW_CHILD (klass, WwPlacesPage, view);
  WW_CALLBACK (klass, list_again);
  WW_CALLBACK (klass, activate);
  WW_CALLBACK (klass, activate_first);
  WW_CALLBACK (klass, add_area);
}

static void
ww_places_page_init (WwPlacesPage *self)
{
  const char *titles[N_COLUMNS] = { _ ("Name"), _ ("Kind"), NULL, _ ("People") };

  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->table, &(WwChoices) WW_CHOICES (ww_entity_classes), 0, WW_N_TABLES - 1);
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->table)),
                          _ ("Everything"));

  for (Column column = 0; column < N_COLUMNS; column++) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
    g_autoptr (GtkSorter) sorter =
        GTK_SORTER (gtk_custom_sorter_new (compare_items, GINT_TO_POINTER (column), NULL));
    g_autoptr (GtkColumnViewColumn) view_column =
        gtk_column_view_column_new (titles[column], factory);

    g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), GINT_TO_POINTER (column));
    g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), GINT_TO_POINTER (column));
    gtk_column_view_column_set_sorter (view_column, sorter);
    gtk_column_view_column_set_expand (view_column, column == NAME);
    gtk_column_view_append_column (self->view, view_column);
    self->columns[column] = view_column;
  }

  self->items = g_list_store_new (WW_TYPE_PLACE_ITEM);

  g_autoptr (GtkSingleSelection) model = self->selection =
      gtk_single_selection_new (G_LIST_MODEL (gtk_sort_list_model_new (
          G_LIST_MODEL (self->items), g_object_ref (gtk_column_view_get_sorter (self->view)))));

  g_object_set (model, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (on_row_selected), self,
                           G_CONNECT_SWAPPED);
  gtk_column_view_set_model (self->view, GTK_SELECTION_MODEL (model));
  gtk_column_view_sort_by_column (self->view, self->columns[NAME], GTK_SORT_ASCENDING);
}
