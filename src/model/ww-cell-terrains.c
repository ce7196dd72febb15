#include "model/ww-cell-terrains.h"

#include <glib/gi18n.h>

#define HEAVY_COVER 0.66f

#define ROW(id, label, color, landform, biome, tree_cover)                                         \
  {                                                                                                \
    { id, label }, color, WW_LANDFORM_##landform, WW_BIOME_##biome, tree_cover                     \
  }

const WwCellTerrainClass ww_cell_terrains[] = {
  [WW_CELL_TERRAIN_OPEN_SEA] = ROW ("open_sea", N_ ("Open Sea"), 0x79abd0, MARINE_DEEP, MARINE, 0),
  [WW_CELL_TERRAIN_COASTAL_WATER] =
      ROW ("coastal_water", N_ ("Coastal Water"), 0x9ec9e0, MARINE_SHALLOW, MARINE, 0),
  [WW_CELL_TERRAIN_LAKE] = ROW ("lake", N_ ("Lake"), 0x9ed0e4, LAKE, FRESHWATER, 0),
  [WW_CELL_TERRAIN_FIELDS] = ROW ("fields", N_ ("Fields"), 0xe2dfa0, PLAIN, PLAIN, 0),
  [WW_CELL_TERRAIN_GRASSLAND] = ROW ("grassland", N_ ("Grassland"), 0xc8dc9c, PLAIN, GRASSLAND, 0),
  [WW_CELL_TERRAIN_STEPPE] = ROW ("steppe", N_ ("Steppe"), 0xddd8ac, PLAIN, STEPPE, 0),
  [WW_CELL_TERRAIN_SAVANNA] = ROW ("savanna", N_ ("Savanna"), 0xddcf8a, PLAIN, SAVANNA, 0),
  [WW_CELL_TERRAIN_MOOR] = ROW ("moor", N_ ("Moor"), 0xc4b6b2, PLAIN, MOOR, 0),
  [WW_CELL_TERRAIN_SCRUB] = ROW ("scrub", N_ ("Scrub"), 0xc4c299, PLAIN, MONTANE_SHRUB, 0),
  [WW_CELL_TERRAIN_MARSH] = ROW ("marsh", N_ ("Marsh"), 0xa6c8b4, PLAIN, WETLAND, 0),
  [WW_CELL_TERRAIN_LIGHT_FOREST] =
      ROW ("light_forest", N_ ("Light Forest"), 0xabcb87, PLAIN, TEMPERATE_FOREST, 0.45f),
  [WW_CELL_TERRAIN_HEAVY_FOREST] =
      ROW ("heavy_forest", N_ ("Heavy Forest"), 0x7fae6e, PLAIN, TEMPERATE_FOREST, 0.95f),
  [WW_CELL_TERRAIN_JUNGLE] = ROW ("jungle", N_ ("Jungle"), 0x66aa7a, PLAIN, TROPICAL_FOREST, 0.95f),
  [WW_CELL_TERRAIN_HILLS] = ROW ("hills", N_ ("Hills"), 0xd8c794, HILLS, GRASSLAND, 0),
  [WW_CELL_TERRAIN_WOODED_HILLS] =
      ROW ("wooded_hills", N_ ("Wooded Hills"), 0xa9b87c, HILLS, TEMPERATE_FOREST, 0.8f),
  [WW_CELL_TERRAIN_PLATEAU] = ROW ("plateau", N_ ("Plateau"), 0xdcb98e, PLATEAU, STEPPE, 0),
  [WW_CELL_TERRAIN_MOUNTAINS] =
      ROW ("mountains", N_ ("Mountains"), 0xbfad9c, MOUNTAIN, MONTANE_SHRUB, 0),
  [WW_CELL_TERRAIN_WOODED_MOUNTAINS] =
      ROW ("wooded_mountains", N_ ("Wooded Mountains"), 0xa0a588, MOUNTAIN, BOREAL_FOREST, 0.7f),
  [WW_CELL_TERRAIN_VOLCANO] =
      ROW ("volcano", N_ ("Volcano"), 0xb4968c, VOLCANIC_FIELD, MONTANE_SHRUB, 0),
  [WW_CELL_TERRAIN_DESERT] = ROW ("desert", N_ ("Desert"), 0xf3e0ac, PLAIN, DESERT_HOT, 0),
  [WW_CELL_TERRAIN_BARRENS] = ROW ("barrens", N_ ("Barrens"), 0xdcd0b8, PLAIN, DESERT_COLD, 0),
  [WW_CELL_TERRAIN_TUNDRA] = ROW ("tundra", N_ ("Tundra"), 0xcdd2c0, PLAIN, TUNDRA, 0),
  [WW_CELL_TERRAIN_ICE] = ROW ("ice", N_ ("Ice"), 0xf1f5f7, PLAIN, ICE, 0),
};

const WwChoices ww_cell_terrain_choices = WW_CHOICES (ww_cell_terrains);

static WwCellTerrain
classify_lowland (WwBiome biome, float tree_cover)
{
  if (ww_biome_is_forest (biome) && tree_cover < HEAVY_COVER)
    return WW_CELL_TERRAIN_LIGHT_FOREST;
  if (ww_biome_is_forest (biome))
    return biome == WW_BIOME_TROPICAL_FOREST ? WW_CELL_TERRAIN_JUNGLE
                                             : WW_CELL_TERRAIN_HEAVY_FOREST;
  for (WwCellTerrain terrain = 0; terrain < WW_N_CELL_TERRAINS; terrain++)
    if (ww_cell_terrains[terrain].landform == WW_LANDFORM_PLAIN &&
        ww_cell_terrains[terrain].biome == biome)
      return terrain;
  return WW_CELL_TERRAIN_GRASSLAND;
}

WwCellTerrain
ww_classify_cell_terrain (WwLandform landform, WwBiome biome, float tree_cover)
{
  gboolean is_wooded = ww_biome_is_forest (biome);

  switch (landform) {
  case WW_LANDFORM_MARINE_DEEP:
    return WW_CELL_TERRAIN_OPEN_SEA;
  case WW_LANDFORM_MARINE_SHALLOW:
    return WW_CELL_TERRAIN_COASTAL_WATER;
  case WW_LANDFORM_LAKE:
    return WW_CELL_TERRAIN_LAKE;
  case WW_LANDFORM_HILLS:
    return is_wooded ? WW_CELL_TERRAIN_WOODED_HILLS : WW_CELL_TERRAIN_HILLS;
  case WW_LANDFORM_MOUNTAIN:
    return is_wooded ? WW_CELL_TERRAIN_WOODED_MOUNTAINS : WW_CELL_TERRAIN_MOUNTAINS;
  case WW_LANDFORM_VOLCANIC_FIELD:
    return WW_CELL_TERRAIN_VOLCANO;
  case WW_LANDFORM_PLATEAU:
    return is_wooded ? classify_lowland (biome, tree_cover) : WW_CELL_TERRAIN_PLATEAU;
  default:
    return classify_lowland (biome, tree_cover);
  }
}
