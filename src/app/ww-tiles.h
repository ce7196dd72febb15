/* The map's picture as cached tiles. Workers redraw the stale ones, and an old picture, even one
 * for another zoom, stays until the new one is ready. For the main thread. */
#pragma once

#include "app/ww-camera.h"
#include "render/ww-scene.h"

typedef struct WwTiles WwTiles;

/* Has @widget redrawn whenever a tile arrives. */
WwTiles *ww_tiles_new (GtkWidget *widget);
void ww_tiles_free (WwTiles *tiles);

/* Tiles that show any of @damage become stale. */
void ww_tiles_set_scene (WwTiles *tiles, const WwScene *scene, WwRect damage);
/* Asks for what @goal shows, which is where the camera is heading. */
void ww_tiles_request (WwTiles *tiles, const WwCamera *goal);
void ww_tiles_snapshot (WwTiles *tiles, const WwCamera *camera, GtkSnapshot *snapshot);
/* Whether all that was last asked for is drawn, and fresh. */
gboolean ww_tiles_are_ready (const WwTiles *tiles);
