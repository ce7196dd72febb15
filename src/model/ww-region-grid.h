/* Where a map's regions and their locations are. */
#pragma once

#include "model/ww-map.h"

typedef struct {
  int column, row;
} WwSquare;

/* From a region's centre, with y up. */
typedef struct {
  double x, y;
} WwOffset;

static inline WwSquare
ww_region_get_square (const WwRegion *region)
{
  return (WwSquare){ region->column, region->row };
}

/* @coordinate within WW_FURTHEST, and without the noise that sums leave in its last digits. */
double ww_limit_coordinate (double coordinate);

/* Squares go on beyond the map's edges. */
WwSquare ww_region_grid_find_square (const WwRegionGrid *chart, WwPoint p);
WwRect ww_region_grid_get_rect (const WwRegionGrid *chart, WwSquare square);
/* Empty if it is unplaced. */
WwRect ww_region_get_rect (const WwMap *map, const WwRegion *region);

/* The region whose square holds @p, which is @preferred if that does; or WW_NONE. */
int ww_map_find_region (const WwMap *map, WwPoint p, int preferred);
/* Zero if it has no region and is placed. */
WwOffset ww_location_get_offset (const WwMap *map, const WwLocation *location);
/* It is then unplaced unless its region has a square. */
void ww_location_set_offset (const WwMap *map, WwLocation *location, WwOffset offset);

/* Regions that share a square are drawn one within the other. This is the rectangle of each, by
 * row, for the caller to free. */
WwRect *ww_map_nest_regions (const WwMap *map);

/* Gives a map with blank ground the size that its regions and locations need, and moves all that is
 * on it to match. Only with @shrink does it become smaller. FALSE, with nothing done, if it would
 * be larger than a map may be. */
gboolean ww_map_fit_chart (WwMap *map, gboolean shrink);
