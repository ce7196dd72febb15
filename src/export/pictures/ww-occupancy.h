/* Where a map has something to show: land, places, stamps and shapes. A page is fitted to that, and
 * keeps its title and legend off it. */
#pragma once

#include "render/scene/ww-scene.h"

typedef struct {
  WwRect content; /* around all of it */
  WwRect reach;   /* the map, and the open sea or bare rock that goes on beyond it */

  /*< private >*/
  WwRect bounds;
  float step;
  int columns, rows;
  int *sums; /* of the occupied squares above and left of each corner */
} WwOccupancy;

WwOccupancy *ww_occupancy_new (const WwScene *scene);
void ww_occupancy_free (WwOccupancy *occupancy);
/* The occupied area of @rect, in square map units. The user's own places count many times over. */
float ww_occupancy_measure (const WwOccupancy *occupancy, WwRect rect);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwOccupancy, ww_occupancy_free)
