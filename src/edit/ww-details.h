/* How a detail map stands to its parent. Any thread may call these. */
#pragma once

#include "model/ww-snapshot.h"

/* The map that @map shows a part of, or NULL. */
const WwMap *ww_detail_get_parent (const WwSnapshot *snapshot, const WwMap *map);
/* The detail maps of @map, the largest first. The caller frees the array. */
GPtrArray *ww_detail_list_children (const WwSnapshot *snapshot, const WwMap *map);
/* Where a point of the detail map @map lies on its parent. */
WwPoint ww_detail_to_parent (const WwMap *map, WwPoint p);

/* Notes in @map what @parent now has within its frame. */
void ww_detail_mark_current (WwMap *map, const WwMap *parent);
/* Whether the parent's land, rivers, borders, roads or places have changed there since. A map whose
 * frame has been cropped off its parent cannot be refreshed, and so is never outdated. */
gboolean ww_detail_is_outdated (const WwSnapshot *snapshot, const WwMap *map);
/* Moves the frame of @map along with the land of its parent, which was extended or cropped. */
void ww_detail_follow_resize (WwMap *map, const WwMap *before, const WwMap *after);

/* Makes @map, which is an unshared copy of one in @snapshot, a map of its own. It keeps the fog
 * that it inherited. */
void ww_detail_detach (WwMap *map, const WwSnapshot *snapshot);
/* Likewise for a map whose parent is about to be removed. If that is a detail map too, @map becomes
 * a detail of its grandparent instead. */
void ww_detail_leave_parent (WwMap *map, const WwSnapshot *snapshot);
