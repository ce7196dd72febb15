/* The structures of a map, with an index of where they lie, and all that follows from them. Counted
 * by reference; any thread may read it. */
#pragma once

#include "linework/ww-floors.h"
#include "linework/ww-town-works.h"

typedef struct {
  const WwShape *shape;
  const WwPoint *points; /* of its line. Those of an area run clockwise, and do not repeat. */
  int count;
  WwRect bounds;
  int district;      /* the number, from 0, of a district or of a building's district; or WW_NONE */
  gboolean is_paved; /* a close-built district, or a building in one */
} WwStructure;

typedef struct WwStructures WwStructures;

WwStructures *ww_structures_new (const WwTable *shapes);
WwStructures *ww_structures_ref (WwStructures *structures);
void ww_structures_unref (WwStructures *structures);

int ww_structures_count (const WwStructures *structures);
const WwFloors *ww_structures_get_floors (const WwStructures *structures);
const WwTownWorks *ww_structures_get_works (const WwStructures *structures);
/* The WwStructure whose bounds overlap @area, in the order of their table. */
GPtrArray *ww_structures_find (const WwStructures *structures, WwRect area);
/* Whether @p is on it, or within @tolerance of one that is no area. */
gboolean ww_structure_is_hit (const WwStructure *structure, WwPoint p, float tolerance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwStructures, ww_structures_unref)
