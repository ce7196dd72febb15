/* Commands for the party. It reveals what it sees, which starts the fog on a map that has none,
 * and it writes what it does into its log. The map must have terrain. */
#pragma once

#include "model/ww-party.h"

/* Into one cell of the grid from the last. */
typedef struct {
  int number;
  WwCellTerrain terrain;
  int road; /* a WwRoadKind, or WW_NONE across country */
  double km, days;
} WwPartyStep;

/* Begins a new trail. No time passes. */
void ww_edit_place_party (WwMap *map, const WwGrid *grid, const WwGridCell *cell);
/* Takes an array of WwPartyStep, from the cell that it is in. */
void ww_edit_move_party (WwMap *map, const WwGrid *grid, const GArray *steps);
/* Its days, paces and log stay. */
void ww_edit_remove_party (WwMap *map);
/* Lets the rest of the day pass. */
void ww_edit_rest_party (WwMap *map, const WwGrid *grid);
/* Adds a line to the log, under the day and the party's cell. */
void ww_edit_log (WwMap *map, const WwGrid *grid, const char *text);

/* The cell that the party is in. FALSE if it is not on the map. */
gboolean ww_map_find_party (const WwMap *map, const WwGrid *grid, WwGridCell *cell);

/* A place that the players do not know in the cell with that @number, or NULL. */
const WwLocation *ww_map_find_undiscovered (const WwMap *map, const WwGrid *grid, int number);
