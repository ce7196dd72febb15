/* One sheet with the sprites that some tile maps use, for other programs to draw them from. */
#pragma once

#include "render/ww-board.h"

#define WW_ATLAS_COLUMNS 32
/* The first squares hold the terrains as they look alone, each at its id. */
#define WW_ATLAS_TERRAINS (3 * WW_ATLAS_COLUMNS)

typedef struct WwAtlas WwAtlas;

WwAtlas *ww_atlas_new (const WwRules *rules);
void ww_atlas_free (WwAtlas *atlas);

/* One more than the sprite's square, which it gets if it has none; 0 for no sprite. */
guint16 ww_atlas_add (WwAtlas *atlas, int sprite);
/* That for every tile of each coat in turn. The caller frees them. */
guint16 *ww_atlas_add_map (WwAtlas *atlas, const WwMap *map);

/* The sprite in each square, or 0. */
const GArray *ww_atlas_get_sprites (const WwAtlas *atlas);
GBytes *ww_atlas_encode (const WwAtlas *atlas);

/* A PNG that the user can paint over, and load as a sheet of their own. */
GBytes *ww_encode_tile_sheet (const WwRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwAtlas, ww_atlas_free)
