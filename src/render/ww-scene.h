/* A map, with all that is worked out from it in order to draw it.
 * Counted by reference; any thread may draw it. */
#pragma once

#include "render/ww-pigments.h"
#include "shapes/ww-shapes.h"

typedef struct {
  WwMap *map;
  const WwStyle *style;
  WwShapes *shapes;
  WwGrid *grid;     /* NULL unless the grid is showing */
  GBytes *pigments; /* WwPigment by cell; NULL without terrain */
} WwScene;

/* Takes over from @previous, which may be NULL, whatever still holds for @map. */
WwScene *ww_scene_new (const WwMap *map, const WwScene *previous);
WwScene *ww_scene_ref (const WwScene *scene);
void ww_scene_unref (WwScene *scene);

/* How close a view at @zoom is: 1 when the map's area would fill about 1600 × 1000 points. */
float ww_scene_closeness (const WwScene *scene, float zoom);

/* The part of the map whose ground and lines may look different in @after than in @before. */
WwRect ww_find_damage (const WwMap *before, const WwMap *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwScene, ww_scene_unref)
