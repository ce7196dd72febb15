#include "export/games/ww-sprite-sheet.h"

#include "base/ww-png.h"

#define BAND_ROWS 64

struct WwSpriteSheet {
  WwSprites *sprites;
  int n_squares;
  GArray *each;
  guint16 numbers[WW_N_SPRITES];
};

G_STATIC_ASSERT (WW_N_SPRITES + WW_SPRITE_SHEET_TERRAINS <= G_MAXUINT16);

static int
find_plain (const WwSprites *sprites, int id)
{
  return ww_tile_kind_find (id) != NULL || ww_sprites_find_own (sprites, id) ? WW_SPRITE_PLAIN (id)
                                                                             : 0;
}

WwSpriteSheet *
ww_sprite_sheet_new (const WwRules *rules)
{
  WwSpriteSheet *sprite_sheet = g_new0 (WwSpriteSheet, 1);

  sprite_sheet->sprites = ww_sprites_new (rules, NULL);
  sprite_sheet->n_squares = rules != NULL ? ww_rules_count_squares (rules) : 0;
  sprite_sheet->each =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (int)), WW_SPRITE_SHEET_TERRAINS);
  for (int id = 0; id < WW_SPRITE_SHEET_TERRAINS; id++)
    ww_sprite_sheet_add (sprite_sheet, find_plain (sprite_sheet->sprites, id));
  return sprite_sheet;
}

void
ww_sprite_sheet_free (WwSpriteSheet *sprite_sheet)
{
  ww_sprites_unref (sprite_sheet->sprites);
  g_array_unref (sprite_sheet->each);
  g_free (sprite_sheet);
}

guint16
ww_sprite_sheet_add (WwSpriteSheet *sprite_sheet, int sprite)
{
  if (sprite == 0 || sprite_sheet->numbers[sprite] != 0)
    return sprite_sheet->numbers[sprite];

  int id = sprite - WW_SPRITE_PLAIN (0);
  guint square = id >= 0 && id < WW_SPRITE_SHEET_TERRAINS ? (guint) id : sprite_sheet->each->len;

  g_array_set_size (sprite_sheet->each, MAX (sprite_sheet->each->len, square + 1));
  g_array_index (sprite_sheet->each, int, square) = sprite;
  return sprite_sheet->numbers[sprite] = (guint16) (square + 1);
}

void
ww_sprite_sheet_add_all (WwSpriteSheet *sprite_sheet)
{
  for (int id = 0; id < WW_SPRITE_SHEET_TERRAINS; id++)
    ww_sprite_sheet_add (sprite_sheet, WW_SPRITE_PLAIN (id));
  for (WwStrip strip = 0; strip < WW_N_STRIPS; strip++)
    for (int frame = 0; frame < ww_strip_count_frames (strip); frame++)
      ww_sprite_sheet_add (sprite_sheet, WW_SPRITE_FRAME (strip, frame));
  /* The last of these is the shore. */
  for (int ground = WW_STRIP_WATER; ground <= WW_N_GROUND_STRIPS; ground++)
    for (int sides = 1; sides < 256 && (ground <= WW_STRIP_RIVER || ground >= WW_STRIP_PATH);
         sides++)
      ww_sprite_sheet_add (sprite_sheet, WW_SPRITE_EDGE (ground, ww_tidy_sides (sides)));
  for (int square = 0; square < sprite_sheet->n_squares; square++)
    ww_sprite_sheet_add (sprite_sheet, WW_SPRITE_SQUARE (square));
}

guint16 *
ww_sprite_sheet_add_map (WwSpriteSheet *sprite_sheet, const WwMap *map)
{
  g_return_val_if_fail (map != NULL, NULL);

  const WwTiles *tiles = map->ground.tiles;
  gsize count = (gsize) tiles->columns * tiles->rows;
  g_autoptr (WwTileScene) tile_scene =
      ww_tile_scene_new (map, &(WwTileScene){ .sprites = sprite_sheet->sprites });
  guint16 *numbers = g_new (guint16, WW_N_SPRITE_LAYERS * count);

  for (int top = 0; top < tiles->rows; top += BAND_ROWS) {
    WwTileRect band = { 0, top, tiles->columns - 1, MIN (top + BAND_ROWS, tiles->rows) - 1 };
    g_autofree WwTileSprites *looks = ww_tile_scene_find_sprites (tile_scene, band);

    for (int i = 0; i < (band.y1 + 1 - top) * tiles->columns; i++)
      for (WwSpriteLayer layer = 0; layer < WW_N_SPRITE_LAYERS; layer++)
        numbers[layer * count + (gsize) top * tiles->columns + i] =
            ww_sprite_sheet_add (sprite_sheet, looks[i].sprites[layer]);
  }
  return numbers;
}

const GArray *
ww_sprite_sheet_get_sprites (const WwSpriteSheet *sprite_sheet)
{
  return sprite_sheet->each;
}

GBytes *
ww_sprite_sheet_encode (const WwSpriteSheet *sprite_sheet, int side)
{
  g_autoptr (WwImage) image =
      ww_sprites_lay_out (sprite_sheet->sprites, (const int *) sprite_sheet->each->data,
                          (int) sprite_sheet->each->len, WW_SPRITE_SHEET_COLUMNS, side);

  return ww_png_encode (image);
}

GBytes *
ww_encode_tile_sheet (const WwRules *rules)
{
  g_autoptr (WwSprites) sprites = ww_sprites_new (rules, NULL);
  int each[WW_N_TILE_KINDS];

  /* An object that can stand on any ground is drawn without a ground. */
  for (int id = 0; id < WW_N_TILE_KINDS; id++) {
    WwRecipe recipe = ww_terrain_get_recipe (id);

    each[id] =
        recipe.ground == WW_NONE && recipe.object != WW_NONE && !ww_sprites_find_own (sprites, id)
            ? WW_SPRITE_FRAME (recipe.object, 0)
            : find_plain (sprites, id);
  }

  g_autoptr (WwImage) image =
      ww_sprites_lay_out (sprites, each, WW_N_TILE_KINDS, WW_SHEET_COLUMNS, WW_SPRITE_SIDE);

  return ww_png_encode (image);
}
