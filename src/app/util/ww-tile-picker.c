#include "app/util/ww-tile-picker.h"

#include <glib/gi18n.h>

#include "app/util/ww-textures.h"
#include "app/util/ww-widgets.h"
#include "render/tiles/ww-tiled-drawing.h"

#define USUAL_COLUMNS 7
#define MOST_COLUMNS 40
#define TALLEST 420 /* widget units */

struct _WwTilePicker {
  AdwBin parent_instance;

  GtkGridView *grid;
  GtkSingleSelection *selection;
  GtkStringList *items; /* One for each value, which only gives it a place. */

  WwRules *rules;
  WwSprites *sprites;
  GArray *values;
  gboolean is_selecting;
};

G_DEFINE_FINAL_TYPE (WwTilePicker, ww_tile_picker, ADW_TYPE_BIN)

static GdkTexture *
draw_tile (WwTilePicker *self, int value)
{
  int side = gtk_widget_get_scale_factor (GTK_WIDGET (self)) * WW_SPRITE_SIDE;

  if (self->rules->tiled != NULL) {
    g_autoptr (WwImage) image = ww_tiled_cut_tile (self->rules->tiled, value);

    return image != NULL ? ww_texture_for_tile (image->pixels, image->width, image->height, side)
                         : NULL;
  }

  int sprite = value < WW_MAX_SQUARES ? WW_SPRITE_SQUARE (value)
                                      : ww_sprites_find_decoration (self->sprites, value);

  return ww_texture_for_tile (ww_sprites_get (self->sprites, sprite, WW_SPRITE_SIDE),
                              WW_SPRITE_SIDE, WW_SPRITE_SIDE, side);
}

static void
set_up_item (WwTilePicker *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_IMAGE, "pixel-size", WW_SPRITE_SIDE, NULL));
}

static void
bind_item (WwTilePicker *self, GtkListItem *item)
{
  int value = g_array_index (self->values, int, gtk_list_item_get_position (item));
  g_autoptr (GdkTexture) texture = draw_tile (self, value);
  g_autofree char *name = ww_rules_name_layer_tile (self->rules, value);
  GtkWidget *image = gtk_list_item_get_child (item);

  g_object_set (image, "paintable", texture, "tooltip-text", name, NULL);
  ww_widget_set_name (image, name);
}

static void
on_selected (WwTilePicker *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (!self->is_selecting && position < self->values->len)
    g_signal_emit_by_name (self, "picked", g_array_index (self->values, int, position));
}

static gboolean
has_same_tiles (WwTilePicker *self, const WwRules *rules, const GArray *values)
{
  const WwRules *old = self->rules;

  return old != NULL && old->image == rules->image && old->sheet == rules->sheet &&
         (old->tiled != NULL ? old->tiled->images : NULL) ==
             (rules->tiled != NULL ? rules->tiled->images : NULL) &&
         values->len == self->values->len &&
         (values->len == 0 ||
          memcmp (values->data, self->values->data, values->len * sizeof (int)) == 0);
}

void
ww_tile_picker_show (WwTilePicker *self, const WwRules *rules, const GArray *values, int columns)
{
  g_return_if_fail (WW_IS_TILE_PICKER (self) && rules != NULL && values != NULL);

  if (has_same_tiles (self, rules, values))
    return;

  G_GNUC_UNUSED g_autoptr (WwRules) old_rules = self->rules;
  g_autoptr (WwSprites) old_sprites = self->sprites;
  g_autofree const char **blanks = g_new0 (const char *, values->len + 1);

  self->is_selecting = TRUE;
  gtk_string_list_splice (self->items, 0, self->values->len, NULL);
  self->rules = ww_rules_ref (rules);
  self->sprites = ww_sprites_new (rules, old_sprites);
  g_array_append_vals (g_array_set_size (self->values, 0), values->data, values->len);
  if (columns <= 0 || columns > MOST_COLUMNS)
    columns = USUAL_COLUMNS;
  g_object_set (self->grid, "min-columns", columns, "max-columns", columns, NULL);
  for (guint i = 0; i < values->len; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->items, 0, 0, blanks);
  self->is_selecting = FALSE;
}

void
ww_tile_picker_show_sheet (WwTilePicker *self, const WwRules *rules)
{
  g_return_if_fail (WW_IS_TILE_PICKER (self) && rules != NULL);

  g_autoptr (GArray) squares = g_array_new (FALSE, FALSE, sizeof (int));

  for (int square = 0; square < ww_rules_count_squares (rules); square++)
    g_array_append_val (squares, square);
  ww_tile_picker_show (self, rules, squares, ww_rules_measure_sheet (rules).x);
}

void
ww_tile_picker_select (WwTilePicker *self, int value)
{
  g_return_if_fail (WW_IS_TILE_PICKER (self));

  guint position = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < self->values->len; i++)
    if (g_array_index (self->values, int, i) == value)
      position = i;
  self->is_selecting = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->is_selecting = FALSE;
}

static void
ww_tile_picker_finalize (GObject *object)
{
  WwTilePicker *self = WW_TILE_PICKER (object);

  g_clear_pointer (&self->rules, ww_rules_unref);
  g_clear_pointer (&self->sprites, ww_sprites_unref);
  g_array_unref (self->values);
  G_OBJECT_CLASS (ww_tile_picker_parent_class)->finalize (object);
}

static void
ww_tile_picker_class_init (WwTilePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ww_tile_picker_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tilepicker");
  g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
ww_tile_picker_init (WwTilePicker *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->values = g_array_new (FALSE, FALSE, sizeof (int));
  self->items = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->items));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  self->grid = GTK_GRID_VIEW (gtk_grid_view_new (GTK_SELECTION_MODEL (self->selection), factory));
  ww_widget_set_name (self->grid, _ ("Tiles"));
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid,
                                   "propagate-natural-height", TRUE, "max-content-height", TALLEST,
                                   "overlay-scrolling", FALSE, NULL));
}
