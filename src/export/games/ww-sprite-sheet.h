/* One sheet with the sprites that some tile maps use, for other programs to draw them from. */
#pragma once

#include "render/tiles/ww-tile-scene.h"

#define WW_SPRITE_SHEET_COLUMNS 32
/* The first squares hold the terrains as they look alone, each at its id. */
#define WW_SPRITE_SHEET_TERRAINS (3 * WW_SPRITE_SHEET_COLUMNS)

typedef struct WwSpriteSheet WwSpriteSheet;

WwSpriteSheet *ww_sprite_sheet_new (const WwRules *rules);
void ww_sprite_sheet_free (WwSpriteSheet *sprite_sheet);

/* Adds the sprite if it is new, and returns the number of its square plus one. No sprite gives
 * 0. */
guint16 ww_sprite_sheet_add (WwSpriteSheet *sprite_sheet, int sprite);
/* Adds every sprite that a map may come to need, so that no edit changes the number of another. The
 * squares of the user's sheet come last, in their order. */
void ww_sprite_sheet_add_all (WwSpriteSheet *sprite_sheet);
/* Adds the sprites of every tile, and returns those numbers for one sprite layer after another. The
 * caller frees them. */
guint16 *ww_sprite_sheet_add_map (WwSpriteSheet *sprite_sheet, const WwMap *map);

/* The sprite in each square, or 0. */
const GArray *ww_sprite_sheet_get_sprites (const WwSpriteSheet *sprite_sheet);
/* As a PNG with squares of @side pixels. */
GBytes *ww_sprite_sheet_encode (const WwSpriteSheet *sprite_sheet, int side);

/* A PNG that the user can paint over, and load as a sheet of their own. */
GBytes *ww_encode_tile_sheet (const WwRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwSpriteSheet, ww_sprite_sheet_free)
