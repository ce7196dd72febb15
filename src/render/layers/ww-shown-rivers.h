/* The rivers that a picture shows. A style with symbols needs room for them, so it leaves out
 * brooks that are too short to read, and begins a stream where it comes out of the mountains. What
 * the user drew always shows whole. */
#pragma once

#include "render/scene/ww-scene.h"

/* Symbols keep their places over a range of zooms. */
typedef struct {
  float zoom; /* the middle of that range */
  float unit; /* map units; a point on a whole map, and more in a closer view */
} WwSymbolLevel;

typedef void (*WwRiverFunc) (const WwCurve *curve, gpointer data);

WwSymbolLevel ww_symbol_level_find (const WwScene *scene, float zoom);

/* Calls @func for each river that shows at @zoom and may touch @rect. Needs terrain. */
void ww_visit_shown_rivers (const WwScene *scene, float zoom, WwRect rect, WwRiverFunc func,
                            gpointer data);

static inline gboolean
ww_is_painted_wood (const WwTerrain *terrain, int cell)
{
  /* The players' copy has this column, and not the painted biomes. */
  return terrain->cells.tree_cover[cell] > 0 && ww_biome_is_forest (terrain->cells.biome[cell]);
}
