/* Spines: the arcs along which names fit into areas. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  WwPoint centre;
  float angle;     /* radians, clockwise on screen */
  float curvature; /* 1 / radius; positive bends downwards at both ends */
} WwBend;

typedef struct {
  int id;
  WwBend bend;
  float length;
  float thickness;
} WwSpine;

/* The point @along the arc from its centre, and @across it (downwards, for a level arc). */
WwPoint ww_bend_point (const WwBend *bend, float along, float across);

/* An array of WwSpine, one for each entity that has cells in @column, longest first. */
GArray *ww_find_spines (const WwMap *map, WwColumn column);
