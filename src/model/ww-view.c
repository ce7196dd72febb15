#include "model/ww-view.h"

#include <glib/gi18n.h>

#define HEAT_MAPS                                                                                  \
  (WW_LAYER (TEMPERATURE) | WW_LAYER (PRECIPITATION) | WW_LAYER (RAIN_SHADOW) |                    \
   WW_LAYER (POPULATION) | WW_LAYER (ECONOMY))
#define TINTS (HEAT_MAPS | WW_LAYER (NATION_FILL) | WW_LAYER (ETHNIC_FILL))
#define FIRST_SHOWN                                                                                \
  (WW_LAYER (BIOME) | WW_LAYER (RELIEF) | WW_LAYER (RIVERS) | WW_LAYER (NATION_BORDERS) |          \
   WW_LAYER (LABELS) | WW_LAYER (LOCATIONS) | WW_LAYER (ROADS) | WW_LAYER (REGIONS) |              \
   WW_LAYER (FOG) | WW_DECORATION_LAYERS)

const WwLayerInfo ww_layers[] = {
  [WW_LAYER_BIOME] = { { "biome", N_ ("Biomes") }, N_ ("Land"), WW_LAYER (LANDFORM) },
  [WW_LAYER_LANDFORM] = { { "landform", N_ ("Landforms") }, NULL, WW_LAYER (BIOME) },
  [WW_LAYER_RELIEF] = { { "relief", N_ ("Shaded Relief") }, NULL, 0 },
  [WW_LAYER_RIVERS] = { { "rivers", N_ ("Rivers") }, NULL, 0 },
  [WW_LAYER_RIVER_GLOW] = { { "river-glow", N_ ("River Glow") }, NULL, 0 },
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
  [WW_LAYER_WALKABILITY] = { { "walkability", N_ ("Walkability") }, N_ ("Tiles"), WW_TILE_LAYERS },
  [WW_LAYER_ENCOUNTERS] = { { "encounters", N_ ("Encounter Rate") }, NULL, WW_TILE_LAYERS },
  [WW_LAYER_REACHABILITY] = { { "reachability", N_ ("Reachability") }, NULL, WW_TILE_LAYERS },
  [WW_LAYER_CHUNK_TINT] = { { "chunk-tint", N_ ("Biome Tint") }, NULL, WW_TILE_LAYERS },
  [WW_LAYER_LABELS] = { { "labels", N_ ("Labels") }, N_ ("Overlays"), 0 },
  [WW_LAYER_LOCATIONS] = { { "locations", N_ ("Locations") }, NULL, 0 },
  [WW_LAYER_ROADS] = { { "roads", N_ ("Roads") }, NULL, 0 },
  [WW_LAYER_REGIONS] = { { "regions", N_ ("Regions") }, NULL, 0 },
  [WW_LAYER_FOG] = { { "fog", N_ ("Fog") }, NULL, 0 },
  [WW_LAYER_GRID] = { { "grid", N_ ("Grid") }, NULL, 0 },
  [WW_LAYER_HEX_CRAWL] = { { "hex-crawl", N_ ("Hex-Crawl Look") }, NULL, 0 },
  [WW_LAYER_CELLS] = { { "cells", N_ ("Cells") }, NULL, 0 },
  [WW_LAYER_PICTURE] = { { "picture", N_ ("Your Picture") }, NULL, 0 },
  [WW_LAYER_TITLE] = { { "title", N_ ("Title") }, N_ ("Margins"), 0 },
  [WW_LAYER_LEGEND] = { { "legend", N_ ("Legend") }, NULL, 0 },
  [WW_LAYER_SCALE_BAR] = { { "scale-bar", N_ ("Scale Bar") }, NULL, 0 },
  [WW_LAYER_COMPASS] = { { "compass", N_ ("Compass") }, NULL, 0 },
};

static const struct {
  WwChoice choice;
  WwLayers shows;
} styles[] = {
  [WW_STYLE_ATLAS] = { { "atlas", N_ ("Atlas") }, WW_LAYER (BIOME) | WW_LAYER (RELIEF) },
  [WW_STYLE_POLITICAL] = { { "political", N_ ("Political") },
                           WW_LAYER (NATION_FILL) | WW_LAYER (NATION_BORDERS) | WW_LAYER (RELIEF) },
  [WW_STYLE_PARCHMENT] = { { "parchment", N_ ("Parchment") },
                           WW_LAYER (BIOME) | WW_LAYER (RELIEF) },
};

const WwChoices ww_layer_choices = WW_CHOICES (ww_layers);
const WwChoices ww_style_choices = WW_CHOICES (styles);

static const WwField view_fields[] = {
  { WW_PUBLIC_FIELD (WwView, style, CHOICE), .label = N_ ("Style"), .choices = &ww_style_choices },
  { WW_PUBLIC_FIELD (WwView, layers, FLAGS), .label = N_ ("Layers"), .initial = FIRST_SHOWN,
    .choices = &ww_layer_choices },
  { WW_PUBLIC_FIELD (WwView, units, CHOICE), .label = N_ ("Units"), .choices = &ww_units_choices,
    .sparse = TRUE },
};

#define PUBLIC_GRID_FIELD(member, kind, name)                                                      \
  WW_PUBLIC_FIELD (WwGridSettings, member, kind), .label = (name)

static const WwField grid_fields[] = {
  { PUBLIC_GRID_FIELD (type, CHOICE, N_ ("Type")), .choices = &ww_tiling_choices },
  { PUBLIC_GRID_FIELD (size, REAL, N_ ("Cell Size")), .initial = 25, .min = 0.1, .max = 10000,
    .step = 0.25 },
  { PUBLIC_GRID_FIELD (unit, CHOICE, N_ ("Size In")), .choices = &ww_length_unit_choices },
  { PUBLIC_GRID_FIELD (offset_x, REAL, N_ ("Offset Right")), .min = -10000, .max = 10000,
    .step = 0.5 },
  { PUBLIC_GRID_FIELD (offset_y, REAL, N_ ("Offset Down")), .min = -10000, .max = 10000,
    .step = 0.5 },
  { PUBLIC_GRID_FIELD (line_color, COLOR, N_ ("Line Colour")), .initial = WW_COLOR_AUTO },
  { PUBLIC_GRID_FIELD (line_width, REAL, N_ ("Line Width")), .initial = 0.8, .min = 0.1, .max = 8,
    .step = 0.1 },
  { PUBLIC_GRID_FIELD (line_opacity, REAL, N_ ("Line Opacity")), .initial = 0.45, .max = 1,
    .step = 0.05 },
  { PUBLIC_GRID_FIELD (numbers, CHOICE, N_ ("Numbers")), .choices = &ww_numbering_choices },
  { PUBLIC_GRID_FIELD (number_size, REAL, N_ ("Number Size")), .initial = 8, .min = 1, .max = 50,
    .step = 0.5 },
  { PUBLIC_GRID_FIELD (numbers_scale, BOOL, N_ ("Scale with the Map")), .initial = TRUE },
  { PUBLIC_GRID_FIELD (number_color, COLOR, N_ ("Number Colour")), .initial = WW_COLOR_AUTO },
  { PUBLIC_GRID_FIELD (halo, BOOL, N_ ("Halo")), .initial = TRUE },
};

const WwSchema ww_view_schema = WW_SCHEMA (WwView, view_fields);
const WwSchema ww_grid_schema = WW_SCHEMA (WwGridSettings, grid_fields);

void
ww_view_set_layer (WwView *view, WwLayer layer, gboolean shown)
{
  if (shown)
    view->layers = (view->layers & ~ww_layers[layer].rivals) | WW_BIT (layer);
  else
    view->layers &= ~WW_BIT (layer);
}

void
ww_view_set_style (WwView *view, WwStyleKind style)
{
  view->style = style;
  view->layers =
      (view->layers & ~(TINTS | WW_LAYER (BIOME) | WW_LAYER (LANDFORM))) | styles[style].shows;
}
