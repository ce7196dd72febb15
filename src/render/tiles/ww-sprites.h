/* The small pictures that tile maps are put together from. Each is made when it is first asked for.
 * Any thread may ask. */
#pragma once

#include "render/tiles/ww-tile-art.h"
#include "render/tiles/ww-wang-set.h"

typedef struct WwSprites WwSprites;

/* With the sheet of @rules, which may be NULL. @previous, if not NULL, is shared if it has the
 * same. */
WwSprites *ww_sprites_new (const WwRules *rules, WwSprites *previous);
void ww_sprites_unref (WwSprites *sprites);

/* The sprite of the square that the user's sheet has for that terrain, or 0. */
int ww_sprites_find_own (const WwSprites *sprites, int id);
/* The sprite for a value of the decoration layer, or 0. */
int ww_sprites_find_decoration (const WwSprites *sprites, int value);
/* NULL unless the sheet came with a terrain set. */
const WwWangSet *ww_sprites_get_edges (const WwSprites *sprites);
/* Premultiplied ARGB, @side pixels square, which is a power of two up to WW_SPRITE_SIDE. */
const guint32 *ww_sprites_get (WwSprites *sprites, int sprite, int side);
/* @count sprites of @side pixels, in rows of @columns. Those that are 0 are left clear. */
WwImage *ww_sprites_lay_out (WwSprites *sprites, const int *each, int count, int columns, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwSprites, ww_sprites_unref)
