#include "app/sidebar/ww-lore-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-widgets.h"
#include "generate/stock/ww-describer.h"
#include "generate/stock/ww-stock-area.h"

struct _WwLorePanel {
  WwPage parent_instance;

  GtkWidget *describe, *stock, *rumours;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (WwLorePanel, ww_lore_panel, WW_TYPE_PAGE)

static void
clear (WwPage *page)
{
  WwLorePanel *self = WW_LORE_PANEL (page);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  gtk_widget_set_visible (self->rumours, FALSE);
}

/* A row selects the site that its rumour is about. */
static void
add_rumour (WwLorePanel *self, const WwRumour *rumour)
{
  const WwLocation *site = rumour->site;
  /* Translators: the name of the site that a rumour is about, and the way there. */
  g_autofree char *truth =
      g_markup_printf_escaped (site->rumour_is_false ? _ ("False · %s, %s") : _ ("True · %s, %s"),
                               site->entity.name, rumour->way);
  g_autofree char *text = g_markup_escape_text (site->rumour, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", text, "subtitle", truth,
                                 "activatable", TRUE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(ii)", WW_TABLE_LOCATIONS,
                                    site->entity.id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.select");
  ww_widget_set_name (row, site->rumour);
  gtk_list_box_append (self->list, row);
  gtk_widget_set_visible (self->rumours, TRUE);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwLorePanel *self = WW_LORE_PANEL (page);
  WwEntityRef selected = ww_viewer_get_selection (ww_page_get_viewer (page));
  const WwEntity *entity = ww_viewer_get_selected (ww_page_get_viewer (page));
  g_autoptr (WwStockArea) area = ww_stock_area_new_entity (map, selected);

  clear (page);
  gtk_widget_set_visible (self->stock, area != NULL);
  gtk_widget_set_visible (self->describe, entity != NULL &&
                                              ww_map_can_describe (map, selected.table, entity) &&
                                              (entity->description != NULL || entity->undescribed));
  if (entity == NULL || selected.table != WW_TABLE_LOCATIONS)
    return;

  g_autoptr (WwDescriber) describer = ww_describer_new (map);
  g_autoptr (GArray) rumours = ww_describer_list_rumours (describer, (const WwLocation *) entity);

  for (guint i = 0; i < rumours->len; i++)
    add_rumour (self, &g_array_index (rumours, WwRumour, i));
}

static void
describe (WwLorePanel *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  WwEntityRef selected = ww_viewer_get_selection (ww_page_get_viewer (WW_PAGE (self)));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (ww_page_is_for_players (WW_PAGE (self)) || selected.id == WW_NONE)
    return;

  WwEntity *entity = ww_map_edit_entity (map, selected.table, selected.id);

  ww_set_text (&entity->description, NULL);
  entity->undescribed = FALSE;
  ww_session_commit (session, map, _ ("Describe Automatically"), NULL);
}

static void
ww_lore_panel_class_init (WwLorePanelClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->clear = clear;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_TEMPLATE (klass, "lore-panel");
  WW_CHILD (klass, WwLorePanel, describe);
  WW_CHILD (klass, WwLorePanel, stock);
  WW_CHILD (klass, WwLorePanel, rumours);
  WW_CHILD (klass, WwLorePanel, list);
  WW_CALLBACK (klass, describe);
}

static void
ww_lore_panel_init (WwLorePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
