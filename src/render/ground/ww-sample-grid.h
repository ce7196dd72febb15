/* Samples at whole multiples of a step. They are fixed to the map, so neighbouring blocks agree. */
#pragma once

#include "geometry/ww-mesh-rows.h"
#include "linework/ww-outline.h"
#include "render/paint/ww-rgb.h"
#include "render/paint/ww-viewport.h"

typedef struct {
  int left, top; /* the first sample, in steps */
  int columns, rows;
  float step; /* map units */
} WwSampleGrid;

/* Enough samples to interpolate anywhere in @rect, and @border more on each side. */
WwSampleGrid ww_sample_grid_cover (WwRect rect, float step, int border);
WwRect ww_sample_grid_get_bounds (const WwSampleGrid *sample_grid);
/* Smooths @field @passes times. As many samples along each edge are then not to be trusted. */
void ww_sample_grid_blur (const WwSampleGrid *sample_grid, float *field, int passes);

/* Distances for ww_sample_grid_lower_distances() to lower: all are @limit. The caller frees them.
 */
float *ww_sample_grid_new_distances (const WwSampleGrid *sample_grid, float limit);
/* Lowers each distance to @weight times that to the nearest of @outlines. Those that border on
 * nothing count only with @all. FALSE if none was near. */
gboolean ww_sample_grid_lower_distances (const WwSampleGrid *sample_grid, float *distances,
                                         float limit, const WwOutlines *outlines, gboolean all,
                                         float weight);

/* Gives a field's value at each pixel of a viewport, a row at a time. */
typedef struct {
  float *values; /* of the row, with room for whole vectors */

  /*< private >*/
  const WwSampleGrid *sample_grid;
  const float *field;
  const WwViewport *viewport;
  float *rows;   /* two rows of samples, each stretched to the viewport's width */
  float *places; /* of each pixel, in samples */
  int first;     /* the upper one's row in the sample grid */
} WwRowSampler;

/* All three must outlive it. */
WwRowSampler ww_row_sampler_new (const WwSampleGrid *sample_grid, const float *field,
                                 const WwViewport *viewport);
const float *ww_row_sampler_get_row (WwRowSampler *sampler, int y);
void ww_row_sampler_clear (WwRowSampler *sampler);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwRowSampler, ww_row_sampler_clear)

static inline int
ww_sample_grid_count (const WwSampleGrid *sample_grid)
{
  return sample_grid->columns * sample_grid->rows;
}

static inline WwMeshRows *
ww_sample_grid_cross (const WwSampleGrid *sample_grid, const WwMesh *mesh)
{
  return ww_mesh_rows_new (mesh, sample_grid->left, sample_grid->columns, sample_grid->step);
}
