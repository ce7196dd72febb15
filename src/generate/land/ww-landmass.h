/* The raw land of a seed and preset, before water has shaped it. */
#pragma once

#include "base/ww-random.h"
#include "geometry/ww-mesh.h"
#include "model/ww-settings.h"

/* Arrays by cell, on a mesh that is the same whatever the world's own cell count. */
typedef struct {
  WwMesh *mesh;
  float *elevation;   /* the shore is at 0.5, whatever the sea level will be */
  float *ruggedness;  /* 0 to 1: how much fine relief belongs here */
  float *erodibility; /* about 1; low on plateaus */
  float *volcanism;   /* 0 to 1 */
} WwLandmass;

WwLandmass *ww_landmass_new (const WwSettings *settings);
void ww_landmass_free (WwLandmass *landmass);
/* Makes @cell land or sea as @inland says, which is 1 well inland and -1 in the open sea. The
 * relief stays, and what was sea becomes lowland that rolls with @noise. */
void ww_landmass_move_shore (WwLandmass *land, int cell, float inland, float noise);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLandmass, ww_landmass_free)
