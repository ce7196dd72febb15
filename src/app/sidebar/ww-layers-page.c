#include "app/sidebar/ww-layers-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-style-panel.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"

#define STYLE_COLUMNS 3

struct _WwLayersPage {
  WwPage parent_instance;

  GtkBox *groups, *ground_groups; /* The groups that need some kind of ground come first. */
  GtkWidget *style_group;
  GtkGrid *styles;
  GtkWidget *picture;
  WwRecordForm *picture_form;
  GtkWidget *rows[WW_N_LAYERS];
  GtkWidget *headed[WW_N_LAYERS]; /* the group that each layer begins, if it does */
};

G_DEFINE_FINAL_TYPE (WwLayersPage, ww_layers_page, WW_TYPE_PAGE)

static const char *const keys[WW_N_LAYERS] = {
  [WW_LAYER_LEGEND] = N_ ("Hidden when the map is shown small"),
  [WW_LAYER_WALKABILITY] = N_ ("Red tiles cannot be walked on"),
  [WW_LAYER_ENCOUNTERS] = N_ ("Blue tiles are safe, and red ones are the most dangerous"),
  [WW_LAYER_REACHABILITY] = N_ ("Pink tiles cannot be reached from the start"),
};

static void
refresh (WwPage *page, const WwMap *map)
{
  WwLayersPage *self = WW_LAYERS_PAGE (page);
  gboolean tiled = ww_map_supports (map, WW_CAPABILITY_TILES);
  /* Until there is a map, the page shows what a generated one will have. */
  gboolean is_empty = ww_session_is_empty (ww_page_get_session (page));
  WwCapabilities generated = ww_ground_classes[WW_GROUND_TERRAIN].capabilities;

  for (WwLayer layer = 0; layer < WW_N_LAYERS; layer++) {
    gboolean supported = is_empty ? (ww_layers[layer].needs & ~generated) == 0
                                  : ww_map_supports (map, ww_layers[layer].needs);

    gtk_widget_set_visible (self->rows[layer], supported);
    if (self->headed[layer] != NULL)
      gtk_widget_set_visible (self->headed[layer], supported);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->ground_groups),
                          is_empty || ww_map_supports (map, WW_CAPABILITY_TERRAIN) ||
                              ww_map_supports (map, WW_CAPABILITY_TILE_RULES));
  gtk_widget_set_visible (self->style_group, !tiled);
  gtk_widget_set_visible (self->rows[WW_LAYER_PICTURE], map->picture->data != NULL);
  gtk_widget_set_visible (self->picture,
                          map->picture->data != NULL && !ww_page_is_for_players (page));
  if (map->picture->data != NULL)
    ww_record_form_show (self->picture_form, map->picture, "opacity x y width known");
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->rows[WW_LAYER_REGIONS]),
                                 tiled ? _ ("Chunks")
                                       : ww_choices_label (&ww_layer_choices, WW_LAYER_REGIONS));
}

static void
on_picture_edited (WwLayersPage *self, const char *key)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autofree char *gesture = g_strconcat ("picture ", key, NULL);

  ww_field_copy (ww_schema_find (&ww_picture_schema, key), ww_map_edit_part (map, WW_PART_PICTURE),
                 ww_record_form_get_record (self->picture_form));
  ww_session_commit (session, map, _ ("Change Picture"), gesture);
}

static void
ww_layers_page_class_init (WwLayersPageClass *klass)
{
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_STYLE_PANEL);
  WW_PAGE_CLASS (klass)->suits_players = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  WW_TEMPLATE (klass, "layers-page");
  WW_CHILD (klass, WwLayersPage, groups);
  WW_CHILD (klass, WwLayersPage, ground_groups);
  WW_CHILD (klass, WwLayersPage, styles);
  WW_CHILD (klass, WwLayersPage, style_group);
  WW_CHILD (klass, WwLayersPage, picture);
  WW_CHILD (klass, WwLayersPage, picture_form);
  WW_CALLBACK (klass, on_picture_edited);
}

/* Whoever draws their own land wants the invented names off before anything else. */
static GtkWidget *
add_top_group (WwLayersPage *self, WwLayer layer)
{
  self->headed[layer] = adw_preferences_group_new ();
  gtk_box_insert_child_after (self->groups, self->headed[layer], self->style_group);
  return self->headed[layer];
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
    gtk_grid_attach (self->styles, button, style % STYLE_COLUMNS, style / STYLE_COLUMNS, 1, 1);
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
      gtk_box_append (ww_layers[layer].needs != 0 ? self->ground_groups : self->groups, group);
      self->headed[layer] = group;
    }
    if (keys[layer] != NULL)
      adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ (keys[layer]));
    self->rows[layer] = row;
    ww_widget_set_name (toggle, label);
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
    adw_preferences_group_add (
        ADW_PREFERENCES_GROUP (layer == WW_LAYER_OWN_NAMES ? add_top_group (self, layer) : group),
        row);
  }
}
