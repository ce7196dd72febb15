#include "model/ww-units.h"

#include <glib/gi18n.h>
#include <math.h>

#define FOOT 0.3048 /* m */
#define SQUARE_MILE (WW_KM_PER_MILE * WW_KM_PER_MILE)

static const WwChoice systems[] = {
  [WW_UNITS_METRIC] = { "metric", N_ ("Metric") },
  [WW_UNITS_IMPERIAL] = { "imperial", N_ ("Imperial") },
};

const WwChoices ww_units_choices = WW_CHOICES (systems);

static const struct {
  const char *symbols[2];
  double factor, offset; /* from metric to imperial */
  int decimals;
} quantities[] = {
  [WW_QUANTITY_PLAIN] = { { NULL, NULL }, 1, 0, 0 },
  [WW_QUANTITY_DISTANCE] = { { N_ ("km"), N_ ("miles") }, 1 / WW_KM_PER_MILE, 0, 0 },
  [WW_QUANTITY_AREA] = { { N_ ("km²"), N_ ("mi²") }, 1 / SQUARE_MILE, 0, 0 },
  [WW_QUANTITY_HEIGHT] = { { N_ ("m"), N_ ("ft") }, 1 / FOOT, 0, 0 },
  [WW_QUANTITY_TEMPERATURE] = { { N_ ("°C"), N_ ("°F") }, 1.8, 32, 1 },
  [WW_QUANTITY_RAIN] = { { N_ ("mm a year"), N_ ("inches a year") }, 1 / 25.4, 0, 0 },
  [WW_QUANTITY_DISCHARGE] = { { N_ ("m³/s"), N_ ("ft³/s") }, 1 / (FOOT * FOOT * FOOT), 0, 0 },
  [WW_QUANTITY_DENSITY] = { { N_ ("per km²"), N_ ("per mi²") }, SQUARE_MILE, 0, 1 },
};

double
ww_units_convert (WwUnits units, WwQuantity quantity, double metric)
{
  return units == WW_UNITS_METRIC
             ? metric
             : metric * quantities[quantity].factor + quantities[quantity].offset;
}

double
ww_units_to_metric (WwUnits units, WwQuantity quantity, double value)
{
  return units == WW_UNITS_METRIC
             ? value
             : (value - quantities[quantity].offset) / quantities[quantity].factor;
}

const char *
ww_units_get_symbol (WwUnits units, WwQuantity quantity)
{
  return quantity != WW_QUANTITY_PLAIN ? _ (quantities[quantity].symbols[units]) : "";
}

char *
ww_units_format (WwUnits units, WwQuantity quantity, double metric)
{
  double value = ww_units_convert (units, quantity, metric);

  /* Adding zero turns −0 into 0. */
  if (quantities[quantity].decimals == 0)
    value = rint (value) + 0.;
  return g_strdup_printf ("%'.*f %s", quantities[quantity].decimals, value,
                          ww_units_get_symbol (units, quantity));
}
