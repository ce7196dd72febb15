/* Edits other than brush strokes. Each changes a copy of a map that is not shared yet, and leaves
 * it valid, with what it changed marked as authored. Those that add something return its id, or
 * WW_NONE if the table is full. */
#pragma once

#include "model/ww-entity-set.h"

/* A nation, province or ethnic group with a name and a colour, and no land yet. */
int ww_edit_add_area (WwMap *map, WwTableKind kind);
/* Gives all of one area, and what was written about it, to another of its kind, and removes it. */
void ww_edit_merge_areas (WwMap *map, WwTableKind kind, int from, int into);
/* Makes a location the capital of the nation that it is in, and the old one a city. FALSE if it is
 * in none. */
gboolean ww_edit_make_capital (WwMap *map, int location);

/* With a name in the local language. */
int ww_edit_add_location (WwMap *map, WwLocationKind kind, WwPoint at);
/* It joins the region there, and its roads and journeys follow it. This also places one that was
 * unplaced. */
void ww_edit_move_location (WwMap *map, int id, WwPoint to);
/* The same, for a caller that moves several and then calls ww_lines_follow_places() once. */
void ww_edit_put_location (WwMap *map, int id, WwPoint to);
/* Adds a copy of @original, which may be of another map. */
int ww_edit_insert_location (WwMap *map, const WwLocation *original, WwPoint to);
int ww_edit_add_road (WwMap *map, WwRoadKind kind, const WwPoint *points, int count);

/* Pins an entity's name at @to, in the terms of WwEntity's label_x and label_y. NULL unpins it. */
void ww_edit_move_label (WwMap *map, WwTableKind kind, int id, const WwPoint *to);

void ww_edit_rename (WwMap *map, WwTableKind kind, int id, const char *name);
/* Takes the field @key of @edited over into the entity with its id. A location that becomes a
 * capital, or stops being one, does so for its nation too. */
void ww_edit_set_field (WwMap *map, WwTableKind kind, const WwEntity *edited, const char *key);

/* Seas cannot be removed, and neither can the chunks of a tile map. */
gboolean ww_edit_may_remove (const WwMap *map, WwEntityRef ref);
/* Removes anything but a natural feature. An area's land then has no owner of that kind,
 * and a nation takes its provinces with it. */
void ww_edit_remove (WwMap *map, WwTableKind kind, int id);

/* Returns the terrain to what it was before any painting. What was authored stays. */
void ww_edit_clear_paint (WwMap *map);
/* Paints on @map, which has new land, whatever was painted on the map @from. */
WwMap *ww_edit_carry_paint (const WwMap *map, const WwMap *from);
