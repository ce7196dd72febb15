/* Small convex polygons, which run clockwise on screen and are passed by value. */
#pragma once

#include "geometry/ww-polygon.h"

#define WW_MOST_CONVEX_CORNERS 14

typedef struct {
  int count; /* 0 once nothing is left of it */
  WwPoint corners[WW_MOST_CONVEX_CORNERS];
} WwConvex;

/* As the two arguments that the functions for any polygon take. */
#define WW_CORNERS(convex) (convex)->corners, (convex)->count

/* The rectangle that has @a to @b for a side, and reaches @depth to the right of that; or to the
 * left, if @depth is negative. */
WwConvex ww_convex_beside (WwPoint a, WwPoint b, float depth);
/* Keeps the points whose dot product with @normal is at least @limit. */
void ww_convex_clip (WwConvex *convex, WwPoint normal, float limit);
/* Moves each side inwards. */
void ww_convex_inset (WwConvex *convex, float distance);
float ww_convex_area (const WwConvex *convex);
/* The greatest dot product of a corner with @way. */
float ww_convex_reach (const WwConvex *convex, WwPoint way);
/* From side to side, along @way. */
float ww_convex_extent (const WwConvex *convex, WwPoint way);
/* Drops each corner that is within @distance of the line between its neighbours. */
void ww_convex_simplify (WwConvex *convex, float distance);
/* The cosine of its sharpest corner. */
float ww_convex_sharpness (const WwConvex *convex);
