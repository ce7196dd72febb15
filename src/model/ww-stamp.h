/* A symbol that only decorates. Unlike that of a location, it grows and shrinks with the map. */
#pragma once

#include "model/ww-entities.h"

typedef struct {
  WwEntity entity;
  char *symbol; /* see ww_symbol_find() */
  double x, y;  /* its middle */
  double size;  /* the side of the square that it fits, in map units */
  double angle; /* degrees, clockwise */
  gboolean mirrored;
  WwColor tint;   /* or WW_COLOR_AUTO, for none */
  int order;      /* The highest is drawn last; among equals, the one furthest south. */
  gboolean known; /* to the players */
} WwStamp;

extern const WwSchema ww_stamp_schema;

WW_DEFINE_RECORD_CLEANUP (WwStamp)
