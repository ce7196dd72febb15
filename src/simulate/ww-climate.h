/* Temperature, wind and rain. */
#pragma once

#include "simulate/ww-coarse-terrain.h"

#define WW_LAPSE_RATE 0.0058f /* °C per m */

typedef struct WwBelts WwBelts;
typedef struct WwClimate WwClimate;

typedef struct {
  float temperature;   /* °C */
  float precipitation; /* mm a year */
  float rain_shadow;   /* 0 to 1 */
} WwWeather;

/* Works out the part of the weather that depends on latitude and chance, and not on the ground. It
 * is valid only inside @within. */
WwBelts *ww_belts_new (const WwMap *map, WwRect within);
void ww_belts_free (WwBelts *belts);

/* The climate that @map's settings give over the land in @coarse, as far as @belts hold. */
WwClimate *ww_climate_new (const WwMap *map, const WwCoarseTerrain *coarse, const WwBelts *belts);
void ww_climate_free (WwClimate *climate);
WwWeather ww_climate_at (const WwClimate *climate, const WwMap *map, int cell);
/* At sea level, for the sample @index of the coarse terrain's rasters. */
WwWeather ww_climate_get_sample (const WwClimate *climate, int index);

/* The prevailing wind at @p: where it blows to, with a length of up to about 1. */
WwPoint ww_climate_wind (const WwMap *map, WwPoint p);

/* The water, in mm a year, that warmth could take from the ground. */
static inline float
ww_evaporation (float temperature)
{
  return 330 + 42 * ww_max (temperature, 0);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwBelts, ww_belts_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwClimate, ww_climate_free)
