/* The colour scales of the heat maps. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  const char *heading; /* with %s for its unit, if it has one; marked with N_() */
  WwLayer layer;
  WwColumn column;
  WwQuantity quantity;
  float low, high;
  gboolean logarithmic; /* and by the km² */
  WwColor colors[5];
  int n_ticks;
  float ticks[2][5]; /* by WwUnits, and in them */
} WwRamp;

/* That of the heat map on top, or NULL if none is showing. */
const WwRamp *ww_view_get_ramp (const WwView *view);

/* Where @value is on it, from 0 to 1, and the colour at such a place. */
float ww_ramp_place (const WwRamp *ramp, float value);
float ww_ramp_place_cell (const WwRamp *ramp, const WwMap *map, int cell);
WwColor ww_ramp_color (const WwRamp *ramp, float place);
WwColor ww_ramp_color_cell (const WwRamp *ramp, const WwMap *map, int cell);
