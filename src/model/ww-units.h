/* Measures for people to read. The model itself, its files and its listings are always metric. */
#pragma once

#include "base/ww-choice.h"

#define WW_KM_PER_MILE 1.609344
/* In km. A shorter distance is given in metres or feet. */
#define WW_SHORT_DISTANCE 1.5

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

typedef enum {
  WW_UNIT_MAP,
  WW_UNIT_KM,
  WW_UNIT_MILE,
  WW_UNIT_METRE,
  WW_UNIT_FOOT,
} WwLengthUnit;

typedef struct {
  WwChoice choice;
  const char *symbol;    /* untranslated, as other programs know it */
  const char *spellings; /* what else people type for it, with spaces between */
  double km;             /* 0 for map units, whose length depends on the map */
} WwLengthUnitInfo;

typedef struct {
  double value;
  WwLengthUnit unit;
} WwLength;

extern const WwChoices ww_units_choices;
extern const WwLengthUnitInfo ww_length_units[];
extern const WwChoices ww_length_unit_choices;

/* Reads a number and a unit, such as "6 Miles" or "2,5km". Where none is typed, @length keeps the
 * unit that it has. Fails with WW_ERROR_USAGE. */
gboolean ww_parse_length (const char *text, WwLength *length, GError **error);
/* Likewise where the map's own units make no sense, and a bare number is in kilometres. */
gboolean ww_parse_kilometres (const char *text, double *km, GError **error);

double ww_units_convert (WwUnits units, WwQuantity quantity, double metric);
double ww_units_to_metric (WwUnits units, WwQuantity quantity, double value);
/* Translated. */
const char *ww_units_get_symbol (WwUnits units, WwQuantity quantity);
/* The number and its symbol. The caller frees it. */
char *ww_units_format (WwUnits units, WwQuantity quantity, double metric);
/* Likewise a width and a height in km, as in “80 × 50 km”. */
char *ww_units_format_size (WwUnits units, double width, double height);
