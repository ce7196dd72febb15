/* The coast, contours, rivers, borders, roads and wind. */
#pragma once

#include "render/scene/ww-scene.h"

/* Beside the layers' bits, these ask for what has no layer of its own. */
#define WW_COASTLINE WW_BIT (WW_N_LAYERS)
#define WW_TERRAIN_SYMBOLS WW_BIT (WW_N_LAYERS + 1)

/* What the hex-crawl look draws in its own way. */
static inline WwLayers
ww_lines_by_cell (void)
{
  return WW_COASTLINE | WW_TERRAIN_SYMBOLS | WW_LAYER (RIVERS) | WW_LAYER (RIVER_GLOW) |
         WW_LAYER (ROADS) | ww_get_border_layers ();
}

/* Returns the layers of lines to draw. The players' fog is among them even if its layer is off. */
static inline WwLayers
ww_lines_shown (const WwScene *scene)
{
  return scene->map->view->layers | WW_COASTLINE | WW_TERRAIN_SYMBOLS |
         (scene->map->fog->opaque ? WW_LAYER (FOG) : 0);
}

/* Those of the rivers, borders, coast, roads, wind and cells that are in @layers. @land is the land
 * in the painter's viewport. */
void ww_lines_draw (const WwScene *scene, WwLayers layers, const WwPath *land, WwPainter *painter);

/* Generated tracks show only once the picture has room for them all. Other roads always do. */
gboolean ww_tracks_have_room (const WwMap *map, float zoom);
gboolean ww_road_always_shows (const WwRoad *road);

/* How wide, in points, a river is whose nodes have width 1. */
float ww_river_widening (const WwScene *scene, float zoom);
/* Generated roads are many, and keep in the background. One of the user's own is bolder. */
WwPen ww_scene_get_road_pen (const WwScene *scene, WwRoadKind kind, gboolean is_own);
