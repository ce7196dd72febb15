/* Periodic tilings. Each is two lattice vectors and the polygons that repeat along them; lines,
 * centres, numbers and hit tests all follow from that. */
#pragma once

#include "base/ww-choice.h"

#define WW_MAX_FACE_CORNERS 8
#define WW_MAX_FACES 8

typedef enum {
  WW_TILING_HEX_POINTY,
  WW_TILING_HEX_FLAT,
  WW_TILING_SQUARE,
  WW_TILING_SQUARE_45,
  WW_TILING_SQUARE_TRUNCATED,
  WW_TILING_SQUARE_TETRAKIS,
  WW_TILING_TRIANGLE_HORIZONTAL,
  WW_TILING_TRIANGLE_VERTICAL,
  WW_TILING_TRIHEXAGONAL,
  WW_TILING_RHOMBILLE,
} WwTilingKind;

typedef struct {
  int line;        /* the row of sequential numbers that it is in, within one period */
  int column, row; /* its place in the coordinate schemes, from the period's first */
  char suffix;     /* tells faces with the same place apart; or 0 */
  int n_corners;
  double corners[WW_MAX_FACE_CORNERS][2]; /* convex, clockwise, in units of the grid's size */
} WwFace;

/* The lattice is always upright, so that rows and columns of the pattern are rows and columns of
 * the map: a skewed one is written with a larger period. Faces are listed in reading order, and
 * reach less than a period out of their own. */
typedef struct {
  WwChoice choice;
  double period_x, period_y;
  int columns, rows; /* places in a period: 1 or 2 */
  int n_faces;
  WwFace faces[WW_MAX_FACES];
} WwTiling;

extern const WwChoices ww_tiling_choices;

const WwTiling *ww_tiling_get (WwTilingKind kind);
