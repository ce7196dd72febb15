/* Moving, turning, scaling and deleting a piece of terrain, with what stands on it. Any thread may
 * call these. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  const WwPoint *outline;
  int n_points;
  WwPoint pivot; /* that it is turned and scaled about, before it is shifted */
  WwPoint shift;
  float angle; /* radians, clockwise on screen */
  float scale;
} WwLandMove;

WwPoint ww_land_move_transform (const WwLandMove *move, WwPoint p);

/* The hole heals to its surroundings. */
WwMap *ww_edit_move_land (const WwMap *map, const WwLandMove *move);
WwMap *ww_edit_delete_land (const WwMap *map, const WwPoint *outline, int n_points);
