/* Commands for the structures of a plan. They work as those of edit/ww-commands.h do. */
#pragma once

#include "linework/ww-structures.h"
#include "model/ww-entity-set.h"

/* Adds a copy of @shape, as ww_edit_add_shape() does. A street, a wall, a square or water clears
 * away the houses and trees that are in its way, unless they have a name or a text, or are
 * landmarks. @with_houses, a street is lined with new ones. A room gets a number, unless it joins a
 * room that has one. Stairs get a floor. A river that ends near the edge goes on off the map. */
int ww_edit_add_structure (WwMap *map, const WwShape *shape, gboolean with_houses);
/* Clears the way of the street @id as it runs now, and lines it with houses. */
void ww_edit_line_street (WwMap *map, int id);

/* A house at @p that faces the nearest street and fits among its neighbours; or NULL if there is no
 * room. @structures are those of its map. */
WwShape *ww_structures_propose_house (const WwStructures *structures, WwPoint p);
/* The way that the nearest street runs, or else the horizontal. */
WwPoint ww_structures_find_grain (const WwStructures *structures, WwPoint p);
/* The middle of a street within @reach of @p, or else @p. */
WwPoint ww_structures_snap_to_street (const WwStructures *structures, WwPoint p, float reach);

/* Adds to @set what lies in its buildings and rooms: their locations, and a room's furnishings.
 * @for_removal, a room's doors are added too, and what the user has written stays out. */
void ww_entity_set_add_contents (GArray *set, const WwMap *map, gboolean for_removal);
