#include "app/sidebar/ww-index-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-index-columns.h"
#include "app/sidebar/ww-index-item.h"
#include "app/sidebar/ww-selection-menus.h"
#include "app/util/ww-tab-stop.h"
#include "app/util/ww-task.h"
#include "app/util/ww-widgets.h"
#include "model/ww-entity-class.h"

struct _WwIndexPage {
  WwPage parent_instance;

  GtkDropDown *table;
  GtkWidget *add, *nothing, *bar;
  GtkEditable *search;
  GtkColumnView *view;
  GtkLabel *chosen;

  GListStore *items;
  GtkSelectionModel *selection;
  WwSnapshot *listed; /* what the items are made from; NULL if they must be made anew */
  int listed_map;
  gboolean finding;
  gboolean opens_first; /* when the list is made */
  guint scrolling;      /* a tick callback, or 0 */
  int ticks_to_wait;    /* before that scrolls */
  gboolean showing;     /* the list is being set from the viewer */
  gboolean selecting;   /* the viewer is being set from the list */
};

G_DEFINE_FINAL_TYPE (WwIndexPage, ww_index_page, WW_TYPE_PAGE)

typedef struct {
  WwIndexPage *self;
  WwSnapshot *snapshot;
  int here;
  WwFindScope scope;
  char *words;
  GPtrArray *items;
} Finding;

static int
get_map_id (WwIndexPage *self)
{
  return ww_session_get_map (ww_page_get_session (WW_PAGE (self)))->info->id;
}

static gboolean
is_searching (WwIndexPage *self)
{
  return *gtk_editable_get_text (self->search) != '\0';
}

static guint
count_rows (WwIndexPage *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->selection));
}

/* The store holds the item. NULL if there is no such row. */
static const WwIndexItem *
get_item (WwIndexPage *self, guint position)
{
  g_autoptr (WwIndexItem) item = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  return item;
}

/* A list that is scrolled before its rows are laid out leaves them blank, or does not move. A tick
 * comes before its frame's layout, so the first is let pass. */
static gboolean
scroll_to_selected (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  WwIndexPage *self = data;

  if (--self->ticks_to_wait > 0 ||
      (gtk_widget_get_mapped (view) && gtk_widget_get_height (view) == 0))
    return G_SOURCE_CONTINUE;

  g_autoptr (GtkBitset) marked = gtk_selection_model_get_selection (self->selection);

  /* A column view has no call for this before GTK 4.12, but the list within it has an action. */
  if (gtk_widget_get_mapped (view) && gtk_bitset_get_size (marked) == 1)
    gtk_widget_activate_action (gtk_widget_get_last_child (view), "list.scroll-to-item", "u",
                                gtk_bitset_get_minimum (marked));
  self->scrolling = 0;
  return G_SOURCE_REMOVE;
}

static void
mark_selection (WwIndexPage *self)
{
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));
  const GArray *selection = ww_viewer_get_selection_set (viewer);
  GtkBitset *marked = gtk_bitset_new_empty (), *all = gtk_bitset_new_range (0, count_rows (self));
  int here = get_map_id (self);

  for (guint i = 0; selection->len > 0 && i < count_rows (self); i++)
    if (get_item (self, i)->match.map == here &&
        ww_entity_set_contains (selection, get_item (self, i)->match.entity))
      gtk_bitset_add (marked, i);
  self->showing = TRUE;
  if (!ww_viewer_has_cell (viewer))
    gtk_selection_model_set_selection (self->selection, marked, all);
  self->showing = FALSE;
  self->ticks_to_wait = 2;
  if (gtk_bitset_get_size (marked) == 1 && self->scrolling == 0)
    self->scrolling =
        gtk_widget_add_tick_callback (GTK_WIDGET (self->view), scroll_to_selected, self, NULL);
  gtk_bitset_unref (marked);
  gtk_bitset_unref (all);
}

static void
go_to (WwIndexPage *self, const WwIndexItem *chosen)
{
  g_autoptr (WwIndexItem) item = g_object_ref ((WwIndexItem *) chosen);
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));
  WwCanvas *canvas = ww_page_get_canvas (WW_PAGE (self));
  WwEntityRef entity = item->match.entity;

  if (item->match.map != get_map_id (self))
    ww_session_choose_map (ww_page_get_session (WW_PAGE (self)), item->match.map);
  if (item->match.map != get_map_id (self) || entity.table == WW_N_TABLES)
    return;
  if (entity.table == WW_TABLE_NOTES) {
    ww_canvas_show_layer (canvas, WW_LAYER_GRID);
    ww_viewer_select_cell (viewer, ww_rect_centre (item->match.totals.bounds));
  } else {
    ww_viewer_select (viewer, entity.table, entity.id);
  }
  ww_canvas_reveal (canvas, item->match.totals.bounds);
}

/* Of several rows, only those of the map that is showing count. */
static void
on_rows_selected (WwIndexPage *self)
{
  if (self->showing)
    return;

  GtkBitset *marked = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GArray) refs = ww_entity_set_new ();
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, marked, &position); more;
       more = gtk_bitset_iter_next (&iter, &position)) {
    const WwMatch *match = &get_item (self, position)->match;

    if (match->map == get_map_id (self) && match->entity.table != WW_N_TABLES)
      g_array_append_val (refs, match->entity);
  }
  self->selecting = TRUE;
  if (gtk_bitset_get_size (marked) == 1)
    go_to (self, get_item (self, gtk_bitset_get_minimum (marked)));
  else
    ww_viewer_select_all (ww_page_get_viewer (WW_PAGE (self)), refs);
  self->selecting = FALSE;
  gtk_bitset_unref (marked);
}

static void
open_row (WwIndexPage *self, guint position)
{
  if (get_item (self, position) != NULL)
    go_to (self, get_item (self, position));
}

static void
show_items (WwIndexPage *self, GPtrArray *items)
{
  self->showing = TRUE;
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);
  self->showing = FALSE;
  gtk_widget_set_visible (self->nothing, items->len == 0);
}

static void
find (gpointer data, WwJob *job, GError **error)
{
  Finding *finding = data;

  finding->items =
      ww_index_items_find (finding->snapshot, finding->here, finding->scope, finding->words);
}

static void
found (gpointer data, const char *const *warnings, const GError *error)
{
  g_autofree Finding *finding = data;
  g_autoptr (WwIndexPage) self = finding->self;
  g_autoptr (GPtrArray) items = finding->items;

  g_free (finding->words);
  ww_snapshot_unref (finding->snapshot);
  self->finding = FALSE;
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (self->listed != NULL)
    show_items (self, items);
  ww_page_refresh (WW_PAGE (self));
}

static gboolean
is_listed (WwIndexPage *self, const WwSnapshot *snapshot)
{
  if (self->listed == NULL || self->listed_map != get_map_id (self) ||
      ww_snapshot_count (self->listed) != ww_snapshot_count (snapshot))
    return FALSE;
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const WwMap *map = ww_snapshot_at (snapshot, i), *old = ww_snapshot_at (self->listed, i);

    if (!ww_map_shares_content (map, old) || map->grid != old->grid ||
        map->view->units != old->view->units)
      return FALSE;
  }
  return TRUE;
}

/* Only one list is made at a time. When it is done, the page is refreshed. */
static void
request_items (WwIndexPage *self)
{
  static const WwTask task = { .work = find, .done = found };
  const WwSnapshot *snapshot = ww_viewer_get_snapshot (ww_page_get_viewer (WW_PAGE (self)));

  if (self->finding || is_listed (self, snapshot))
    return;

  Finding finding = { .self = g_object_ref (self),
                      .snapshot = ww_snapshot_ref (snapshot),
                      .here = get_map_id (self),
                      .scope = gtk_drop_down_get_selected (self->table),
                      .words = g_strdup (gtk_editable_get_text (self->search)) };

  g_clear_pointer (&self->listed, ww_snapshot_unref);
  self->listed = ww_snapshot_ref (snapshot);
  self->listed_map = finding.here;
  self->finding = TRUE;
  ww_task_start (&task, g_memdup2 (&finding, sizeof finding), NULL);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwIndexPage *self = WW_INDEX_PAGE (page);
  WwViewer *viewer = ww_page_get_viewer (page);
  gboolean for_areas = ww_table_holds_areas (gtk_drop_down_get_selected (self->table));
  g_autofree char *chosen = ww_viewer_has_cell (viewer)
                                ? NULL
                                : ww_selection_describe (map, ww_viewer_get_selection_set (viewer));

  request_items (self);
  ww_index_columns_choose (self->view, for_areas, map->view->units);
  gtk_widget_set_visible (self->add, for_areas && !ww_page_is_for_players (page));
  gtk_widget_set_visible (self->bar, ww_viewer_has_selection (viewer));
  g_object_set (self->chosen, "label", chosen, NULL);
  if (!self->selecting)
    mark_selection (self);
  if (self->opens_first && !self->finding) {
    self->opens_first = FALSE;
    open_row (self, 0);
  }
}

static void
list_again (WwIndexPage *self)
{
  g_clear_pointer (&self->listed, ww_snapshot_unref);
  if (ww_page_get_viewer (WW_PAGE (self)) != NULL)
    ww_page_refresh (WW_PAGE (self));
}

/* The old items would name things that another document or audience does not have. */
static void
clear (WwPage *page)
{
  WwIndexPage *self = WW_INDEX_PAGE (page);

  self->showing = TRUE;
  g_list_store_remove_all (self->items);
  self->showing = FALSE;
  gtk_editable_set_text (self->search, "");
  list_again (self);
}

/* A search goes on while its results are visited. */
static void
on_replaced (WwIndexPage *self)
{
  if (!is_searching (self))
    clear (WW_PAGE (self));
}

static void
open_first (WwIndexPage *self)
{
  self->opens_first = TRUE;
  list_again (self);
}

static void
add_area (WwIndexPage *self)
{
  gtk_widget_activate_action (
      GTK_WIDGET (self), "win.add-area", "s",
      ww_entity_classes[gtk_drop_down_get_selected (self->table)].choice.id);
}

void
ww_index_page_clear (WwIndexPage *self)
{
  g_return_if_fail (WW_IS_INDEX_PAGE (self));

  clear (WW_PAGE (self));
}

void
ww_index_page_search (WwIndexPage *self)
{
  g_return_if_fail (WW_IS_INDEX_PAGE (self));

  gtk_drop_down_set_selected (self->table, WW_FIND_ALL);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

gboolean
ww_index_page_is_selecting (WwIndexPage *self)
{
  g_return_val_if_fail (WW_IS_INDEX_PAGE (self), FALSE);

  return self->selecting;
}

gboolean
ww_index_page_is_settled (WwIndexPage *self)
{
  g_return_val_if_fail (WW_IS_INDEX_PAGE (self), TRUE);

  return !self->finding;
}

static void
attach (WwPage *page)
{
  g_signal_connect_object (ww_page_get_session (page), "replaced", G_CALLBACK (on_replaced), page,
                           G_CONNECT_SWAPPED);
}

static void
ww_index_page_finalize (GObject *object)
{
  g_clear_pointer (&WW_INDEX_PAGE (object)->listed, ww_snapshot_unref);
  G_OBJECT_CLASS (ww_index_page_parent_class)->finalize (object);
}

static void
ww_index_page_class_init (WwIndexPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_index_page_finalize;
  WW_PAGE_CLASS (klass)->suits_players = TRUE;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_PAGE_CLASS (klass)->attach = attach;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->clear = clear;
  g_type_ensure (WW_TYPE_TAB_STOP);
  WW_TEMPLATE (klass, "index-page");
  WW_CHILD (klass, WwIndexPage, table);
  WW_CHILD (klass, WwIndexPage, add);
  WW_CHILD (klass, WwIndexPage, nothing);
  WW_CHILD (klass, WwIndexPage, bar);
  WW_CHILD (klass, WwIndexPage, search);
  WW_CHILD (klass, WwIndexPage, view);
  WW_CHILD (klass, WwIndexPage, chosen);
  WW_CALLBACK (klass, list_again);
  WW_CALLBACK (klass, open_row);
  WW_CALLBACK (klass, open_first);
  WW_CALLBACK (klass, add_area);
}

static void
ww_index_page_init (WwIndexPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_fill (self->table, &(WwChoices) WW_CHOICES (ww_entity_classes), 0, WW_N_TABLES - 1);
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->table)),
                          _ ("Everything"));
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->table)),
                          _ ("Only What Is Yours"));
  gtk_drop_down_set_selected (self->table, WW_FIND_ALL);
  ww_index_columns_add (self->view);
  self->items = g_list_store_new (WW_TYPE_INDEX_ITEM);

  g_autoptr (GtkMultiSelection) model =
      gtk_multi_selection_new (G_LIST_MODEL (gtk_sort_list_model_new (
          G_LIST_MODEL (self->items), ww_index_columns_create_sorter (self->view))));

  self->selection = GTK_SELECTION_MODEL (model);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (on_rows_selected), self,
                           G_CONNECT_SWAPPED);
  gtk_column_view_set_model (self->view, self->selection);
}
