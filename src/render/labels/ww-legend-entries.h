/* What the legend lists: only what is on the map, and shows at one zoom. */
#pragma once

#include "render/scene/ww-scene.h"

#define WW_LEGEND_SIGN_WIDTH 18.f /* points */

typedef struct {
  WwDrawing *sign; /* centred on its origin */
  char *text;
} WwLegendEntry;

/* An array of WwLegendEntry, which frees their members with itself. */
GArray *ww_list_legend_entries (const WwScene *scene, float zoom);
