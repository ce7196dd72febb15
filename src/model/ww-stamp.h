/* A symbol that only decorates. Unlike that of a location, it grows and shrinks with the map. */
#pragma once

#include "model/ww-entities.h"

typedef struct {
  WwEntity entity;
  char *symbol; /* the id of a built-in symbol, or the digest of an asset */
  double x, y;  /* its middle */
  double size;  /* the side of the square that it fits, in map units */
  double angle; /* degrees, clockwise */
  gboolean mirrored;
  WwColor tint;   /* or WW_COLOR_AUTO, for none */
  int order;      /* The highest is drawn last; among equals, the one furthest south. */
  gboolean known; /* to the players */

  /* For a game. These are as in WwLocation. */
  int object, layer;
  char *properties;
} WwStamp;

extern const WwSchema ww_stamp_schema;

static inline WwPoint
ww_stamp_get_point (const WwStamp *stamp)
{
  return (WwPoint){ (float) stamp->x, (float) stamp->y };
}

/* The nearest size to @size that a stamp can have. */
double ww_stamp_limit_size (double size);
/* Where a spot of its square lies on the map. The square runs from −0.5 to 0.5 each way. */
WwPoint ww_stamp_to_map (const WwStamp *stamp, WwPoint spot);
/* Clockwise from the top left. */
void ww_stamp_get_corners (const WwStamp *stamp, WwPoint corners[4]);
WwRect ww_stamp_get_bounds (const WwStamp *stamp);
/* Negative if @a is drawn before @b. */
int ww_stamp_compare (const WwStamp *a, const WwStamp *b);

WW_DEFINE_RECORD_CLEANUP (WwStamp)
