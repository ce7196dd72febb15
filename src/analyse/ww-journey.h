/* The legs of a journey, and how long they take. */
#pragma once

#include "analyse/ww-route.h"
#include "model/ww-shape.h"

typedef struct {
  WwPoint from, to;
  WwPoint middle, heading; /* halfway along it, and the way that it runs there */
  double distance;         /* km */
  double days;             /* in whole days from 3 on, and below that in halves */
} WwLeg;

/* Gives @journey the way of @route, which was found through @stops, and the pace at which it takes
 * as long. */
void ww_journey_follow_route (WwShape *journey, const WwMap *map, const WwRoute *route,
                              const WwPoint *stops, int n_stops);

/* An array of WwLeg. A shape that has no stops is one leg. */
GArray *ww_shape_list_legs (const WwMap *map, const WwShape *shape);
/* The location that stands at @stop, or NULL. */
const WwLocation *ww_find_stop_location (const WwMap *map, WwPoint stop);
/* As in “3 days”. The caller frees it. */
char *ww_format_days (double days);
/* Adds its length or its area as WwFact, and for a journey each leg. */
void ww_shape_describe (GArray *facts, const WwMap *map, const WwShape *shape);
