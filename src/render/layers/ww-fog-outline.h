/* The shape of the land that has one state of fog, within a view. */
#pragma once

#include "render/paint/ww-viewport.h"
#include "render/scene/ww-scene.h"

/* The squares of the fog beyond the view that an outline takes in. */
#define WW_FOG_REACH 4

typedef struct {
  WwPath *area;
  WwPath *sides;  /* its edge along whole cells */
  WwPath *curves; /* its edge elsewhere */
  /* The cells that have more than one state. If there are any, the curves hold only within them,
   * and the area only outside the excluded cells. */
  WwPath *mixed, *excluded;
} WwFogOutline;

/* The map must have fog. */
void ww_fog_outline_init (WwFogOutline *outline, const WwScene *scene, WwCellFog state,
                          const WwVisibleArea *visible);
void ww_fog_outline_clear (WwFogOutline *outline);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwFogOutline, ww_fog_outline_clear)
