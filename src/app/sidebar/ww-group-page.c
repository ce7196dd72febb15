#include "app/sidebar/ww-group-page.h"

#include "config.h"

#include "app/sidebar/ww-selection-menus.h"
#include "app/util/ww-widgets.h"

struct _WwGroupPage {
  WwPage parent_instance;

  GtkListBox *kinds;
  GtkWidget *actions;
  GtkMenuButton *change_kind;
};

G_DEFINE_FINAL_TYPE (WwGroupPage, ww_group_page, WW_TYPE_PAGE)

static const char *
get_kind (const WwMap *map, WwEntityRef ref)
{
  return ww_map_get_entity_kind (map, ref.table, ww_map_find_entity (map, ref));
}

static void
add_row (WwGroupPage *self, const char *kind, guint count)
{
  g_autofree char *figure = g_strdup_printf ("%'u", count);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", kind,
                                    "activatable", TRUE, NULL);

  adw_action_row_add_suffix (row, gtk_label_new (figure));
  gtk_list_box_append (self->kinds, GTK_WIDGET (row));
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwGroupPage *self = WW_GROUP_PAGE (page);
  const GArray *selection = ww_viewer_get_selection_set (ww_page_get_viewer (page));
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  g_autoptr (GMenu) menu = ww_selection_create_kinds_menu (map, selection);

  WW_FOR_EACH_REF (ref, selection) {
    const char *kind = get_kind (map, *ref);
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, kind));

    if (g_hash_table_insert (counts, (gpointer) kind, GUINT_TO_POINTER (count + 1)))
      g_ptr_array_add (order, (gpointer) kind);
  }
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->kinds, 0)) != NULL;)
    gtk_list_box_remove (self->kinds, GTK_WIDGET (row));
  for (guint i = 0; i < order->len; i++)
    add_row (self, order->pdata[i],
             GPOINTER_TO_UINT (g_hash_table_lookup (counts, order->pdata[i])));
  gtk_menu_button_set_menu_model (self->change_kind, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->change_kind),
                          g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0);
  gtk_widget_set_visible (self->actions, !ww_page_is_for_players (page));
}

static void
narrow (WwGroupPage *self, AdwPreferencesRow *row)
{
  WwViewer *viewer = ww_page_get_viewer (WW_PAGE (self));
  g_autoptr (GArray) kept = ww_entity_set_new ();

  WW_FOR_EACH_REF (ref, ww_viewer_get_selection_set (viewer))
    if (g_str_equal (get_kind (ww_viewer_get_map (viewer), *ref),
                     adw_preferences_row_get_title (row)))
      g_array_append_val (kept, *ref);
  ww_viewer_select_all (viewer, kept);
}

static void
ww_group_page_class_init (WwGroupPageClass *klass)
{
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_TEMPLATE (klass, "group-page");
  WW_CHILD (klass, WwGroupPage, kinds);
  WW_CHILD (klass, WwGroupPage, actions);
  WW_CHILD (klass, WwGroupPage, change_kind);
  WW_CALLBACK (klass, narrow);
}

static void
ww_group_page_init (WwGroupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
