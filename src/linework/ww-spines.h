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

/* How much of a tract's cover the map shows at a cell, among the symbols of the relief. */
typedef enum {
  WW_COVER_UNDER_PEAKS,
  WW_COVER_ABSENT,  /* Something else grows there. */
  WW_COVER_THINNED, /* by hills */
  WW_COVER_CLEAR,
} WwCoverSight;

/* It is always clear for a @kind that is named for no cover, as a cape or a pass is. */
WwCoverSight ww_find_cover_sight (const WwTerrain *terrain, WwFeatureKind kind, int cell);

/* An array of WwSpine, one for each entity that has cells in @column, longest first. That of a
 * wood, a marsh or the like lies where its cover shows, unless hardly any of it does. */
GArray *ww_find_spines (const WwMap *map, WwColumn column);
