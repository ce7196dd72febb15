/* Where mountains, hills, trees and marsh are sketched: never in water, or over an obstacle. A
 * symbol's place depends on the map and the zoom alone, so blocks agree. */
#pragma once

#include "render/scene/ww-scene.h"
#include "render/style/ww-terrain-symbols.h"

typedef struct {
  const WwTerrainSymbol *symbol;
  WwPoint at;
  float size; /* map units */
} WwPlacedSymbol;

/* An array of the WwPlacedSymbol that show in @rect, from back to front. Needs terrain. */
GArray *ww_scatter_symbols (const WwScene *scene, float zoom, WwRect rect);
/* Does nothing unless the scene has terrain symbols. */
void ww_terrain_symbols_draw (const WwScene *scene, WwPainter *painter);
