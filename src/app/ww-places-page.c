/* Sortable, searchable lists of all that has a name. */
#include "config.h"

#include <glib/gi18n.h>

#include "analyse/ww-statistics.h"
#include "app/ww-page.h"
#include "app/ww-widgets.h"
#include "edit/ww-commands.h"

#define EVERYTHING WW_N_TABLES

typedef enum {
  NAME,
  KIND,
  AREA,
  POPULATION,
  N_COLUMNS
} Column;

#define WW_TYPE_PLACE_ITEM (ww_place_item_get_type ())
G_DECLARE_FINAL_TYPE (WwPlaceItem, ww_place_item, WW, PLACE_ITEM, GObject)

struct _WwPlaceItem {
  GObject parent_instance;

  WwSelection entity;
  char *name;
  const char *kind;
  WwTotals totals;
};

G_DEFINE_FINAL_TYPE (WwPlaceItem, ww_place_item, G_TYPE_OBJECT)

static void
ww_place_item_finalize (GObject *object)
{
  g_free (WW_PLACE_ITEM (object)->name);
  G_OBJECT_CLASS (ww_place_item_parent_class)->finalize (object);
}

static void
ww_place_item_class_init (WwPlaceItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_place_item_finalize;
}

static void
ww_place_item_init (WwPlaceItem *self)
{
}

struct _WwPlacesPage {
  WwPage parent_instance;

  GtkDropDown *table;
  GtkWidget *add;
  GtkEditable *search;
  GtkColumnView *view;
  GtkColumnViewColumn *columns[N_COLUMNS];
  GListStore *items;
};

G_DEFINE_FINAL_TYPE (WwPlacesPage, ww_places_page, WW_TYPE_PAGE)

static const WwChoice tables[] = {
  [WW_TABLE_NATIONS] = { NULL, N_ ("Nations") },
  [WW_TABLE_PROVINCES] = { NULL, N_ ("Provinces") },
  [WW_TABLE_ETHNICS] = { NULL, N_ ("Ethnic Groups") },
  [WW_TABLE_RIVERS] = { NULL, N_ ("Rivers") },
  [WW_TABLE_FEATURES] = { NULL, N_ ("Waters, Islands, Ranges") },
  [WW_TABLE_LOCATIONS] = { NULL, N_ ("Locations") },
  [WW_TABLE_ROADS] = { NULL, N_ ("Roads") },
  [EVERYTHING] = { NULL, N_ ("Everything") },
};

static void
collect (const WwMap *map, WwTableKind kind, const char *search, gboolean named_only,
         GPtrArray *items)
{
  g_autofree WwTotals *totals = ww_sum_areas (map, kind);

  for (int row = 0; row < ww_table_count (map->tables[kind]); row++) {
    const WwEntity *entity = ww_table_at (map->tables[kind], row);
    g_autofree char *name = ww_map_describe_entity (map, kind, entity->id);
    gboolean dormant =
        (kind == WW_TABLE_RIVERS || kind == WW_TABLE_FEATURES) && totals[row].cells == 0;

    if (dormant || (named_only && entity->name == NULL) ||
        (*search != '\0' && !g_str_match_string (search, name, TRUE)))
      continue;

    WwPlaceItem *item = g_object_new (WW_TYPE_PLACE_ITEM, NULL);

    item->entity = (WwSelection){ kind, entity->id };
    item->name = g_steal_pointer (&name);
    item->kind = ww_entity_get_kind (kind, entity);
    item->totals = totals[row];
    g_ptr_array_add (items, item);
  }
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwPlacesPage *self = WW_PLACES_PAGE (page);
  WwTableKind chosen = gtk_drop_down_get_selected (self->table);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (WwTableKind kind = 0; kind < WW_N_TABLES; kind++)
    if (chosen == kind || chosen == EVERYTHING)
      collect (map, kind, gtk_editable_get_text (self->search),
               chosen == EVERYTHING && kind == WW_TABLE_ROADS, items);
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);

  for (Column column = KIND; column < N_COLUMNS; column++)
    gtk_column_view_column_set_visible (self->columns[column],
                                        (column == KIND) != (chosen <= WW_TABLE_ETHNICS));
  gtk_widget_set_visible (self->add, chosen <= WW_TABLE_ETHNICS);
}

static void
activate (WwPlacesPage *self, guint position)
{
  g_autoptr (WwPlaceItem) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (self->view)), position);

  if (item == NULL)
    return;
  ww_canvas_reveal (ww_page_get_canvas (WW_PAGE (self)), item->totals.bounds);
  ww_session_select (ww_page_get_session (WW_PAGE (self)), item->entity.table, item->entity.id);
}

static void
activate_first (WwPlacesPage *self)
{
  ww_page_refresh (WW_PAGE (self));
  activate (self, 0);
}

static void
add_area (WwPlacesPage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  WwTableKind kind = gtk_drop_down_get_selected (self->table);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  int id = ww_edit_add_area (map, kind);

  ww_session_commit (session, map,
                     kind == WW_TABLE_NATIONS     ? _ ("Add Nation")
                     : kind == WW_TABLE_PROVINCES ? _ ("Add Province")
                                                  : _ ("Add Ethnic Group"),
                     NULL);
  ww_session_select (session, kind, id);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.tool", "s", "owners");
  ww_session_notify (session, _ ("Paint on the map to give it land"));
}

void
ww_places_page_search (WwPlacesPage *self)
{
  gtk_drop_down_set_selected (self->table, EVERYTHING);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

static double
figure_of (const WwPlaceItem *item, Column column)
{
  return column == AREA ? item->totals.area : (double) item->totals.population;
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

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *cell, gpointer data)
{
  const WwPlaceItem *item = gtk_list_item_get_item (cell);
  Column column = GPOINTER_TO_INT (data);
  g_autofree char *figure = format_figure (figure_of (item, column));

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (cell)), column == NAME   ? item->name
                                                                  : column == KIND ? item->kind
                                                                                   : figure);
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer data)
{
  const WwPlaceItem *left = a, *right = b;
  Column column = GPOINTER_TO_INT (data);

  if (column >= AREA)
    return (figure_of (left, column) < figure_of (right, column)) -
           (figure_of (left, column) > figure_of (right, column));
  return gtk_ordering_from_cmpfunc (column == NAME ? g_utf8_collate (left->name, right->name)
                                                   : g_utf8_collate (left->kind, right->kind));
}

static void
ww_places_page_class_init (WwPlacesPageClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_TEMPLATE (klass, "places-page");
  WW_CHILD (klass, WwPlacesPage, table);
  WW_CHILD (klass, WwPlacesPage, add);
  WW_CHILD (klass, WwPlacesPage, search);
  WW_CHILD (klass, WwPlacesPage, view);
  WW_CALLBACK (klass, ww_page_refresh);
  WW_CALLBACK (klass, activate);
  WW_CALLBACK (klass, activate_first);
  WW_CALLBACK (klass, add_area);
}

static void
ww_places_page_init (WwPlacesPage *self)
{
  const char *titles[N_COLUMNS] = { _ ("Name"), _ ("Kind"), _ ("km²"), _ ("People") };

  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->table, &(WwChoices) WW_CHOICES (tables), 0, EVERYTHING);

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

  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (gtk_sort_list_model_new (
      G_LIST_MODEL (self->items), g_object_ref (gtk_column_view_get_sorter (self->view)))));

  gtk_column_view_set_model (self->view, GTK_SELECTION_MODEL (model));
  gtk_column_view_sort_by_column (self->view, self->columns[NAME], GTK_SORT_ASCENDING);
}
