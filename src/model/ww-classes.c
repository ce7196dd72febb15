#include "model/ww-classes.h"

#include <glib/gi18n.h>

const WwClass ww_landforms[] = {
  [WW_LANDFORM_MARINE_DEEP] = { { "marine_deep", N_ ("Deep Sea") }, 0x3f6f9c, 0, 1 },
  [WW_LANDFORM_MARINE_SHALLOW] = { { "marine_shallow", N_ ("Shallow Sea") }, 0x7db3cf, 0, 1 },
  [WW_LANDFORM_LAKE] = { { "lake", N_ ("Lake") }, 0x86bcd6, 0, 1 },
  [WW_LANDFORM_COAST] = { { "coast", N_ ("Coast") }, 0xe6dcae, 1, 1 },
  [WW_LANDFORM_PLAIN] = { { "plain", N_ ("Plain") }, 0xb5cc8e, 1, 1 },
  [WW_LANDFORM_VALLEY] = { { "valley", N_ ("Valley") }, 0x83b27c, 1, 1.05f },
  [WW_LANDFORM_HILLS] = { { "hills", N_ ("Hills") }, 0xcfc486, 0.6f, 1.6f },
  [WW_LANDFORM_MOUNTAIN] = { { "mountain", N_ ("Mountain") }, 0xb0a094, 0.1f, 4 },
  [WW_LANDFORM_PLATEAU] = { { "plateau", N_ ("Plateau") }, 0xd2a878, 0.45f, 1.4f },
  [WW_LANDFORM_VOLCANIC_FIELD] = { { "volcanic_field", N_ ("Volcanic Field") },
                                   0x80655e,
                                   0.35f,
                                   2.5f },
};

const WwClass ww_biomes[] = {
  [WW_BIOME_UNKNOWN] = { { "unknown", N_ ("Unknown") }, 0xc4c0a8, 0.5f, 1 },
  [WW_BIOME_PLAIN] = { { "plain", N_ ("Farmland") }, 0xbcc684, 1, 1 },
  [WW_BIOME_ICE] = { { "ice", N_ ("Ice") }, 0xf1f4f6, 0, 3 },
  [WW_BIOME_TUNDRA] = { { "tundra", N_ ("Tundra") }, 0xb5b8a2, 0.08f, 1.3f },
  [WW_BIOME_BOREAL_FOREST] = { { "boreal_forest", N_ ("Boreal Forest") }, 0x739877, 0.35f, 1.4f },
  [WW_BIOME_TEMPERATE_FOREST] = { { "temperate_forest", N_ ("Temperate Forest") },
                                  0x86ad70,
                                  0.9f,
                                  1.25f },
  [WW_BIOME_TROPICAL_FOREST] = { { "tropical_forest", N_ ("Tropical Forest") },
                                 0x66a265,
                                 0.55f,
                                 1.8f },
  [WW_BIOME_GRASSLAND] = { { "grassland", N_ ("Grassland") }, 0xabbf7c, 1, 1 },
  [WW_BIOME_SAVANNA] = { { "savanna", N_ ("Savanna") }, 0xc5be76, 0.65f, 1 },
  [WW_BIOME_STEPPE] = { { "steppe", N_ ("Steppe") }, 0xcdc592, 0.4f, 1 },
  [WW_BIOME_DESERT_HOT] = { { "desert_hot", N_ ("Hot Desert") }, 0xebd3a0, 0.08f, 1.5f },
  [WW_BIOME_DESERT_COLD] = { { "desert_cold", N_ ("Cold Desert") }, 0xd3c5a8, 0.08f, 1.4f },
  [WW_BIOME_WETLAND] = { { "wetland", N_ ("Wetland") }, 0x83b096, 0.4f, 2.4f },
  [WW_BIOME_MONTANE_SHRUB] = { { "montane_shrub", N_ ("Montane Shrub") }, 0xaba182, 0.3f, 1.15f },
  [WW_BIOME_MOOR] = { { "moor", N_ ("Moor") }, 0xb1a88a, 0.25f, 1.25f },
  [WW_BIOME_FRESHWATER] = { { "freshwater", N_ ("Fresh Water") }, 0x86bcd6, 0, 1 },
  [WW_BIOME_MARINE] = { { "marine", N_ ("Sea") }, 0x5d94b8, 0, 1 },
};

static const WwChoice zones[] = {
  [WW_MARITIME_ZONE_LAND] = { "land", N_ ("Land") },
  [WW_MARITIME_ZONE_INTERNAL] = { "internal", N_ ("Internal Waters") },
  [WW_MARITIME_ZONE_TERRITORIAL] = { "territorial", N_ ("Territorial Waters") },
  [WW_MARITIME_ZONE_INTERNATIONAL] = { "international", N_ ("International Waters") },
};

const WwChoices ww_landform_choices = WW_CHOICES (ww_landforms);
const WwChoices ww_biome_choices = WW_CHOICES (ww_biomes);
const WwChoices ww_maritime_zone_choices = WW_CHOICES (zones);
