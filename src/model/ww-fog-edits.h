/* Changes to a fog, which keep its squares and its cells in agreement. Each takes the @bounds of
 * the map. */
#pragma once

#include "model/ww-fog-cells.h"

typedef WwCellFog (*WwFogFunc) (WwPoint p, gconstpointer data);
typedef gboolean (*WwFogBrushFunc) (WwPoint p, gconstpointer data);

/* Fills @fog anew with the state that @func gives for each point. A fog that has no squares yet
 * gets them. */
void ww_fog_fill (WwFog *fog, WwRect bounds, WwFogFunc func, gconstpointer data);
/* Likewise with one state. */
void ww_fog_fill_evenly (WwFog *fog, WwRect bounds, WwCellFog state);
/* Gives @state to the points of @extent for which @func is TRUE. The fog must exist. */
void ww_fog_paint (WwFog *fog, WwRect bounds, WwRect extent, WwFogBrushFunc func,
                   gconstpointer data, WwCellFog state);
/* Gives @state to the cells of @lattice in an array of slots. The fog must exist. If it had another
 * lattice, the edges along that become as coarse as its squares. */
void ww_fog_set_cells (WwFog *fog, WwRect bounds, const WwLattice *lattice, const GArray *slots,
                       WwCellFog state);
/* For a map whose contents have moved by @shift, and whose bounds were @old_bounds. New ground is
 * hidden. The fog must exist. */
void ww_fog_shift (WwFog *fog, WwRect bounds, WwRect old_bounds, WwPoint shift);

/* These two are for a tile map, whose fog has no cells. */

/* Changes the number of squares. Those that it had stay as they were, and new ones are hidden. */
void ww_fog_resize (WwFog *fog, int columns, int rows);
/* Explores the squares in an array of WwTile, and ignores any beyond the edge. */
void ww_fog_reveal (WwFog *fog, const GArray *squares);
