#include "export/ww-atlas.h"

#include "base/ww-png.h"

#define BAND_ROWS 64
#define SHEET_COLUMNS 10

struct WwAtlas {
  WwSprites *sprites;
  GArray *each;
  guint16 numbers[WW_N_SPRITES];
};

G_STATIC_ASSERT (WW_N_SPRITES + WW_ATLAS_TERRAINS <= G_MAXUINT16);

static int
find_plain (const WwSprites *sprites, int id)
{
  return ww_tile_kind_find (id) != NULL || ww_sprites_has_own (sprites, id) ? WW_SPRITE_PLAIN (id)
                                                                            : 0;
}

WwAtlas *
ww_atlas_new (const WwRules *rules)
{
  WwAtlas *atlas = g_new0 (WwAtlas, 1);

  atlas->sprites = ww_sprites_new (rules, NULL);
  atlas->each = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (int)), WW_ATLAS_TERRAINS);
  for (int id = 0; id < WW_ATLAS_TERRAINS; id++)
    ww_atlas_add (atlas, find_plain (atlas->sprites, id));
  return atlas;
}

void
ww_atlas_free (WwAtlas *atlas)
{
  ww_sprites_unref (atlas->sprites);
  g_array_unref (atlas->each);
  g_free (atlas);
}

guint16
ww_atlas_add (WwAtlas *atlas, int sprite)
{
  if (sprite == 0 || atlas->numbers[sprite] != 0)
    return atlas->numbers[sprite];

  int id = sprite - WW_SPRITE_PLAIN (0);
  guint square = id >= 0 && id < WW_ATLAS_TERRAINS ? (guint) id : atlas->each->len;

  g_array_set_size (atlas->each, MAX (atlas->each->len, square + 1));
  g_array_index (atlas->each, int, square) = sprite;
  return atlas->numbers[sprite] = (guint16) (square + 1);
}

guint16 *
ww_atlas_add_map (WwAtlas *atlas, const WwMap *map)
{
  const WwTiles *tiles = map->ground.tiles;
  gsize count = (gsize) tiles->columns * tiles->rows;
  g_autoptr (WwBoard) board = ww_board_new (map, &(WwBoard){ .sprites = atlas->sprites });
  guint16 *numbers = g_new (guint16, WW_N_COATS * count);

  for (int top = 0; top < tiles->rows; top += BAND_ROWS) {
    WwTileRect band = { 0, top, tiles->columns - 1, MIN (top + BAND_ROWS, tiles->rows) - 1 };
    g_autofree WwLook *looks = ww_board_find_looks (board, band);

    for (int i = 0; i < (band.y1 + 1 - top) * tiles->columns; i++)
      for (WwCoat coat = 0; coat < WW_N_COATS; coat++)
        numbers[coat * count + (gsize) top * tiles->columns + i] =
            ww_atlas_add (atlas, looks[i].sprites[coat]);
  }
  return numbers;
}

const GArray *
ww_atlas_get_sprites (const WwAtlas *atlas)
{
  return atlas->each;
}

GBytes *
ww_atlas_encode (const WwAtlas *atlas)
{
  g_autoptr (WwImage) image = ww_sprites_lay_out (atlas->sprites, (const int *) atlas->each->data,
                                                  (int) atlas->each->len, WW_ATLAS_COLUMNS);

  return ww_png_encode (image);
}

GBytes *
ww_encode_tile_sheet (const WwRules *rules)
{
  g_autoptr (WwSprites) sprites = ww_sprites_new (rules, NULL);
  int each[WW_N_TILE_KINDS];

  /* A thing that stands on any ground is given without one. */
  for (int id = 0; id < WW_N_TILE_KINDS; id++) {
    WwRecipe recipe = ww_terrain_get_recipe (id);

    each[id] =
        recipe.ground == WW_NONE && recipe.object != WW_NONE && !ww_sprites_has_own (sprites, id)
            ? WW_SPRITE_FRAME (recipe.object, 0)
            : find_plain (sprites, id);
  }

  g_autoptr (WwImage) image = ww_sprites_lay_out (sprites, each, WW_N_TILE_KINDS, SHEET_COLUMNS);

  return ww_png_encode (image);
}
