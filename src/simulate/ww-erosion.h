#pragma once

#include "geometry/ww-mesh.h"

typedef struct {
  float base_level;         /* cells below it are sea, and do not change */
  float strength;           /* km of valley graded for each km of a catchment's side */
  float largest_catchment;  /* km²; more water than this cuts no deeper */
  int rounds;               /* how often the streams may find new courses */
  const float *erodibility; /* by cell, about 1, as it is if NULL; with 0 a cell does not change */
  const guint8 *within;     /* if not NULL, marks the only cells that change */
  guint32 seed;
} WwErosion;

/* Carves valleys into @elevation by the stream-power law. It leaves no hollows. */
void ww_erode (const WwMesh *mesh, float *elevation, const WwErosion *erosion);
