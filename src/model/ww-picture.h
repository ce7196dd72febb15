/* A picture of the user's own that lies on a map's ground, under its lines and names. */
#pragma once

#include "geometry/ww-point.h"
#include "model/ww-record.h"

/* A larger picture is kept as it is, but drawn from a copy of at most this many pixels a side. */
#define WW_PICTURE_DETAIL 8192

typedef struct {
  WwRecord record;
  GBytes *data;       /* a PNG or JPEG file; NULL if the map has none */
  double x, y, width; /* map units; the height follows from the picture's shape */
  double opacity;
  gboolean known; /* to the players */
} WwPicture;

extern const WwSchema ww_picture_schema;

WW_DEFINE_RECORD_CLEANUP (WwPicture)
