/* Priority flood (Barnes, Lehman and Mulla): the level to which water would stand in each cell
 * before it found a way out, and that way. */
#pragma once

#include "geometry/ww-mesh.h"

typedef struct {
  float *level; /* by open cell and neighbour of one; an open cell's is above its spill's */
  int *spill;   /* by open cell: the neighbour it overflows to, or WW_NONE for off the map */
  int *order;   /* the open cells, lowest first */
  int count;
} WwFlood;

/* Floods the cells marked in @open. Water leaves by the map's edge and by every other cell, which
 * it reaches at that cell's @elevation. Flats get a slight slope that varies with @seed, so that
 * rivers wind across them. Only the open cells and their neighbours need an elevation. */
WwFlood *ww_flood_new (const WwMesh *mesh, const float *elevation, const guint8 *open,
                       guint32 seed);
void ww_flood_free (WwFlood *flood);

/* The neighbour to which the flooded surface falls most steeply, or WW_NONE. */
int ww_flood_steepest (const WwFlood *flood, const WwMesh *mesh, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwFlood, ww_flood_free)
