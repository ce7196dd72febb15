/* A switch for each layer, bound to the window's action for it; and the list of maps. */
#include "config.h"

#include <glib/gi18n.h>

#include "app/ww-page.h"
#include "app/ww-widgets.h"

struct _WwLayersPage {
  WwPage parent_instance;

  GtkBox *groups;
  GtkBox *styles;
  GtkDropDown *maps;
  gboolean listing;
};

G_DEFINE_FINAL_TYPE (WwLayersPage, ww_layers_page, WW_TYPE_PAGE)

static const WwSnapshot *
get_snapshot (WwLayersPage *self)
{
  return ww_document_get_snapshot (ww_session_get_document (ww_page_get_session (WW_PAGE (self))));
}

static void
choose_map (WwLayersPage *self)
{
  if (!self->listing)
    ww_session_choose_map (
        ww_page_get_session (WW_PAGE (self)),
        ww_snapshot_at (get_snapshot (self), (int) gtk_drop_down_get_selected (self->maps))
            ->info->id);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwLayersPage *self = WW_LAYERS_PAGE (page);
  const WwSnapshot *snapshot = get_snapshot (self);
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->maps));

  gtk_widget_set_visible (GTK_WIDGET (self->maps), ww_snapshot_count (snapshot) > 1);
  self->listing = TRUE;
  for (int i = 0; i < ww_snapshot_count (snapshot); i++) {
    const char *name = ww_snapshot_at (snapshot, i)->info->name != NULL
                           ? ww_snapshot_at (snapshot, i)->info->name
                           : _ ("Untitled");
    const char *listed = gtk_string_list_get_string (names, i);

    if (g_strcmp0 (listed, name) != 0)
      gtk_string_list_splice (names, i, listed != NULL, (const char *const[]){ name, NULL });
    if (ww_snapshot_at (snapshot, i) == map)
      gtk_drop_down_set_selected (self->maps, i);
  }
  gtk_string_list_splice (
      names, ww_snapshot_count (snapshot),
      g_list_model_get_n_items (G_LIST_MODEL (names)) - ww_snapshot_count (snapshot), NULL);
  self->listing = FALSE;
}

static void
ww_layers_page_class_init (WwLayersPageClass *klass)
{
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_TEMPLATE (klass, "layers-page");
  WW_CHILD (klass, WwLayersPage, groups);
  WW_CHILD (klass, WwLayersPage, styles);
  WW_CHILD (klass, WwLayersPage, maps);
  WW_CALLBACK (klass, choose_map);
}

static void
ww_layers_page_init (WwLayersPage *self)
{
  GtkWidget *group = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int style = 0; style < WW_N_STYLES; style++) {
    GtkWidget *button =
        gtk_toggle_button_new_with_label (ww_choices_label (&ww_style_choices, style));

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                      ww_choices_id (&ww_style_choices, style));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.style");
    gtk_box_append (self->styles, button);
  }
  for (int layer = 0; layer < WW_N_LAYERS; layer++) {
    g_autofree char *action = g_strconcat ("win.layer-", ww_layers[layer].choice.id, NULL);
    const char *label = ww_choices_label (&ww_layer_choices, layer);
    GtkWidget *toggle =
        g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "action-name", action, NULL);
    GtkWidget *row =
        g_object_new (ADW_TYPE_ACTION_ROW, "title", label, "activatable-widget", toggle, NULL);

    if (ww_layers[layer].heading != NULL) {
      group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (ww_layers[layer].heading), NULL);
      gtk_box_append (self->groups, group);
    }
    ww_widget_set_name (toggle, label);
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  }
}
