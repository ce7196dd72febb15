#include "model/ww-view.h"

#include <glib/gi18n.h>

#define BIT(name) WW_LAYER_BIT (WW_LAYER_##name)
#define HEAT_MAPS                                                                                  \
  (BIT (TEMPERATURE) | BIT (PRECIPITATION) | BIT (RAIN_SHADOW) | BIT (POPULATION) | BIT (ECONOMY))
#define TINTS (HEAT_MAPS | BIT (NATION_FILL) | BIT (ETHNIC_FILL))
#define FIRST_SHOWN                                                                                \
  (BIT (BIOME) | BIT (RELIEF) | BIT (RIVERS) | BIT (NATION_BORDERS) | BIT (LABELS) |               \
   BIT (LOCATIONS) | BIT (ROADS))

const WwLayerInfo ww_layers[] = {
  [WW_LAYER_BIOME] = { { "biome", N_ ("Biomes") }, N_ ("Land"), BIT (LANDFORM) },
  [WW_LAYER_LANDFORM] = { { "landform", N_ ("Landforms") }, NULL, BIT (BIOME) },
  [WW_LAYER_RELIEF] = { { "relief", N_ ("Shaded Relief") }, NULL, 0 },
  [WW_LAYER_RIVERS] = { { "rivers", N_ ("Rivers") }, NULL, 0 },
  [WW_LAYER_TEMPERATURE] = { { "temperature", N_ ("Temperature") }, N_ ("Climate"), TINTS },
  [WW_LAYER_PRECIPITATION] = { { "precipitation", N_ ("Precipitation") }, NULL, TINTS },
  [WW_LAYER_RAIN_SHADOW] = { { "rain-shadow", N_ ("Rain Shadow") }, NULL, TINTS },
  [WW_LAYER_WIND] = { { "wind", N_ ("Wind") }, NULL, 0 },
  [WW_LAYER_NATION_FILL] = { { "nation-fill", N_ ("Nation Fill") }, N_ ("Nations"), TINTS },
  [WW_LAYER_NATION_BORDERS] = { { "nation-borders", N_ ("Nation Borders") }, NULL, 0 },
  [WW_LAYER_PROVINCE_BORDERS] = { { "province-borders", N_ ("Province Borders") }, NULL, 0 },
  [WW_LAYER_MARITIME_ZONES] = { { "maritime-zones", N_ ("Maritime Zones") }, NULL, 0 },
  [WW_LAYER_ETHNIC_FILL] = { { "ethnic-fill", N_ ("Ethnic Fill") }, N_ ("People"), TINTS },
  [WW_LAYER_ETHNIC_BORDERS] = { { "ethnic-borders", N_ ("Ethnic Borders") }, NULL, 0 },
  [WW_LAYER_ETHNIC_LABELS] = { { "ethnic-labels", N_ ("Ethnic Labels") }, NULL, 0 },
  [WW_LAYER_POPULATION] = { { "population", N_ ("Population") }, NULL, TINTS },
  [WW_LAYER_ECONOMY] = { { "economy", N_ ("Economy") }, NULL, TINTS },
  [WW_LAYER_LABELS] = { { "labels", N_ ("Labels") }, N_ ("Overlays"), 0 },
  [WW_LAYER_LOCATIONS] = { { "locations", N_ ("Locations") }, NULL, 0 },
  [WW_LAYER_ROADS] = { { "roads", N_ ("Roads") }, NULL, 0 },
  [WW_LAYER_GRID] = { { "grid", N_ ("Grid") }, NULL, 0 },
  [WW_LAYER_CELLS] = { { "cells", N_ ("Cells") }, NULL, 0 },
};

const WwChoices ww_layer_choices = WW_CHOICES (ww_layers);

static const WwField view_fields[] = {
  { WW_FIELD (WwView, layers, FLAGS), .label = N_ ("Layers"), .initial = FIRST_SHOWN,
    .choices = &ww_layer_choices },
};

static const WwField grid_fields[] = {
  { WW_FIELD (WwGridSettings, type, CHOICE), .label = N_ ("Type"), .choices = &ww_tiling_choices },
  { WW_FIELD (WwGridSettings, size, REAL), .label = N_ ("Cell Size"), .initial = 25, .min = 0.1,
    .max = 10000, .step = 0.5 },
  { WW_FIELD (WwGridSettings, numbers, CHOICE), .label = N_ ("Numbers"),
    .choices = &ww_numbering_choices },
  { WW_FIELD (WwGridSettings, number_size, REAL), .label = N_ ("Number Size"), .initial = 8,
    .min = 1, .max = 50, .step = 0.5 },
  { WW_FIELD (WwGridSettings, number_color, COLOR), .label = N_ ("Number Colour"),
    .initial = 0x808080 },
};

const WwSchema ww_view_schema = WW_SCHEMA (WwView, view_fields);
const WwSchema ww_grid_schema = WW_SCHEMA (WwGridSettings, grid_fields);

void
ww_view_set_layer (WwView *view, WwLayer layer, gboolean shown)
{
  if (shown)
    view->layers = (view->layers & ~ww_layers[layer].rivals) | WW_LAYER_BIT (layer);
  else
    view->layers &= ~WW_LAYER_BIT (layer);
}
