/* The quickest way between points, by A*. */
#pragma once

#include "model/ww-map.h"

#define WW_FOOT_SPEED 20. /* km a day over open plain; nearly twice that on a road */
#define WW_MOUNTED_SPEED 36.
#define WW_SHIP_SPEED 130.

typedef struct {
  GArray *points;  /* WwPoint, from the first stop to the last */
  GArray *at_sea;  /* guint8 for each point but the last: whether the way on from it is by ship */
  GArray *nations; /* ids, in the order first entered */
  GArray *legs;    /* double: the days on foot and by ship from each stop to the next */
  double distance, distance_at_sea;  /* km */
  double days_on_foot, days_mounted; /* for the whole way, days by ship included */
  double days_by_ship;
  int n_cells;         /* of the grid, that it enters; 0 unless the grid shows */
  gboolean is_by_cell; /* Its days on foot go by the party's paces, and it has none mounted. */
} WwRoute;

/* With no points. */
WwRoute *ww_route_new (void);
/* The way through two or more @stops. With @ships it may cross the sea from harbour to harbour.
 * NULL, with an error that says why, if there is none. Any thread may call this. */
WwRoute *ww_route_find (const WwMap *map, const WwPoint *stops, int n_stops, gboolean ships,
                        GError **error);
void ww_route_free (WwRoute *route);
/* The first point of @route from @start on that is nearest to @stop. */
int ww_route_find_stop (const WwRoute *route, int start, WwPoint stop);

/* An array of WwFact. */
GArray *ww_route_describe (const WwMap *map, const WwRoute *route);

/* For each cell of the terrain, the nearest point of a road that passes close by its site, or else
 * the site itself. The caller frees it. */
WwPoint *ww_find_road_points (const WwMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRoute, ww_route_free)
