/* Where the line of a river that is being drawn meets other rivers and the sea. A line is an array
 * of cells, each beside the last. */
#pragma once

#include "model/ww-map.h"

#define WW_NEAR_END 4         /* cells */
#define WW_RIVER_WINDING 1.5f /* cells by which a river may leave the line that was drawn */

/* The index of @cell, or WW_NONE. */
int ww_line_find_cell (const GArray *cells, int cell);
/* Has the line end on the river that it ends beside. Returns that river, or WW_NONE. */
int ww_line_snap_end (const WwMap *map, GArray *line, float size);
/* A line that ends just short of the sea is meant to reach it, unless it joins a drawn river. */
void ww_line_lead_to_sea (const WwTerrain *terrain, GArray *line);
/* If a drawn river was left off on dry land at about @from, leads it on from there to @next, in
 * place of the course that nature found, and returns it. Otherwise returns WW_NONE. */
int ww_lead_river_on (WwMap *map, int from, int next);
