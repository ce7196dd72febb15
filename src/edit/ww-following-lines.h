/* Bends roads and journeys, to keep them on the places that they lead to, or as the user pulls. */
#pragma once

#include "model/ww-map.h"

/* @map is a copy of @before in which locations have moved, and is not shared yet. A journey follows
 * any place that it calls at. A road follows any place that it ends at, and any settlement that it
 * passes through. A line that has itself been edited since @before is left alone. */
void ww_lines_follow_places (WwMap *map, const WwMap *before);
/* Moves the point @index of a road, and bends what lies between the points @first and @last. */
void ww_edit_pull_road (WwMap *map, int id, int first, int index, int last, WwPoint to);
