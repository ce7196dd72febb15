#include "render/style/ww-ramp.h"

#include <glib/gi18n.h>

#include "render/paint/ww-rgb.h"

static const WwRamp ramps[] = {
  { .layer = WW_LAYER_TEMPERATURE,
    .column = WW_COLUMN_TEMPERATURE,
    .quantity = WW_QUANTITY_TEMPERATURE,
    .heading = N_ ("Temperature, %s"),
    .low = -15,
    .high = 33,
    .colors = { 0x3b5ba5, 0x8fc1de, 0xf5f0c2, 0xf2a35e, 0xc23a32 },
    .n_ticks = 5,
    .ticks = { { -10, 0, 10, 20, 30 }, { 10, 30, 50, 70, 90 } } },
  { .layer = WW_LAYER_PRECIPITATION,
    .column = WW_COLUMN_PRECIPITATION,
    .quantity = WW_QUANTITY_RAIN,
    .heading = N_ ("Precipitation, %s"),
    .high = 3000,
    .colors = { 0xf6f5ec, 0xb4d5e8, 0x69a8d2, 0x2f70b3, 0x163a7c },
    .n_ticks = 4,
    .ticks = { { 0, 1000, 2000, 3000 }, { 0, 35, 70, 105 } } },
  { .layer = WW_LAYER_RAIN_SHADOW,
    .column = WW_COLUMN_RAIN_SHADOW,
    .quantity = WW_QUANTITY_PLAIN,
    .heading = N_ ("Rain shadow, from none to full"),
    .high = 1,
    .colors = { 0xf4f4f2, 0xc4c4c4, 0x939395, 0x626266, 0x36363b },
    .n_ticks = 3,
    .ticks = { { 0, 0.5f, 1 }, { 0, 0.5f, 1 } } },
  { .layer = WW_LAYER_POPULATION,
    .column = WW_COLUMN_POPULATION,
    .quantity = WW_QUANTITY_DENSITY,
    .heading = N_ ("People %s"),
    .low = 0.3f,
    .high = 100,
    .logarithmic = TRUE,
    .colors = { 0x4f9a64, 0xa3cb76, 0xf4e78e, 0xee9b52, 0xc4322d },
    .n_ticks = 5,
    .ticks = { { 1, 3, 10, 30, 100 }, { 2, 6, 20, 60, 200 } } },
  { .layer = WW_LAYER_ECONOMY,
    .column = WW_COLUMN_ECONOMY,
    .quantity = WW_QUANTITY_DENSITY,
    .heading = N_ ("Economy, output %s"),
    .low = 2,
    .high = 2000,
    .logarithmic = TRUE,
    .colors = { 0xf7f3da, 0xf0cf85, 0xdc8f5e, 0xa9506a, 0x582a72 },
    .n_ticks = 4,
    .ticks = { { 2, 20, 200, 2000 }, { 10, 50, 500, 5000 } } },
};

const WwRamp *
ww_view_get_ramp (const WwView *view)
{
  for (int i = G_N_ELEMENTS (ramps) - 1; i >= 0; i--)
    if (ww_view_shows (view, ramps[i].layer))
      return &ramps[i];
  return NULL;
}

float
ww_ramp_place (const WwRamp *ramp, float value)
{
  return ww_saturate (ramp->logarithmic ? logf (ww_max (value, ramp->low) / ramp->low) /
                                              logf (ramp->high / ramp->low)
                                        : (value - ramp->low) / (ramp->high - ramp->low));
}

WwColor
ww_ramp_color (const WwRamp *ramp, float place)
{
  place = ww_min (place, 0.9999f) * (G_N_ELEMENTS (ramp->colors) - 1);
  return ww_color_lerp (ramp->colors[(int) place], ramp->colors[(int) place + 1],
                        place - floorf (place));
}

float
ww_ramp_place_cell (const WwRamp *ramp, const WwMap *map, int cell)
{
  return ww_ramp_place (ramp,
                        ramp->logarithmic
                            ? ww_map_get_density (map, ramp->column, cell)
                            : ((const float *) map->ground.terrain->cells.all[ramp->column])[cell]);
}

WwColor
ww_ramp_color_cell (const WwRamp *ramp, const WwMap *map, int cell)
{
  return ww_ramp_color (ramp, ww_ramp_place_cell (ramp, map, cell));
}
