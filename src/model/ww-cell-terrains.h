/* What a cell of the grid is to those who play on it: its landform and its cover in one word.
 * Files name these by id, so rows may be added freely. */
#pragma once

#include "model/ww-classes.h"

/* Water first, so that ww_cell_terrain_is_water() is one comparison. */
typedef enum {
  WW_CELL_TERRAIN_OPEN_SEA,
  WW_CELL_TERRAIN_COASTAL_WATER,
  WW_CELL_TERRAIN_LAKE,
  WW_CELL_TERRAIN_FIELDS,
  WW_CELL_TERRAIN_GRASSLAND,
  WW_CELL_TERRAIN_STEPPE,
  WW_CELL_TERRAIN_SAVANNA,
  WW_CELL_TERRAIN_MOOR,
  WW_CELL_TERRAIN_SCRUB,
  WW_CELL_TERRAIN_MARSH,
  WW_CELL_TERRAIN_LIGHT_FOREST,
  WW_CELL_TERRAIN_HEAVY_FOREST,
  WW_CELL_TERRAIN_JUNGLE,
  WW_CELL_TERRAIN_HILLS,
  WW_CELL_TERRAIN_WOODED_HILLS,
  WW_CELL_TERRAIN_PLATEAU,
  WW_CELL_TERRAIN_MOUNTAINS,
  WW_CELL_TERRAIN_WOODED_MOUNTAINS,
  WW_CELL_TERRAIN_VOLCANO,
  WW_CELL_TERRAIN_DESERT,
  WW_CELL_TERRAIN_BARRENS,
  WW_CELL_TERRAIN_TUNDRA,
  WW_CELL_TERRAIN_ICE,
  WW_N_CELL_TERRAINS,
} WwCellTerrain;

typedef struct {
  WwChoice choice;
  WwColor color;
  /* Ground like this is of that terrain. Any forest would do where the biome is the temperate one.
   */
  WwLandform landform;
  WwBiome biome;
  float tree_cover;
} WwCellTerrainClass;

extern const WwCellTerrainClass ww_cell_terrains[WW_N_CELL_TERRAINS];
extern const WwChoices ww_cell_terrain_choices;

/* @tree_cover is the mean over the ground, from 0 to 1. */
WwCellTerrain ww_classify_cell_terrain (WwLandform landform, WwBiome biome, float tree_cover);

static inline gboolean
ww_cell_terrain_is_water (int terrain)
{
  return terrain <= WW_CELL_TERRAIN_LAKE;
}
