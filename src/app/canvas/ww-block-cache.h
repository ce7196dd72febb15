/* The map's picture as cached blocks. Workers redraw the stale ones, and an old picture, even one
 * for another zoom, stays until the new one is ready. For the main thread. */
#pragma once

#include "app/canvas/ww-camera.h"
#include "render/scene/ww-scene.h"

typedef struct WwBlockCache WwBlockCache;

/* Has @widget redrawn whenever a block arrives. */
WwBlockCache *ww_block_cache_new (GtkWidget *widget);
void ww_block_cache_free (WwBlockCache *cache);

/* Drops every block. Set a scene before anything else. */
void ww_block_cache_clear (WwBlockCache *cache);
/* Drops every block but those that were last asked for. */
void ww_block_cache_keep_only_view (WwBlockCache *cache);
/* Blocks that show any of @damage become stale. */
void ww_block_cache_set_scene (WwBlockCache *cache, const WwScene *scene, WwRect damage);
/* Asks for what @goal shows, which is where the camera is heading. */
void ww_block_cache_request (WwBlockCache *cache, const WwCamera *goal);
void ww_block_cache_snapshot (WwBlockCache *cache, const WwCamera *camera, GtkSnapshot *snapshot);
/* Whether all that was last asked for is drawn, and fresh. */
gboolean ww_block_cache_is_ready (const WwBlockCache *cache);
