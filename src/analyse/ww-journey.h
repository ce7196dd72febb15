/* The legs of a journey, and how long they take. */
#pragma once

#include "analyse/ww-route.h"
#include "model/ww-leg-days.h"
#include "model/ww-shape.h"

typedef struct {
  WwPoint from, to;
  WwPoint middle, heading; /* halfway along it, and the way that it runs there */
  double distance;         /* km */
  double days;             /* as given; or by the pace, in halves below 3 and else whole */
} WwLeg;

/* Gives @journey the way of @route, which was found through @stops, the pace at which it takes
 * as long, and the days of each leg if that pace would get any wrong. */
void ww_journey_follow_route (WwShape *journey, const WwMap *map, const WwRoute *route,
                              const WwPoint *stops, int n_stops);

/* An array of WwLeg. A shape that has no stops is one leg. */
GArray *ww_shape_list_legs (const WwMap *map, const WwShape *shape);
/* The days of all its legs, as ww_parse_days() reads them. The caller frees it. */
char *ww_journey_format_days (const WwMap *map, const WwShape *journey);
/* The location that stands at @stop, or NULL. */
const WwLocation *ww_find_stop_location (const WwMap *map, WwPoint stop);
/* As in “3 days”. The caller frees it. */
char *ww_format_days (double days);
/* Adds its length or its area as WwFact, and for a journey each leg. */
void ww_shape_describe (GArray *facts, const WwMap *map, const WwShape *shape);
