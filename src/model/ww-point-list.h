/* The value of a field of points: a GBytes of WwPoint, which is NULL when there are none. */
#pragma once

#include "geometry/ww-point.h"

const WwPoint *ww_point_list_get (GBytes *list, int *count);

/* These replace *@list, which belongs to a record that is not shared yet. */

void ww_point_list_set (GBytes **list, const WwPoint *points, int count);
/* Moves each point to where @func says, or as near to that as a coordinate may be. */
void ww_point_list_transform (GBytes **list, WwPoint (*func) (WwPoint p, gconstpointer data),
                              gconstpointer data);
void ww_point_list_shift (GBytes **list, WwPoint shift);
