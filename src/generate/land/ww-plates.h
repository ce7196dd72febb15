/* Tectonic plates, and what their meeting does to the crust. Positions are in km. */
#pragma once

#include "base/ww-random.h"
#include "geometry/ww-point.h"

#define WW_MAX_PLATES 32

typedef struct {
  WwPoint centre;
  WwPoint drift;  /* of length 1 or less */
  float buoyancy; /* below 0 for ocean floor, above for continent */
} WwPlate;

typedef struct {
  WwPlate plates[WW_MAX_PLATES];
  int count;
} WwPlates;

/* All but the base are 0 within a plate and up to about 1 on a boundary of their kind. */
typedef struct {
  float base;   /* isostatic height, -1 to 1 */
  float uplift; /* convergent */
  float rift;   /* divergent */
  float shear;  /* transform */
  float seam;   /* any kind */
} WwCrust;

/* Of the plates well inside the map, about @continental_share carry continents. */
void ww_plates_init (WwPlates *plates, WwRandom *random, int count, float continental_share,
                     WwPoint size);
WwCrust ww_plates_crust (const WwPlates *plates, WwPoint p);
