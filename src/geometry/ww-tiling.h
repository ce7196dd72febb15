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
} WwTilingKind;

/* Convex, clockwise on screen, in units of the grid's size. */
typedef struct {
  int n_corners;
  double corners[WW_MAX_FACE_CORNERS][2];
} WwFace;

/* The lattice is always upright, so that rows and columns of the pattern are rows and columns of
 * the map: a skewed one is written with a larger period. Faces are listed in reading order. */
typedef struct {
  WwChoice choice;
  double period_x, period_y;
  int n_faces;
  WwFace faces[WW_MAX_FACES];
  int face_row[WW_MAX_FACES]; /* which row of numbers, within one period, each face is in */
} WwTiling;

extern const WwChoices ww_tiling_choices;

const WwTiling *ww_tiling_get (WwTilingKind kind);
