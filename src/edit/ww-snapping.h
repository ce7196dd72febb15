/* Snap to Grid, for what stands on the ground: places, roads and zones. The commands work as those
 * of edit/ww-commands.h do. An array of numbers holds cells of the map's grid. */
#pragma once

#include "model/ww-cell-survey.h"
#include "model/ww-shape.h"

/* Whether the grid or the hex-crawl look shows, so that there are cells to snap to. */
gboolean ww_map_can_snap (const WwMap *map);
/* Whether it can, and is set to. */
gboolean ww_map_snaps_to_grid (const WwMap *map);
/* On a tile map that snaps, puts the points of a zone on the corners of tiles, and those of a line
 * or a journey in their middles. It does nothing on any other map. */
void ww_shape_snap_to_tiles (WwShape *shape, const WwMap *map);

/* Where a place stands in @cell: at its centre, or on the nearest land if the cell is land and its
 * centre is not. FALSE if the cell is water. */
gboolean ww_find_cell_middle (const WwMap *map, const WwGrid *grid, const WwGridCell *cell,
                              WwPoint *middle);
/* The points of a road through the cells of @way. It calls at the chief settlement of each. */
GArray *ww_trace_road_through (const WwMap *map, const WwGrid *grid, const GArray *way);
/* Moves each settlement in the @flooded cells, which are marked by number, to the nearest cell of
 * land, if there is one. */
void ww_edit_move_ashore (WwMap *map, const WwGrid *grid, const guint8 *flooded);
/* A sentence for the user if painting has moved any locations of @before, or else NULL. */
char *ww_describe_moves_ashore (const WwMap *map, const WwMap *before);

/* The numbers of the cells whose centres are in the shape @id. */
GArray *ww_list_zone_cells (const WwMap *map, const WwGrid *grid, int id);
/* Adds cells to the zone @id, or to a new one if that is WW_NONE, and returns its id. */
int ww_edit_add_to_zone (WwMap *map, const WwGrid *grid, int id, const GArray *numbers);
/* The zone goes with its last cell. */
void ww_edit_take_from_zone (WwMap *map, const WwGrid *grid, int id, const GArray *numbers);
