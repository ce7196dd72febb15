/* The rooms and corridors of a plan as one building: its walls, and what leads where.
 *
 * Floors merge where they overlap. Where they only touch, a wall stays between them. A corridor
 * reaches a little beyond its two ends, so that it opens into what it runs up to. A door makes a
 * gap in the wall that it lies on, and parts a floor that it lies across. */
#pragma once

#include "linework/ww-rings.h"
#include "model/ww-shape.h"
#include "model/ww-table.h"

/* In squares: how far a door may stand off the wall of a room, and still close the way into it. */
#define WW_DOOR_DEPTH 0.6f

typedef struct {
  const WwShape *shape;
  WwPoint posts[2];
  int sides[2]; /* the pieces before and behind it, or WW_NONE */
} WwDoorway;

typedef struct {
  WwRings *rings;    /* one for each piece of a floor */
  GPtrArray *owners; /* by piece, its WwShape */
  GArray *doorways;  /* WwDoorway */
  WwPath *walls;

  /*< private >*/
  GArray *overlaps; /* pairs of int */
} WwFloors;

/* What joins the pieces of a group. */
typedef enum {
  WW_JOIN_ROOMS,      /* A room overlaps a room, or a corridor a corridor. */
  WW_JOIN_KNOWN_WAYS, /* Besides: any overlap, and any door, that the players know of. */
  WW_JOIN_ALL_WAYS,
} WwJoin;

/* @shapes must outlive it. Any thread may read it. */
WwFloors *ww_floors_new (const WwTable *shapes);
void ww_floors_free (WwFloors *floors);

/* For each piece, the lowest piece of its group. The caller frees it. */
int *ww_floors_group (const WwFloors *floors, WwJoin join);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwFloors, ww_floors_free)
