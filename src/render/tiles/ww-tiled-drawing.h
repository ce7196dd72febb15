/* Draws someone else's Tiled map as Tiled does. Any thread may call this. */
#pragma once

#include "model/ww-map.h"
#include "render/paint/ww-viewport.h"

/* Into rows that are @stride pixels apart. */
void ww_tiled_draw (const WwMap *map, const WwViewport *viewport, guint32 *pixels, int stride);
/* A copy of the pixels of one tile, or NULL if there is no such tile. */
WwImage *ww_tiled_cut_tile (const WwTiledMap *tiled, int gid);
