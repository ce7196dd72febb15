/* Where water stands and which way it runs. */
#pragma once

#include "model/ww-map.h"
#include "simulate/ww-flood.h"

#define WW_LAKE_DEPTH 0.002f /* elevation; shallower water is marsh that silts up */
#define WW_SILT_DEPTH 0.003f /* elevation by which painted land may be raised to drain */
#define WW_OUTLET_FALL 2e-5f /* elevation from one cell of a carved outlet to the next */

/* Floods the cells marked in @open, none of which is sea. Large hollows become lakes, small ones
 * silt up, painted land gets an outlet carved for it, and then each cell drains downhill.
 *
 * With no @before, the largest hollows are chosen and their size is saved in the thresholds.
 * Otherwise that size decides, and a cell around which nothing changed since @before keeps its
 * course. @open must hold all that drains through any of its cells, and lakes only whole.
 * Cells that stop being lake are left as plain, for the classes to be worked out. */
void ww_drain (WwMap *map, const guint8 *open, const WwTerrain *before);
/* Lets water stand in the cells of @flood up to its level, as a lake or as silt. */
void ww_fill_hollows (WwMap *map, const WwFlood *flood);

/* The area of the smallest hollow that holds a lake, with the map's settings. */
float ww_get_least_lake (const WwMap *map);
/* Lowers the beds of drawn rivers below the marked cells, until they run downhill again. */
void ww_carve_channels (WwMap *map, const guint8 *marked);

/* Adds to the marked cells every cell that drains through one of them. */
void ww_mark_upstream (const WwTerrain *terrain, guint8 *marked);
/* Adds every cell that a marked cell drains through. */
void ww_mark_downstream (const WwTerrain *terrain, guint8 *marked);

/* Sums the runoff into the marked cells, below which all must be marked too. */
void ww_accumulate_flow (WwMap *map, const guint8 *marked);
/* Changes an imported flow by as much as the runoff of @map differs from that of @before. */
void ww_shift_flow (WwMap *map, const WwMap *before);
/* What @cell itself sheds, in m³/s. */
float ww_runoff (const WwMap *map, int cell);

static inline gboolean
ww_terrain_is_painted_land (const WwTerrain *terrain, int cell)
{
  int paint = terrain->cells.painted_landform[cell];

  return paint != WW_UNPAINTED ? !ww_landform_is_water (paint)
                               : ww_terrain_has_drawn_river (terrain, cell);
}

/* Whether the ground at @cell is as it was generated or imported. */
static inline gboolean
ww_terrain_is_original (const WwTerrain *terrain, int cell)
{
  const WwCells *cells = &terrain->cells, *baseline = &terrain->baseline;

  return cells->elevation[cell] == baseline->elevation[cell] &&
         cells->painted_landform[cell] == WW_UNPAINTED &&
         ww_terrain_is_land (terrain, cell) != ww_landform_is_water (baseline->landform[cell]);
}
