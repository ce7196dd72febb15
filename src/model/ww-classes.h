/* The classes that a terrain cell can have. Files name them by id, so rows may be added freely. */
#pragma once

#include "base/ww-choice.h"
#include "base/ww-text.h"

/* Water first, so that ww_landform_is_water() is one comparison. */
typedef enum {
  WW_LANDFORM_MARINE_DEEP,
  WW_LANDFORM_MARINE_SHALLOW,
  WW_LANDFORM_LAKE,
  WW_LANDFORM_COAST,
  WW_LANDFORM_PLAIN,
  WW_LANDFORM_VALLEY,
  WW_LANDFORM_HILLS,
  WW_LANDFORM_MOUNTAIN,
  WW_LANDFORM_PLATEAU,
  WW_LANDFORM_VOLCANIC_FIELD,
  WW_N_LANDFORMS,
} WwLandform;

typedef enum {
  WW_BIOME_UNKNOWN,
  WW_BIOME_PLAIN, /* settled land */
  WW_BIOME_ICE,
  WW_BIOME_TUNDRA,
  WW_BIOME_BOREAL_FOREST,
  WW_BIOME_TEMPERATE_FOREST,
  WW_BIOME_TROPICAL_FOREST,
  WW_BIOME_GRASSLAND,
  WW_BIOME_SAVANNA,
  WW_BIOME_STEPPE,
  WW_BIOME_DESERT_HOT,
  WW_BIOME_DESERT_COLD,
  WW_BIOME_WETLAND,
  WW_BIOME_MONTANE_SHRUB,
  WW_BIOME_MOOR, /* generated only at the scale of play */
  WW_BIOME_FRESHWATER,
  WW_BIOME_MARINE,
  WW_N_BIOMES,
} WwBiome;

typedef enum {
  WW_MARITIME_ZONE_LAND,
  WW_MARITIME_ZONE_INTERNAL,
  WW_MARITIME_ZONE_TERRITORIAL,
  WW_MARITIME_ZONE_INTERNATIONAL,
} WwMaritimeZone;

typedef struct {
  WwChoice choice;
  WwColor color;
  float habitability; /* 0 to 1 */
  float travel_cost;  /* time to cross, where an open plain takes 1 */
} WwClass;

extern const WwClass ww_landforms[WW_N_LANDFORMS];
extern const WwClass ww_biomes[WW_N_BIOMES];
extern const WwChoices ww_landform_choices, ww_biome_choices, ww_maritime_zone_choices;

static inline gboolean
ww_landform_is_water (int landform)
{
  return landform <= WW_LANDFORM_LAKE;
}

static inline gboolean
ww_landform_is_sea (int landform)
{
  return landform < WW_LANDFORM_LAKE;
}

static inline gboolean
ww_biome_is_forest (int biome)
{
  return biome >= WW_BIOME_BOREAL_FOREST && biome <= WW_BIOME_TROPICAL_FOREST;
}

static inline gboolean
ww_biome_is_desert (int biome)
{
  return biome == WW_BIOME_DESERT_HOT || biome == WW_BIOME_DESERT_COLD;
}
