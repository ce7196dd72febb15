/* How far the cells of a mesh lie from a line of many segments. */
#pragma once

#include "geometry/ww-mesh.h"

/* Sets @distances for the cells whose sites lie within @limit of the line through @points, of which
 * there is at least one. */
void ww_measure_line_distances (const WwMesh *mesh, const WwPoint *points, int count, float limit,
                                float *distances);
