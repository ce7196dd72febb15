#include "app/sidebar/ww-palette-page.h"

#include "config.h"

#include <glib/gi18n.h>

#include "app/util/ww-record-form.h"
#include "app/util/ww-widgets.h"
#define PER_ROW 7
#define MOST_IN_GROUP 1024

struct _WwPalettePage {
  WwPage parent_instance;

  GtkBox *groups;
  GtkLabel *chosen;
  WwRecordForm *rule;

  WwRules *shown; /* that the buttons were made for */
};

G_DEFINE_FINAL_TYPE (WwPalettePage, ww_palette_page, WW_TYPE_PAGE)

/* Terrains that we do not know come last, if they have a rule or a tile of the user's. */
static int
find_group (const WwRules *rules, const WwSprites *sprites, int id)
{
  if (ww_tile_kind_find (id) != NULL)
    return (int) ww_tile_kind_find (id)->group;
  return ww_table_find (rules->terrains, id) != NULL || ww_sprites_has_own (sprites, id)
             ? WW_N_TILE_GROUPS
             : WW_NONE;
}

static GtkWidget *
create_button (WwPalettePage *self, WwSprites *sprites, int id)
{
  g_autoptr (GdkTexture) texture = ww_texture_for_sprite (
      sprites, WW_SPRITE_PLAIN (id), gtk_widget_get_scale_factor (GTK_WIDGET (self)));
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
  if (a->image != b->image || ww_table_count (a->terrains) != ww_table_count (b->terrains))
    return FALSE;
  for (int row = 0; row < ww_table_count (a->terrains); row++) {
    const WwEntity *terrain = ww_table_at (a->terrains, row);

    if (g_strcmp0 (terrain->name, ww_table_name (b->terrains, terrain->id)) != 0)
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

  g_autoptr (GVariant) state = g_action_group_get_action_state (
      G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (self))), "terrain");
  g_autoptr (WwRules) old = self->shown;
  int id = g_variant_get_int32 (state);
  g_autoptr (WwTileRule) rule = ww_rules_get_terrain (map->ground.rules, id);
  g_autofree char *name = ww_rules_name_terrain (map->ground.rules, id),
                  *title = g_strdup_printf ("%s (%d)", name, id);

  self->shown = ww_rules_ref (map->ground.rules);
  if (old == NULL || !has_same_buttons (old, self->shown))
    create_groups (self);
  gtk_label_set_text (self->chosen, title);
  ww_record_form_show (self->rule, rule,
                       ww_tile_kind_find (id) != NULL ? "walkable encounter"
                                                      : "name walkable encounter");
}

static void
on_edited (WwPalettePage *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  const WwSnapshot *snapshot = ww_session_get_snapshot (session);

  if (ww_snapshot_get_rules (snapshot) == NULL)
    return;

  g_autoptr (WwRules) rules = ww_rules_copy (ww_snapshot_get_rules (snapshot));

  ww_table_put (rules->terrains, ww_record_ref (ww_record_form_get_record (self->rule)));
  ww_session_commit_rules (session, rules, _ ("Change Terrain"));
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
  WW_TEMPLATE (klass, "palette-page");
  WW_CHILD (klass, WwPalettePage, groups);
  WW_CHILD (klass, WwPalettePage, chosen);
  WW_CHILD (klass, WwPalettePage, rule);
  WW_CALLBACK (klass, on_edited);
}

static void
ww_palette_page_init (WwPalettePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
