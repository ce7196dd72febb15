/* New courses for some cells, which join up with the courses that the others keep. */
#pragma once

#include "geometry/ww-mesh.h"

typedef enum {
  WW_COURSE_OUTSIDE, /* the cell keeps its course, which leads only through cells like it */
  WW_COURSE_FIXED,   /* it keeps its course, wherever that leads */
  WW_COURSE_HELD,    /* it keeps its course unless water is held up further down */
  WW_COURSE_LOOSE,   /* it takes the steepest way that leads out */
} WwCourseGrip;

/* Rewrites @downstream as far as each cell's WwCourseGrip in @grip allows, going by the heights in
 * @level. No course of the result runs in a circle, even where those that are kept run uphill. */
void ww_reroute (const WwMesh *mesh, const float *level, const guint8 *grip, int *downstream);
