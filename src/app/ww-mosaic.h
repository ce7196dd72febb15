/* The map's picture as cached blocks. Workers redraw the stale ones, and an old picture, even one
 * for another zoom, stays until the new one is ready. For the main thread. */
#pragma once

#include "app/ww-camera.h"
#include "render/ww-scene.h"

typedef struct WwMosaic WwMosaic;

/* Has @widget redrawn whenever a block arrives. */
WwMosaic *ww_mosaic_new (GtkWidget *widget);
void ww_mosaic_free (WwMosaic *mosaic);

/* Drops every block. Set a scene before anything else. */
void ww_mosaic_clear (WwMosaic *mosaic);
/* Blocks that show any of @damage become stale. */
void ww_mosaic_set_scene (WwMosaic *mosaic, const WwScene *scene, WwRect damage);
/* Asks for what @goal shows, which is where the camera is heading. */
void ww_mosaic_request (WwMosaic *mosaic, const WwCamera *goal);
void ww_mosaic_snapshot (WwMosaic *mosaic, const WwCamera *camera, GtkSnapshot *snapshot);
/* Whether all that was last asked for is drawn, and fresh. */
gboolean ww_mosaic_is_ready (const WwMosaic *mosaic);
