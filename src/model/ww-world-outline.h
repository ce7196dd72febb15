/* A world's size, shape and climate as its author thinks of them. They are not stored: each stands
 * for some of the figures in WwSettings. */
#pragma once

#include "model/ww-settings.h"

/* In both of these, the last value stands for figures that match none of the others. */
typedef enum {
  WW_WORLD_SHAPE_WIDE,
  WW_WORLD_SHAPE_SQUARE,
  WW_WORLD_SHAPE_TALL,
  WW_WORLD_SHAPE_PANORAMA,
  WW_WORLD_SHAPE_CUSTOM,
} WwWorldShape;

typedef enum {
  WW_CLIMATE_WORLD,
  WW_CLIMATE_ARCTIC,
  WW_CLIMATE_TEMPERATE,
  WW_CLIMATE_MEDITERRANEAN,
  WW_CLIMATE_DESERT,
  WW_CLIMATE_TROPICAL,
  WW_CLIMATE_CUSTOM,
} WwClimateKind;

typedef struct {
  WwRecord record;
  double across; /* km from the west edge to the east */
  int shape;     /* WwWorldShape */
  int climate;   /* WwClimateKind */
} WwWorldOutline;

extern const WwSchema ww_world_outline_schema;
/* Without WW_CLIMATE_CUSTOM. */
extern const WwChoices ww_climate_choices;

WwWorldOutline *ww_settings_dup_outline (const WwSettings *settings);
/* Changes only the figures that @outline differs in. A new shape keeps the distance across. */
void ww_settings_set_outline (WwSettings *settings, const WwWorldOutline *outline);
void ww_settings_set_climate (WwSettings *settings, WwClimateKind climate);
/* A copy for a blank sea. What people draw is a country, so it is temperate unless @settings have
 * another climate than the default, which is a whole world's. */
WwSettings *ww_settings_dup_for_drawing (const WwSettings *settings);

WW_DEFINE_RECORD_CLEANUP (WwWorldOutline)
