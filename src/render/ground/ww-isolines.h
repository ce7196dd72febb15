/* The lines along which a sampled field has one value, found by marching squares. */
#pragma once

#include "render/ground/ww-sample-grid.h"

/* Adds each line as one figure. A loop repeats its first point; any other line ends at the edge of
 * @sample_grid. */
void ww_sample_grid_trace (const WwSampleGrid *sample_grid, const float *field, float level,
                           WwPath *path);
