#pragma once

#include "base/ww-lanes.h"
#include "render/ground/ww-sample-grid.h"

/* Lowers each of @distances, which are at most @limit, to @weight times that to @path. */
WW_DECLARE_LANED (void, ww_lower_path_distances, const WwSampleGrid *sample_grid, float *distances,
                  float limit, const WwPath *path, float weight);
