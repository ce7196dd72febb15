/* The texts of a plan's doors and marked squares, which are told with their rooms. */
#pragma once

#include "model/ww-entities.h"
#include "model/ww-map.h"

typedef struct {
  const WwLocation *room; /* the numbered place that it is told with */
  const WwEntity *door;
  char *title; /* says which of the room's doors it is */
} WwDoorNote;

/* Returns an array of WwDoorNote. A door with a description or a secret has one for each of its
 * sides that is in a numbered room, and a note on a square has one for its room, or else the
 * nearest. @map must outlive the array. */
GArray *ww_map_list_door_notes (const WwMap *map);
