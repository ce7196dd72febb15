/* The colours and weights of a map's look. */
#pragma once

#include "render/ww-painter.h"

typedef struct {
  WwInk ink;
  float width; /* points */
  float dash, gap;
} WwPen;

typedef struct {
  WwColor paper; /* land with no layer on it, and blank ground */
  WwColor shallows, shelf, deeps, lake, surf;
  WwColor rock, snow;
  WwColor sunlight, shadow; /* what lit and shaded slopes tend towards */
  float tint_opacity;
  WwInk river, territory;
  WwPen coast, nation_border, nation_glow, province_border, ethnic_border, territory_border;
  WwPen roads[WW_N_ROAD_KINDS];
  WwPen cells, grid, wind;
  WwInk text, halo, area_text, ethnic_text, water_text, sea_text, sea_halo, range_text, capital,
      number_halo;
} WwStyle;

extern const WwStyle ww_atlas_style;
