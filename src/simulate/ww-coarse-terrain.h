/* The lie of the land, on a lattice that does not depend on the number of cells.
 *
 * Nature is simulated in kilometres, as if every map covered the area of the default one. So a
 * seed gives the same world at any cell count and scale; the map's own scale only sets what is
 * measured on it, such as distances, discharge and population. */
#pragma once

#include "geometry/ww-raster.h"
#include "model/ww-map.h"

#define WW_REFERENCE_AREA (3200.f * 2000.f) /* km² */

typedef struct {
  float km; /* to a map unit; see above */
  float sea_level;
  WwRaster *height;    /* m; the sea is at 0 */
  WwRaster *land;      /* 1 on land and lakes, 0 at sea */
  WwRaster *broad;     /* m, the mean height of the surroundings */
  WwRaster *roughness; /* m, how far the ground strays from its own local mean */
} WwCoarseTerrain;

WwCoarseTerrain *ww_coarse_terrain_new (const WwMap *map);
void ww_coarse_terrain_free (WwCoarseTerrain *coarse);

/* The radius for ww_raster_blur() that reaches about @km. */
int ww_coarse_terrain_blur_radius (const WwCoarseTerrain *coarse, float km);

static inline float
ww_reference_km (const WwMesh *mesh)
{
  return sqrtf (WW_REFERENCE_AREA / (mesh->width * mesh->height));
}

/* How many times larger than on a world the ground of a local map is shown; 1 for any other map.
 * Its slopes are true ones, and so seem that much gentler to whatever measures in reference km. */
float ww_map_get_magnification (const WwMap *map);

/* The noise seed of one part of the simulation. */
guint32 ww_map_noise_seed (const WwMap *map, const char *purpose);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwCoarseTerrain, ww_coarse_terrain_free)
