/* The map as a block of triangles with a picture draped over it, for a graphics card to draw.
 * x runs east and y south, from the map's middle, and z up; 1 is the map's longer side. */
#pragma once

#include "render/ww-signposts.h"

typedef struct {
  float x, y, z;
  float slope_x, slope_y;
  float cut; /* above 0 on the block's sides */
} WwMesh3dVertex;

typedef struct {
  int first, count; /* indices */
} WwMesh3dPart;

typedef struct {
  float width, height;
  GArray *vertices;
  GArray *indices; /* guint32, three to a triangle */
  WwMesh3dPart ground, water;
  int drape_width, drape_height;
  guint32 *drape; /* 0xffRRGGBB */
  WwColor backdrop, water_side;
  WwSignposts *signposts; /* the names, which the drape leaves out */
} WwMesh3d;

/* The drape has at most @largest_side pixels a side. Any thread may call this. */
WwMesh3d *ww_mesh_3d_new (const WwMap *map, int largest_side);
void ww_mesh_3d_free (WwMesh3d *mesh);
