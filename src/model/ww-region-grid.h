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

/* Whether it has nothing under its regions. */
static inline gboolean
ww_map_is_chart (const WwMap *map)
{
  return map->ground.kind == WW_GROUND_BLANK;
}

/* Whether it is a chart, or has been given regions, and so may be a realm of a realm world. */
static inline gboolean
ww_map_may_be_realm (const WwMap *map)
{
  return ww_map_is_chart (map) ||
         (ww_map_supports (map, WW_CAPABILITY_FREE_PLACEMENT) && ww_table_count (map->regions) > 0);
}

/* Squares go on beyond the map's edges. */
WwSquare ww_region_grid_find_square (const WwRegionGrid *chart, WwPoint p);
WwRect ww_region_grid_get_rect (const WwRegionGrid *chart, WwSquare square);
/* Empty if it is unplaced. */
WwRect ww_region_get_rect (const WwMap *map, const WwRegion *region);

/* The region whose square holds @p, which is @preferred if that does; or WW_NONE. */
int ww_map_find_region (const WwMap *map, WwPoint p, int preferred);
/* The region whose square is nearest to @p; WW_NONE if no region has a square. */
int ww_map_find_nearest_region (const WwMap *map, WwPoint p);
/* Zero if it has no region and is placed. */
WwOffset ww_location_get_offset (const WwMap *map, const WwLocation *location);
/* It is then unplaced unless its region has a square. */
void ww_location_set_offset (const WwMap *map, WwLocation *location, WwOffset offset);

/* A location's circle in its region. */
typedef struct {
  WwOffset centre;
  double radius;
} WwRegionCircle;

/* Whether @circle lies within a square that is @side across. */
gboolean ww_region_circle_fits (WwRegionCircle circle, double side);
/* Makes @circle fit by making it smaller. It moves only if it would otherwise all but vanish. */
WwRegionCircle ww_region_circle_shrink (WwRegionCircle circle, double side);

/* These keep a location that is drawn as its circle from reaching out of its region, which a realm
 * world does not allow. They leave any other location alone. The first keeps its size if it can,
 * and the second its place. */
void ww_site_move_within_region (const WwMap *map, WwLocation *location);
void ww_site_shrink_within_region (const WwMap *map, WwLocation *location);
/* As the second, for a location of any kind. */
void ww_location_shrink_within_region (const WwMap *map, WwLocation *location);

/* Regions that share a square are drawn one within the other. This is the rectangle of each, by
 * row, for the caller to free. */
WwRect *ww_map_nest_regions (const WwMap *map);

/* Gives a map with blank ground the size that its regions and locations need, and moves all that is
 * on it to match. Only with @shrink does it become smaller. FALSE, with nothing done, if it would
 * be larger than a map may be. */
gboolean ww_map_fit_chart (WwMap *map, gboolean shrink);
