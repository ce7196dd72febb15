#include "model/ww-style-settings.h"

#include "model/ww-page-setup.h"

#include <glib/gi18n.h>

#define SETTING(name, member, kind, group, title)                                                  \
  .key = (name), .type = WW_FIELD_##kind, .offset = G_STRUCT_OFFSET (WwStyleSettings, member),     \
  .label = (title), .tag = WW_STYLE_GROUP_##group, .sparse = TRUE, .is_public = TRUE
#define AUTO_COLOR(name, member, group, title)                                                     \
  SETTING (name, member, COLOR, group, title), .initial = WW_COLOR_AUTO
#define BIOME(name, biome, title) AUTO_COLOR (name, biome_colors[WW_BIOME_##biome], BIOMES, title)
#define FACTOR(name, member, group, title, least, most)                                            \
  SETTING (name, member, REAL, group, title), .initial = 1, .min = (least), .max = (most),         \
                                              .step = 0.05, .slides = TRUE

static const WwField fields[] = {
  { AUTO_COLOR ("sea_color", sea_color, COLORS, N_ ("Sea")) },
  { AUTO_COLOR ("lake_color", lake_color, COLORS, N_ ("Lakes")) },
  { AUTO_COLOR ("land_color", land_color, COLORS, N_ ("Land")) },
  { BIOME ("plain_color", PLAIN, N_ ("Farmland")) },
  { BIOME ("ice_color", ICE, N_ ("Ice")) },
  { BIOME ("tundra_color", TUNDRA, N_ ("Tundra")) },
  { BIOME ("boreal_forest_color", BOREAL_FOREST, N_ ("Boreal Forest")) },
  { BIOME ("temperate_forest_color", TEMPERATE_FOREST, N_ ("Temperate Forest")) },
  { BIOME ("tropical_forest_color", TROPICAL_FOREST, N_ ("Tropical Forest")) },
  { BIOME ("grassland_color", GRASSLAND, N_ ("Grassland")) },
  { BIOME ("savanna_color", SAVANNA, N_ ("Savanna")) },
  { BIOME ("steppe_color", STEPPE, N_ ("Steppe")) },
  { BIOME ("desert_hot_color", DESERT_HOT, N_ ("Hot Desert")) },
  { BIOME ("desert_cold_color", DESERT_COLD, N_ ("Cold Desert")) },
  { BIOME ("wetland_color", WETLAND, N_ ("Wetland")) },
  { BIOME ("montane_shrub_color", MONTANE_SHRUB, N_ ("Montane Shrub")) },
  { BIOME ("moor_color", MOOR, N_ ("Moor")) },
  { AUTO_COLOR ("coast_color", coast.color, PENS, N_ ("Coast Colour")) },
  { FACTOR ("coast_width", coast.width, PENS, N_ ("Coast Width"), 0.25, 3) },
  { SETTING ("ripples", ripples, INT, PENS, N_ ("Ripples")), .initial = WW_AMOUNT_AUTO,
    .max = WW_MAX_RIPPLES, .step = 1 },
  { FACTOR ("ripple_spacing", ripple_spacing, PENS, N_ ("Ripple Spacing"), 0.5, 2) },
  { AUTO_COLOR ("river_color", rivers.color, PENS, N_ ("River Colour")) },
  { FACTOR ("river_width", rivers.width, PENS, N_ ("River Width"), 0.25, 3) },
  { AUTO_COLOR ("road_color", roads.color, PENS, N_ ("Road Colour")) },
  { FACTOR ("road_width", roads.width, PENS, N_ ("Road Width"), 0.25, 3) },
  { AUTO_COLOR ("border_color", borders.color, PENS, N_ ("Border Colour")) },
  { FACTOR ("border_width", borders.width, PENS, N_ ("Border Width"), 0.25, 3) },
  { AUTO_COLOR ("contour_color", contours.color, PENS, N_ ("Contour Colour")) },
  { FACTOR ("contour_width", contours.width, PENS, N_ ("Contour Width"), 0.25, 3) },
  { FACTOR ("mountain_size", mountain_size, SYMBOLS, N_ ("Mountain Size"), 0.5, 2) },
  { FACTOR ("mountain_density", mountain_density, SYMBOLS, N_ ("Mountain Density"), 0.2, 2) },
  { FACTOR ("tree_size", tree_size, SYMBOLS, N_ ("Tree Size"), 0.5, 2) },
  { FACTOR ("tree_density", tree_density, SYMBOLS, N_ ("Tree Density"), 0.2, 2) },
  { AUTO_COLOR ("paper_color", paper_color, PAPER, N_ ("Paper Colour")) },
  { SETTING ("grain", grain, REAL, PAPER, N_ ("Grain")), .initial = WW_AMOUNT_AUTO, .max = 2,
    .step = 0.05, .slides = TRUE },
  { AUTO_COLOR ("symbol_color", symbol_color, PAPER, N_ ("Ink Colour")) },
  { SETTING ("frame", frame, CHOICE, PAPER, N_ ("Frame")), .choices = &ww_frame_choices },
  { SETTING ("compass", compass, CHOICE, PAPER, N_ ("Compass")), .choices = &ww_compass_choices },
};

const WwSchema ww_style_settings_schema = WW_SCHEMA (WwStyleSettings, fields);

WwColor
ww_style_settings_get_biome (const WwStyleSettings *settings, WwBiome biome)
{
  g_return_val_if_fail (biome < WW_N_BIOMES, WW_COLOR_AUTO);

  return biome == WW_BIOME_UNKNOWN || biome >= WW_BIOME_FRESHWATER ? WW_COLOR_AUTO
                                                                   : settings->biome_colors[biome];
}
