/* Measures for people to read. The model itself, its files and its listings are always metric. */
#pragma once

#include "base/ww-choice.h"

#define WW_KM_PER_MILE 1.609344

typedef enum {
  WW_UNITS_METRIC,
  WW_UNITS_IMPERIAL,
} WwUnits;

typedef enum {
  WW_QUANTITY_PLAIN,
  WW_QUANTITY_DISTANCE, /* km */
  WW_QUANTITY_AREA,
  WW_QUANTITY_HEIGHT, /* m */
  WW_QUANTITY_TEMPERATURE,
  WW_QUANTITY_RAIN, /* mm a year */
  WW_QUANTITY_DISCHARGE,
  WW_QUANTITY_DENSITY, /* to a km² */
} WwQuantity;

extern const WwChoices ww_units_choices;

double ww_units_convert (WwUnits units, WwQuantity quantity, double metric);
double ww_units_to_metric (WwUnits units, WwQuantity quantity, double value);
/* Translated. */
const char *ww_units_get_symbol (WwUnits units, WwQuantity quantity);
/* The number and its symbol. The caller frees it. */
char *ww_units_format (WwUnits units, WwQuantity quantity, double metric);
