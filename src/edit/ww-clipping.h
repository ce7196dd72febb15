/* Copying and pasting. A clipping is a map with blank ground and nothing on it but the copies, so
 * it goes to the clipboard in our own file format. */
#pragma once

#include "model/ww-entity-set.h"

/* The set of those of @set that can be copied. A region brings its locations. */
GArray *ww_clipping_list (const WwMap *map, const GArray *set);
/* Copies those. The copies lead to no map and belong to no imported file, because they may go to
 * another document. */
WwMap *ww_clipping_new (const WwMap *map, const GArray *set);
int ww_clipping_count (const WwMap *clipping);

/* These change a copy of a map that is not shared yet, and return the set of what they added. A
 * region takes the nearest free square. */

/* The middle of the clipping goes to @at. */
GArray *ww_edit_paste (WwMap *map, const WwMap *clipping, WwPoint at);
GArray *ww_edit_duplicate (WwMap *map, const GArray *set, WwPoint shift);
