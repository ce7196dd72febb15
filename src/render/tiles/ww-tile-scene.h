/* A tile map, with all that is worked out from it in order to draw it. Any thread may draw it. */
#pragma once

#include <cairo.h>

#include "model/ww-tile-map.h"
#include "render/paint/ww-viewport.h"
#include "render/tiles/ww-sprites.h"

/* How many tiles away a change can alter the look of another. */
#define WW_AUTOTILE_RADIUS 7

/* From the bottom up. */
typedef enum {
  WW_SPRITE_LAYER_GROUND,
  WW_SPRITE_LAYER_SHALLOWS,
  WW_SPRITE_LAYER_SHORE,
  WW_SPRITE_LAYER_LOWER_EDGE,
  WW_SPRITE_LAYER_UPPER_EDGE,
  WW_SPRITE_LAYER_OBJECT,
  WW_SPRITE_LAYER_DECORATION,
  WW_N_SPRITE_LAYERS,
} WwSpriteLayer;

/* The sprites of one tile, or 0 for none. The ground is always there. */
typedef struct {
  int sprites[WW_N_SPRITE_LAYERS];
} WwTileSprites;

typedef struct {
  WwMap *map;
  WwSprites *sprites;

  /*< private >*/
  GHashTable *altered; /* the indices of the tiles with open chests, and with stairs that lead up */
  guint8 *walkable;
  guint8 *reachable; /* these two only while their layers are showing */
  WwColor *tints;    /* by chunk */
} WwTileScene;

/* @previous may be NULL; it only saves work. */
WwTileScene *ww_tile_scene_new (const WwMap *map, const WwTileScene *previous);
void ww_tile_scene_free (WwTileScene *tile_scene);

/* For each tile of @rect, row by row. The caller frees them. */
WwTileSprites *ww_tile_scene_find_sprites (const WwTileScene *tile_scene, WwTileRect rect);
/* Into rows that are @stride pixels apart. */
void ww_tile_scene_draw (const WwTileScene *tile_scene, const WwViewport *viewport, guint32 *pixels,
                         int stride);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwTileScene, ww_tile_scene_free)
