/* Ornaments that frames, titles and compasses share. Each adds figures to a path, to be filled. */
#pragma once

#include "linework/ww-path.h"

/* Where an ornament begins, and how it lies. */
typedef struct {
  WwPoint at;
  float angle; /* radians, clockwise from the x axis */
  float size;
  float side; /* 1, or -1 for its mirror image */
} WwStance;

/* A point of an ornament, which points along x and is of size 1. */
WwPoint ww_stance_apply (WwStance stance, WwPoint p);

/* A stem that swells and curls up. It reaches about 1 forwards, and 0.4 to its side. */
void ww_flourish_add_scroll (WwPath *path, WwStance stance);
/* A pointed leaf of length 1, and @width at its widest. */
void ww_flourish_add_leaf (WwPath *path, WwStance stance, float width);
/* A fleur-de-lis of length 1. */
void ww_flourish_add_lily (WwPath *path, WwPoint at, float angle, float size);
void ww_flourish_add_lozenge (WwPath *path, WwPoint centre, float half_width, float half_height);
