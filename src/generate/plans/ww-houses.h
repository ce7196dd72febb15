/* Lines a street with houses that face it. A town and the editor both do this. */
#pragma once

#include "base/ww-random.h"
#include "generate/plans/ww-plots.h"

typedef struct {
  WwConvex body;
  WwPoint front;  /* the middle of its front */
  WwPoint inward; /* away from the street */
  float density;  /* around it */
  int street;     /* the caller's number for that */
  int owner;      /* in the plots */
} WwHouse;

/* How closely the ground at @p is built on: not at all at 0, and wall to wall from
 * WW_CLOSE_BUILT. */
typedef float (*WwDensityFunc) (WwPoint p, gconstpointer data);

#define WW_CLOSE_BUILT 0.84f

typedef struct {
  WwPlots *plots;
  WwRandom *random;
  WwRect frame; /* that all must lie in */
  WwDensityFunc get_density;
  gconstpointer data;
  GArray *houses; /* WwHouse; each is in the plots too */
} WwHousing;

/* Builds along both sides. */
void ww_housing_line_street (const WwHousing *housing, const WwPoint *points, int count,
                             float width, int street);
/* The outline of a house, as an array of WwPoint. Where there is room, it may get a wing at the
 * back, which is added to the plots. */
GArray *ww_housing_finish (const WwHousing *housing, const WwHouse *house);
