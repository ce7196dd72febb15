#include "app/sidebar/ww-tile-layers-panel.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-tile-choice.h"
#include "app/util/ww-tile-picker.h"
#include "app/util/ww-widgets.h"

#define MOST_OFFERED 20000 /* tiles of one tileset */

struct _WwTileLayersPanel {
  WwPage parent_instance;

  GtkWidget *own_layers, *tiles;
  GtkBox *layers;
  GtkDropDown *tileset;
  GtkStringList *tileset_names;
  WwTilePicker *objects, *squares;
  GtkLabel *chosen;

  GPtrArray *listed; /* the images of the Tiled map that the rows were made for, or NULL */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (WwTileLayersPanel, ww_tile_layers_panel, WW_TYPE_PAGE)

static const WwMap *
get_map (WwTileLayersPanel *self)
{
  return ww_session_get_map (ww_page_get_session (WW_PAGE (self)));
}

static void
on_visible_toggled (WwTileLayersPanel *self, GtkCheckButton *button)
{
  if (self->is_showing || ww_map_get_tiled (get_map (self)) == NULL)
    return;

  g_autoptr (WwRules) rules = ww_rules_copy (get_map (self)->ground.rules);
  g_autoptr (WwTiledMap) old = rules->tiled;

  rules->tiled = ww_tiled_map_copy (old);

  WwTiledLayer *layer = ww_table_edit (
      rules->tiled->layers, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "layer")));

  layer->visible = gtk_check_button_get_active (button);
  ww_session_commit_rules (ww_page_get_session (WW_PAGE (self)), rules,
                           layer->visible ? _ ("Show Layer") : _ ("Hide Layer"));
}

/* A check to show it, and its name, which for a layer of tiles is a button to paint there. */
static GtkWidget *
create_row (WwTileLayersPanel *self, const WwTiledLayer *layer)
{
  const char *name = layer->entity.name != NULL ? layer->entity.name : _ ("Untitled");
  g_autofree char *show = g_strdup_printf (_ ("Show “%s”"), name);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), *check = gtk_check_button_new ();
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.f, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "has-frame", FALSE,
                                    "hexpand", TRUE, "sensitive", FALSE, NULL);

  ww_widget_set_name (check, show);
  ww_widget_set_name (button, name);
  g_object_set_data (G_OBJECT (check), "layer", GINT_TO_POINTER (layer->entity.id));
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_visible_toggled), self);
  if (layer->kind == WW_TILED_LAYER_TILES) {
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", layer->content);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.tile-layer");
  }
  gtk_box_append (GTK_BOX (row), check);
  gtk_box_append (GTK_BOX (row), button);
  return row;
}

/* The pictures of a collection follow each other under one name, and are offered together. */
static gboolean
begins_tileset (const WwTable *tilesets, int row)
{
  const WwEntity *tileset = ww_table_at (tilesets, row),
                 *before = row > 0 ? ww_table_at (tilesets, row - 1) : NULL;

  return tileset->id < WW_FIRST_IMAGE_ID &&
         (before == NULL || g_strcmp0 (before->name, tileset->name) != 0);
}

static void
list_layers_and_tilesets (WwTileLayersPanel *self, const WwTiledMap *tiled)
{
  g_clear_pointer (&self->listed, g_ptr_array_unref);
  self->listed = g_ptr_array_ref (tiled->images);
  ww_box_clear (self->layers);
  for (int row = 0; row < ww_table_count (tiled->layers); row++)
    gtk_box_prepend (self->layers, create_row (self, ww_table_at (tiled->layers, row)));
  gtk_string_list_splice (self->tileset_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->tileset_names)), NULL);
  for (int row = 0; row < ww_table_count (tiled->tilesets); row++) {
    const char *name = ((const WwEntity *) ww_table_at (tiled->tilesets, row))->name;

    if (begins_tileset (tiled->tilesets, row))
      gtk_string_list_append (self->tileset_names, name != NULL ? name : _ ("Untitled"));
  }
}

static void
show_tileset (WwTileLayersPanel *self, const WwRules *rules)
{
  const WwTable *tilesets = rules->tiled->tilesets;
  g_autoptr (GArray) gids = g_array_new (FALSE, FALSE, sizeof (int));
  int index = -1, columns = 0;

  for (int row = 0;
       row < ww_table_count (tilesets) && ww_table_id_at (tilesets, row) < WW_FIRST_IMAGE_ID;
       row++) {
    WwTile size = ww_tiled_map_measure (rules->tiled, row);

    index += begins_tileset (tilesets, row);
    if (index != (int) gtk_drop_down_get_selected (self->tileset))
      continue;
    columns = size.x > 1 ? size.x : 0;
    for (int i = 0; i < size.x * size.y && gids->len < MOST_OFFERED; i++)
      g_array_append_val (gids, ((int){ ww_table_id_at (tilesets, row) + i }));
  }
  ww_tile_picker_show (self->squares, rules, gids, columns);
}

static void
show_tiled_map (WwTileLayersPanel *self, const WwRules *rules)
{
  const WwTiledMap *tiled = rules->tiled;

  if (self->listed != tiled->images)
    list_layers_and_tilesets (self, tiled);

  GtkWidget *row = gtk_widget_get_last_child (GTK_WIDGET (self->layers));

  for (int i = 0; i < ww_table_count (tiled->layers) && row != NULL;
       i++, row = gtk_widget_get_prev_sibling (row))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (gtk_widget_get_first_child (row)),
                                 ((const WwTiledLayer *) ww_table_at (tiled->layers, i))->visible);
  show_tileset (self, rules);
}

static void
show_decoration (WwTileLayersPanel *self, const WwRules *rules)
{
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (int));

  for (int id = 0; id < WW_N_TILE_KINDS; id++)
    if (ww_terrain_can_decorate (id))
      g_array_append_val (objects, ((int){ WW_MAX_SQUARES + id }));
  ww_tile_picker_show (self->objects, rules, objects, 0);
  ww_tile_picker_show_sheet (self->squares, rules);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwTileLayersPanel *self = WW_TILE_LAYERS_PANEL (page);

  if (ww_map_get_tiles (map) == NULL || self->is_showing)
    return;

  const WwRules *rules = map->ground.rules;
  WwTileChoice choice = ww_tile_choice_get (GTK_WIDGET (self), map);
  g_autofree char *name = choice.value != WW_NONE ? ww_rules_name_layer_tile (rules, choice.value)
                                                  : g_strdup (_ ("Erase"));

  self->is_showing = TRUE;
  ww_tile_choice_show_layer (GTK_WIDGET (self), choice.layer);
  if (rules->tiled != NULL)
    show_tiled_map (self, rules);
  else if (choice.layer != WW_TERRAIN_LAYER)
    show_decoration (self, rules);
  gtk_widget_set_visible (self->own_layers, rules->tiled == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->layers), rules->tiled != NULL);
  gtk_widget_set_visible (self->tiles, choice.layer > WW_TERRAIN_LAYER);
  gtk_widget_set_visible (GTK_WIDGET (self->tileset),
                          rules->tiled != NULL &&
                              g_list_model_get_n_items (G_LIST_MODEL (self->tileset_names)) > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->objects), rules->tiled == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->squares), rules->tiled != NULL || rules->image != NULL);
  gtk_label_set_text (self->chosen, name);
  ww_tile_picker_select (self->objects, choice.value);
  ww_tile_picker_select (self->squares,
                         choice.value != WW_NONE ? choice.value & WW_GID_MASK : WW_NONE);
  self->is_showing = FALSE;
}

static void
on_picked (WwTileLayersPanel *self, int value)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.layer-tile", "i", value);
}

static void
on_tileset_chosen (WwTileLayersPanel *self)
{
  if (!self->is_showing)
    ww_page_refresh (WW_PAGE (self));
}

static void
ww_tile_layers_panel_finalize (GObject *object)
{
  g_clear_pointer (&WW_TILE_LAYERS_PANEL (object)->listed, g_ptr_array_unref);
  G_OBJECT_CLASS (ww_tile_layers_panel_parent_class)->finalize (object);
}

static void
ww_tile_layers_panel_class_init (WwTileLayersPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_tile_layers_panel_finalize;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_TILE_PICKER);
  WW_TEMPLATE (klass, "tile-layers-panel");
  WW_CHILD (klass, WwTileLayersPanel, own_layers);
  WW_CHILD (klass, WwTileLayersPanel, tiles);
  WW_CHILD (klass, WwTileLayersPanel, layers);
  WW_CHILD (klass, WwTileLayersPanel, tileset);
  WW_CHILD (klass, WwTileLayersPanel, tileset_names);
  WW_CHILD (klass, WwTileLayersPanel, objects);
  WW_CHILD (klass, WwTileLayersPanel, squares);
  WW_CHILD (klass, WwTileLayersPanel, chosen);
  WW_CALLBACK (klass, on_picked);
  WW_CALLBACK (klass, on_tileset_chosen);
}

static void
ww_tile_layers_panel_init (WwTileLayersPanel *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  ww_drop_down_ellipsize (self->tileset);
  self->is_showing = FALSE;
}
