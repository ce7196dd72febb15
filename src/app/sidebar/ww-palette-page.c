#include "app/sidebar/ww-palette-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/sidebar/ww-tile-layers-panel.h"
#include "app/util/ww-property-list.h"
#include "app/util/ww-record-form.h"
#include "app/util/ww-textures.h"
#include "app/util/ww-tile-choice.h"
#include "app/util/ww-tile-picker.h"
#include "app/util/ww-widgets.h"

#define PER_ROW 7
#define MOST_IN_GROUP 1024

struct _WwPalettePage {
  WwPage parent_instance;

  WwPage *layers;
  GtkWidget *terrains, *choose_square;
  WwTilePicker *squares;
  GtkBox *groups;
  GtkLabel *chosen;
  WwRecordForm *rule;
  WwPropertyList *properties;

  WwRules *shown; /* that the buttons were made for */
};

G_DEFINE_FINAL_TYPE (WwPalettePage, ww_palette_page, WW_TYPE_PAGE)

/* Terrains that we do not know come last, if they have a rule or a tile of the user's. */
static int
find_group (const WwRules *rules, const WwSprites *sprites, int id)
{
  if (ww_tile_kind_find (id) != NULL)
    return (int) ww_tile_kind_find (id)->group;
  return ww_table_find (rules->terrains, id) != NULL || ww_sprites_find_own (sprites, id) != 0
             ? WW_N_TILE_GROUPS
             : WW_NONE;
}

static GtkWidget *
create_button (WwPalettePage *self, WwSprites *sprites, int id)
{
  g_autoptr (GdkTexture) texture = ww_texture_for_tile (
      ww_sprites_get (sprites, WW_SPRITE_PLAIN (id), WW_SPRITE_SIDE), WW_SPRITE_SIDE,
      WW_SPRITE_SIDE, WW_SPRITE_SIDE * gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  g_autofree char *name = ww_rules_name_terrain (self->shown, id);
  GtkWidget *image =
      g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", WW_SPRITE_SIDE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", image, "has-frame", FALSE,
                                    "tooltip-text", name, NULL);

  ww_widget_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.terrain");
  return button;
}

static void
create_groups (WwPalettePage *self)
{
  g_autoptr (WwSprites) sprites = ww_sprites_new (self->shown, NULL);

  ww_box_clear (self->groups);
  for (int group = 0; group <= WW_N_TILE_GROUPS; group++) {
    GtkGrid *grid = NULL;

    for (int id = 0, count = 0; id <= WW_MAX_TILE_ID && count < MOST_IN_GROUP; id++) {
      if (find_group (self->shown, sprites, id) != group)
        continue;
      if (grid == NULL) {
        GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.f, "label",
                                           group < WW_N_TILE_GROUPS
                                               ? ww_choices_label (&ww_tile_group_choices, group)
                                               : _ ("Other"),
                                           NULL);

        gtk_widget_add_css_class (heading, "caption-heading");
        gtk_box_append (self->groups, heading);
        gtk_box_append (self->groups, GTK_WIDGET (grid = g_object_new (GTK_TYPE_GRID, NULL)));
      }
      gtk_grid_attach (grid, create_button (self, sprites, id), count % PER_ROW, count / PER_ROW, 1,
                       1);
      count++;
    }
  }
}

static gboolean
has_same_buttons (const WwRules *a, const WwRules *b)
{
  if (a->image != b->image || a->sheet != b->sheet ||
      ww_table_count (a->terrains) != ww_table_count (b->terrains))
    return FALSE;
  for (int row = 0; row < ww_table_count (a->terrains); row++) {
    const WwEntity *terrain = ww_table_at (a->terrains, row);

    if (g_strcmp0 (terrain->name, ww_table_name (b->terrains, terrain->id)) != 0 ||
        ww_rules_find_square (a, terrain->id) != ww_rules_find_square (b, terrain->id))
      return FALSE;
  }
  return TRUE;
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwPalettePage *self = WW_PALETTE_PAGE (page);

  if (ww_map_get_tiles (map) == NULL)
    return;

  WwTileChoice choice = ww_tile_choice_get (GTK_WIDGET (self), map);

  ww_page_refresh (self->layers);
  gtk_widget_set_visible (self->terrains, choice.layer == WW_TERRAIN_LAYER);
  if (choice.layer != WW_TERRAIN_LAYER)
    return;

  g_autoptr (WwRules) old = self->shown;
  int id = choice.value;
  g_autoptr (WwTileRule) rule = ww_rules_get_terrain (map->ground.rules, id);
  g_autofree char *name = ww_rules_name_terrain (map->ground.rules, id),
                  *title = g_strdup_printf ("%s (%d)", name, id);

  self->shown = ww_rules_ref (map->ground.rules);
  if (old == NULL || !has_same_buttons (old, self->shown))
    create_groups (self);
  gtk_label_set_text (self->chosen, title);
  gtk_widget_set_visible (self->choose_square, self->shown->image != NULL);
  ww_tile_picker_show_sheet (self->squares, self->shown);
  ww_tile_picker_select (self->squares, ww_rules_find_square (self->shown, id));
  ww_record_form_show (self->rule, rule,
                       ww_tile_kind_find (id) != NULL ? "walkable encounter"
                                                      : "name walkable encounter");
  ww_property_list_show (self->properties, rule->properties);
}

/* Takes @rule. */
static void
commit_rule (WwPalettePage *self, const WwTileRule *rule)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  const WwSnapshot *snapshot = ww_session_get_snapshot (session);

  if (ww_snapshot_get_rules (snapshot) == NULL) {
    ww_record_unref (rule);
    return;
  }

  g_autoptr (WwRules) rules = ww_rules_copy (ww_snapshot_get_rules (snapshot));

  ww_table_put (rules->terrains, rule);
  ww_session_commit_rules (session, rules, _ ("Change Terrain"));
}

static void
on_edited (WwPalettePage *self)
{
  commit_rule (self, ww_record_ref (ww_record_form_get_record (self->rule)));
}

static void
on_properties_edited (WwPalettePage *self)
{
  WwTileRule *rule = ww_record_copy (ww_record_form_get_record (self->rule));
  g_autofree char *json = ww_property_list_dup (self->properties);

  ww_set_text (&rule->properties, json);
  commit_rule (self, rule);
}

static void
set_square (WwPalettePage *self, int square)
{
  WwTileRule *rule = ww_record_copy (ww_record_form_get_record (self->rule));

  rule->square = square;
  commit_rule (self, rule);
  /* The arrow keys try one square after another. */
  if (square == WW_SQUARE_NONE ||
      !gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    gtk_menu_button_popdown (GTK_MENU_BUTTON (self->choose_square));
}

static void
unset_square (WwPalettePage *self)
{
  set_square (self, WW_SQUARE_NONE);
}

static void
ww_palette_page_finalize (GObject *object)
{
  g_clear_pointer (&WW_PALETTE_PAGE (object)->shown, ww_rules_unref);
  G_OBJECT_CLASS (ww_palette_page_parent_class)->finalize (object);
}

static void
ww_palette_page_class_init (WwPalettePageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_palette_page_finalize;
  WW_PAGE_CLASS (klass)->needs = WW_CAPABILITY_TILES;
  WW_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (WW_TYPE_RECORD_FORM);
  g_type_ensure (WW_TYPE_PROPERTY_LIST);
  g_type_ensure (WW_TYPE_TILE_LAYERS_PANEL);
  g_type_ensure (WW_TYPE_TILE_PICKER);
  WW_TEMPLATE (klass, "palette-page");
  WW_CHILD (klass, WwPalettePage, groups);
  WW_CHILD (klass, WwPalettePage, layers);
  WW_CHILD (klass, WwPalettePage, terrains);
  WW_CHILD (klass, WwPalettePage, choose_square);
  WW_CHILD (klass, WwPalettePage, squares);
  WW_CHILD (klass, WwPalettePage, chosen);
  WW_CHILD (klass, WwPalettePage, rule);
  WW_CHILD (klass, WwPalettePage, properties);
  WW_CALLBACK (klass, on_edited);
  WW_CALLBACK (klass, on_properties_edited);
  WW_CALLBACK (klass, set_square);
  WW_CALLBACK (klass, unset_square);
}

static void
ww_palette_page_init (WwPalettePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
