#include "model/ww-view.h"

#include <glib/gi18n.h>

#define TERRAIN .needs = WW_CAPABILITY_TERRAIN
#define TILES .needs = WW_CAPABILITY_TILE_RULES
#define FIRST_SHOWN                                                                                \
  (WW_LAYER (BIOME) | WW_LAYER (RELIEF) | WW_LAYER (RIVERS) | WW_LAYER (NATION_BORDERS) |          \
   WW_LAYER (LABELS) | WW_LAYER (LOCATIONS) | WW_LAYER (ROADS) | WW_LAYER (REGIONS) |              \
   WW_LAYER (FOG) | WW_DECORATION_LAYERS)

const WwLayerInfo ww_layers[] = {
  [WW_LAYER_BIOME] = { .choice = { "biome", N_ ("Biomes") },
                       .heading = N_ ("Land"),
                       .rivals = WW_LAYER (LANDFORM),
                       TERRAIN },
  [WW_LAYER_LANDFORM] = { .choice = { "landform", N_ ("Landforms") },
                          .rivals = WW_LAYER (BIOME),
                          TERRAIN },
  [WW_LAYER_RELIEF] = { .choice = { "relief", N_ ("Shaded Relief") }, TERRAIN },
  [WW_LAYER_CONTOURS] = { .choice = { "contours", N_ ("Contour Lines") }, TERRAIN },
  [WW_LAYER_RIVERS] = { .choice = { "rivers", N_ ("Rivers") }, TERRAIN },
  [WW_LAYER_RIVER_GLOW] = { .choice = { "river-glow", N_ ("River Glow") }, TERRAIN },
  [WW_LAYER_TEMPERATURE] = { .choice = { "temperature", N_ ("Temperature") },
                             .heading = N_ ("Climate"),
                             .is_tint = TRUE,
                             TERRAIN },
  [WW_LAYER_PRECIPITATION] = { .choice = { "precipitation", N_ ("Precipitation") },
                               .is_tint = TRUE,
                               TERRAIN },
  [WW_LAYER_RAIN_SHADOW] = { .choice = { "rain-shadow", N_ ("Rain Shadow") },
                             .is_tint = TRUE,
                             TERRAIN },
  [WW_LAYER_WIND] = { .choice = { "wind", N_ ("Wind") }, TERRAIN },
  [WW_LAYER_NATION_FILL] = { .choice = { "nation-fill", N_ ("Nation Fill") },
                             .heading = N_ ("Nations"),
                             .is_tint = TRUE,
                             TERRAIN },
  [WW_LAYER_NATION_BORDERS] = { .choice = { "nation-borders", N_ ("Nation Borders") }, TERRAIN },
  [WW_LAYER_PROVINCE_BORDERS] = { .choice = { "province-borders", N_ ("Province Borders") },
                                  TERRAIN },
  [WW_LAYER_MARITIME_ZONES] = { .choice = { "maritime-zones", N_ ("Maritime Zones") }, TERRAIN },
  [WW_LAYER_ETHNIC_FILL] = { .choice = { "ethnic-fill", N_ ("Ethnic Fill") },
                             .heading = N_ ("People"),
                             .is_tint = TRUE,
                             TERRAIN },
  [WW_LAYER_ETHNIC_BORDERS] = { .choice = { "ethnic-borders", N_ ("Ethnic Borders") }, TERRAIN },
  [WW_LAYER_ETHNIC_LABELS] = { .choice = { "ethnic-labels", N_ ("Ethnic Labels") }, TERRAIN },
  [WW_LAYER_RELIGION_FILL] = { .choice = { "religion-fill", N_ ("Religion Fill") },
                               .is_tint = TRUE,
                               TERRAIN },
  [WW_LAYER_RELIGION_BORDERS] = { .choice = { "religion-borders", N_ ("Religion Borders") },
                                  TERRAIN },
  [WW_LAYER_RELIGION_LABELS] = { .choice = { "religion-labels", N_ ("Religion Labels") }, TERRAIN },
  [WW_LAYER_POPULATION] = { .choice = { "population", N_ ("Population") },
                            .is_tint = TRUE,
                            TERRAIN },
  [WW_LAYER_ECONOMY] = { .choice = { "economy", N_ ("Economy") }, .is_tint = TRUE, TERRAIN },
  [WW_LAYER_WALKABILITY] = { .choice = { "walkability", N_ ("Walkability") },
                             .heading = N_ ("Tiles"),
                             .rivals = WW_TILE_LAYERS,
                             TILES },
  [WW_LAYER_ENCOUNTERS] = { .choice = { "encounters", N_ ("Encounter Rate") },
                            .rivals = WW_TILE_LAYERS,
                            TILES },
  [WW_LAYER_REACHABILITY] = { .choice = { "reachability", N_ ("Reachability") },
                              .rivals = WW_TILE_LAYERS,
                              TILES },
  [WW_LAYER_CHUNK_TINT] = { .choice = { "chunk-tint", N_ ("Biome Tint") },
                            .rivals = WW_TILE_LAYERS,
                            TILES },
  [WW_LAYER_LABELS] = { .choice = { "labels", N_ ("Labels") }, .heading = N_ ("Overlays") },
  [WW_LAYER_OWN_NAMES] = { .choice = { "own-names", N_ ("Only Your Own Names") }, TERRAIN },
  [WW_LAYER_LOCATIONS] = { .choice = { "locations", N_ ("Locations") } },
  [WW_LAYER_ROADS] = { .choice = { "roads", N_ ("Roads") } },
  [WW_LAYER_SHAPES] = { .choice = { "shapes", N_ ("Lines and Areas") } },
  [WW_LAYER_STAMPS] = { .choice = { "stamps", N_ ("Stamps") } },
  [WW_LAYER_REGIONS] = { .choice = { "regions", N_ ("Regions") } },
  [WW_LAYER_DETAIL_FRAMES] = { .choice = { "detail-frames", N_ ("Frames of Detail Maps") },
                               TERRAIN },
  [WW_LAYER_FOG] = { .choice = { "fog", N_ ("Fog") } },
  [WW_LAYER_PARTY] = { .choice = { "party", N_ ("Party") }, TERRAIN },
  [WW_LAYER_GRID] = { .choice = { "grid", N_ ("Grid") } },
  [WW_LAYER_HEX_CRAWL] = { .choice = { "hex-crawl", N_ ("Hex-Crawl Look") },
                           .needs = WW_CAPABILITY_FREE_PLACEMENT },
  [WW_LAYER_CELLS] = { .choice = { "cells", N_ ("Terrain Mesh") },
                       .needs = WW_CAPABILITY_FREE_PLACEMENT },
  [WW_LAYER_PICTURE] = { .choice = { "picture", N_ ("Your Picture") } },
  [WW_LAYER_TITLE] = { .choice = { "title", N_ ("Title") }, .heading = N_ ("Margins") },
  [WW_LAYER_LEGEND] = { .choice = { "legend", N_ ("Legend") } },
  [WW_LAYER_SCALE_BAR] = { .choice = { "scale-bar", N_ ("Scale Bar") } },
  [WW_LAYER_COMPASS] = { .choice = { "compass", N_ ("Compass") } },
};

static const struct {
  WwChoice choice;
  WwLayers shows, hides;
} styles[] = {
  [WW_STYLE_ATLAS] = { .choice = { "atlas", N_ ("Atlas") },
                       .shows = WW_LAYER (BIOME) | WW_LAYER (RELIEF) },
  [WW_STYLE_POLITICAL] = { .choice = { "political", N_ ("Political") },
                           .shows = WW_LAYER (NATION_FILL) | WW_LAYER (NATION_BORDERS) |
                                    WW_LAYER (RELIEF) },
  [WW_STYLE_PARCHMENT] = { .choice = { "parchment", N_ ("Parchment") },
                           .shows = WW_LAYER (BIOME) | WW_LAYER (RELIEF) },
  [WW_STYLE_INK] = { .choice = { "ink", N_ ("Ink") },
                     .shows = WW_LAYER (BIOME) | WW_LAYER (RELIEF),
                     .hides = WW_LAYER (PICTURE) },
  [WW_STYLE_WATERCOLOUR] = { .choice = { "watercolour", N_ ("Watercolour") },
                             .shows = WW_LAYER (BIOME) | WW_LAYER (RELIEF) },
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
  { PUBLIC_GRID_FIELD (whole_cells, BOOL, N_ ("Whole Cells Only")), .sparse = TRUE },
  { PUBLIC_GRID_FIELD (snap, BOOL, N_ ("Snap to Grid")), .sparse = TRUE },
};

const WwSchema ww_view_schema = WW_SCHEMA (WwView, view_fields);
const WwSchema ww_grid_schema = WW_SCHEMA (WwGridSettings, grid_fields);

static WwLayers
get_tints (void)
{
  WwLayers tints = 0;

  for (WwLayer layer = 0; layer < WW_N_LAYERS; layer++)
    if (ww_layers[layer].is_tint)
      tints |= WW_BIT (layer);
  return tints;
}

void
ww_view_set_layer (WwView *view, WwLayer layer, gboolean shown)
{
  g_return_if_fail (layer < WW_N_LAYERS);

  WwLayers rivals = ww_layers[layer].is_tint ? get_tints () : ww_layers[layer].rivals;

  if (shown)
    view->layers = (view->layers & ~rivals) | WW_BIT (layer);
  else
    view->layers &= ~WW_BIT (layer);
}

void
ww_view_set_style (WwView *view, WwStyleKind style)
{
  g_return_if_fail (style < WW_N_STYLES);

  view->style = style;
  view->layers &= ~(get_tints () | WW_LAYER (BIOME) | WW_LAYER (LANDFORM) | styles[style].hides);
  view->layers |= styles[style].shows;
}
