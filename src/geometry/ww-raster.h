/* A field sampled on a square lattice over the map, whatever the number of cells. */
#pragma once

#include "geometry/ww-mesh.h"

typedef struct {
  int columns, rows; /* at least two of each */
  float step;        /* map units between samples; the first is at the map's corner */
  float values[];    /* row by row */
} WwRaster;

/* Some 32,000 zeros that cover the map. Free rasters with g_free(). */
WwRaster *ww_raster_new (const WwMesh *mesh);
WwRaster *ww_raster_new_like (const WwRaster *raster);
WwRaster *ww_raster_copy (const WwRaster *raster);

/* For each sample of @mesh's rasters, the cells around it. They are found once, and the mesh keeps
 * them. Any thread may ask. */
const WwMeshSample *ww_raster_get_samples (const WwMesh *mesh);
/* Runs two box blurs each way, so a sample spreads over twice @radius samples. */
void ww_raster_blur (WwRaster *raster, int radius);

static inline int
ww_raster_count (const WwRaster *raster)
{
  return raster->columns * raster->rows;
}

static inline WwPoint
ww_raster_position (const WwRaster *raster, int index)
{
  int row = index / raster->columns;

  return (WwPoint){ (float) (index - row * raster->columns) * raster->step,
                    (float) row * raster->step };
}

static inline float
ww_raster_sample (const WwRaster *raster, WwPoint p)
{
  float x = ww_clamp (p.x / raster->step, 0, (float) raster->columns - 1.001f);
  float y = ww_clamp (p.y / raster->step, 0, (float) raster->rows - 1.001f);
  int column = (int) x, row = (int) y;
  const float *above = &raster->values[row * raster->columns + column];
  const float *below = above + raster->columns;

  x -= (float) column;
  return ww_lerp (ww_lerp (above[0], above[1], x), ww_lerp (below[0], below[1], x),
                  y - (float) row);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRaster, g_free)
