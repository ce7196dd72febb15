/* What the ground of a region is like, as its author has chosen or described it. */
#pragma once

#include "model/ww-classes.h"
#include "model/ww-entities.h"

/* The landform and the biome are 0 where nothing says what they are. */
typedef struct {
  WwRegionLandform landform;
  WwBiome biome;
  gboolean is_by_sea;
} WwRegionGround;

/* From the English words of its name and description alone. */
WwRegionGround ww_region_propose_ground (const WwRegion *region);
/* That, with whatever the user has chosen instead. */
WwRegionGround ww_region_get_ground (const WwRegion *region);

/* Whether a region may be given @biome, which is so for all that cover land. */
static inline gboolean
ww_biome_suits_region (int biome)
{
  return biome > WW_BIOME_UNKNOWN && biome < WW_BIOME_FRESHWATER;
}
