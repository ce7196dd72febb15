/* Where mountains, hills, trees and marsh are sketched: never in water, or over a river, a highway
 * or a location. A sketch's place depends on the map and the zoom alone, so blocks agree. */
#pragma once

#include "render/ww-scene.h"
#include "render/ww-sketches.h"

typedef struct {
  const WwSketch *sketch;
  WwPoint at;
  float size; /* map units */
} WwScattered;

/* An array of the WwScattered that show in @rect, from back to front. Needs terrain. */
GArray *ww_scatter (const WwScene *scene, float zoom, WwRect rect);
/* Does nothing unless the scene is sketched. */
void ww_scatter_draw (const WwScene *scene, WwPainter *painter);

/* What stands for a landform or a biome; perhaps WW_SKETCH_NONE. */
WwSketchKind ww_landform_get_sketch (WwLandform landform);
WwSketchKind ww_biome_get_sketch (WwBiome biome);
