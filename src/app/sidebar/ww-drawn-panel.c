#include "app/sidebar/ww-drawn-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/tools/ww-symbol-button.h"
#include "app/util/ww-widgets.h"
#include "edit/ww-drawn-edits.h"
#include "model/ww-entity-class.h"
#include "model/ww-shape.h"

struct _WwDrawnPanel {
  WwPage parent_instance;

  WwSymbolButton *symbol;
  GtkWidget *stacking, *encounters;
};

G_DEFINE_FINAL_TYPE (WwDrawnPanel, ww_drawn_panel, WW_TYPE_PAGE)

static void
refresh (WwPage *page, const WwMap *map)
{
  WwDrawnPanel *self = WW_DRAWN_PANEL (page);
  WwEntityRef selected = ww_viewer_get_selection (ww_page_get_viewer (page));
  gconstpointer entity = ww_map_find_entity (map, selected);

  if (entity == NULL)
    return;

  const WwSchema *schema = ww_entity_classes[selected.table].schema;
  const WwField *symbol = ww_schema_find (schema, "symbol");

  gtk_widget_set_visible (GTK_WIDGET (self->symbol), symbol != NULL);
  gtk_widget_set_visible (self->stacking, ww_schema_find (schema, "order") != NULL);
  gtk_widget_set_visible (self->encounters, selected.table == WW_TABLE_SHAPES &&
                                                ((const WwShape *) entity)->kind == WW_SHAPE_ZONE);
  ww_symbol_button_offer_usual (self->symbol, selected.table == WW_TABLE_LOCATIONS);
  if (symbol != NULL)
    ww_symbol_button_set_symbol (self->symbol, WW_FIELD_VALUE (const char *, entity, symbol));
}

static void
on_symbol_chosen (WwDrawnPanel *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);

  if (ww_page_is_for_players (WW_PAGE (self)))
    return;
  ww_edit_set_symbol (map, ww_viewer_get_selection (ww_page_get_viewer (WW_PAGE (self))),
                      ww_symbol_button_get_symbol (self->symbol),
                      ww_symbol_button_get_library (self->symbol));
  ww_session_commit (session, map, _ ("Change Symbol"), NULL);
}

static void
attach (WwPage *page)
{
  ww_symbol_button_attach (WW_DRAWN_PANEL (page)->symbol, ww_page_get_session (page));
}

static void
ww_drawn_panel_class_init (WwDrawnPanelClass *klass)
{
  WW_PAGE_CLASS (klass)->attach = attach;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  g_type_ensure (WW_TYPE_SYMBOL_BUTTON);
  WW_TEMPLATE (klass, "drawn-panel");
  WW_CHILD (klass, WwDrawnPanel, symbol);
  WW_CHILD (klass, WwDrawnPanel, stacking);
  WW_CHILD (klass, WwDrawnPanel, encounters);
  WW_CALLBACK (klass, on_symbol_chosen);
}

static void
ww_drawn_panel_init (WwDrawnPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
