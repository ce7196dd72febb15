/* What the user has changed about the built-in style that a map is drawn in. Whatever has its
 * initial value follows that style. */
#pragma once

#include "model/ww-map.h"

/* What an amount holds until it is changed. */
#define WW_AMOUNT_AUTO (-1)
#define WW_MAX_RIPPLES 4

/* What a field changes, as its tag. */
typedef enum {
  WW_STYLE_GROUP_COLORS,
  WW_STYLE_GROUP_BIOMES,
  WW_STYLE_GROUP_PENS,
  WW_STYLE_GROUP_SYMBOLS,
  WW_STYLE_GROUP_PAPER,
  WW_N_STYLE_GROUPS,
} WwStyleGroup;

typedef struct {
  WwColor color; /* or WW_COLOR_AUTO */
  double width;  /* as a multiple of the style's */
} WwPenSettings;

/* Any colour may be WW_COLOR_AUTO. Sizes and densities are multiples of the style's. */
struct WwStyleSettings {
  WwRecord record;
  WwColor sea_color, lake_color, land_color, paper_color, symbol_color;
  WwColor biome_colors[WW_N_BIOMES]; /* only those of named kinds of land have a field */
  WwPenSettings coast, rivers, roads, borders, contours;
  double mountain_size, mountain_density, tree_size, tree_density;
  int ripples; /* how many lines follow the coast, or WW_AMOUNT_AUTO */
  double ripple_spacing;
  double grain; /* 1 is as rough as parchment; or WW_AMOUNT_AUTO */
  int frame;    /* WwFrameKind */
  int compass;  /* WwCompassKind */
};

extern const WwSchema ww_style_settings_schema;

/* The colour that the user gave @biome, or WW_COLOR_AUTO. */
WwColor ww_style_settings_get_biome (const WwStyleSettings *settings, WwBiome biome);

WW_DEFINE_RECORD_CLEANUP (WwStyleSettings)
