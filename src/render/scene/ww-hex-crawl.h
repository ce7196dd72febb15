/* A map as the hex-crawl look has it: each cell of the grid is one terrain, its chief place stands
 * in its middle, and rivers and roads run from cell to cell. Any thread may read it. */
#pragma once

#include "analyse/ww-key.h"

#define WW_PLACES_IN_CELL 3

/* Where a location is drawn. */
typedef struct {
  const WwLocation *location;
  WwPoint at;
  float size;       /* of its symbol, in map units */
  float cell_width; /* likewise */
  int rank;         /* in its cell, from 0; from WW_PLACES_IN_CELL there is no room for it */
} WwCellPlace;

typedef struct WwHexCrawl WwHexCrawl;

/* The map must have terrain. All three must outlive it. */
WwHexCrawl *ww_hex_crawl_new (const WwMap *map, WwLinework *linework, const WwGrid *grid);
void ww_hex_crawl_free (WwHexCrawl *hex_crawl);

const WwKey *ww_hex_crawl_get_key (const WwHexCrawl *hex_crawl);
WwCellLand ww_hex_crawl_get_land (const WwHexCrawl *hex_crawl, const WwGridCell *cell);
/* An array of WwCourse, for the rivers or the roads. */
const GArray *ww_hex_crawl_get_courses (const WwHexCrawl *hex_crawl, WwTableKind table);
/* From @p to the nearest river or road that shows, or @most if none is as near as that. */
float ww_hex_crawl_measure_clearance (const WwHexCrawl *hex_crawl, WwPoint p, float most);

/* An array of WwCellPlace, the most important first. It is empty while locations do not show. */
const GArray *ww_hex_crawl_get_places (const WwHexCrawl *hex_crawl);
/* NULL for a location that stays where it is, as a free label does. */
const WwCellPlace *ww_hex_crawl_find_place (const WwHexCrawl *hex_crawl, int id);
/* How many are drawn in @cell. The second stands to the right of the first, the third to its left.
 */
int ww_hex_crawl_count_places (const WwHexCrawl *hex_crawl, const WwGridCell *cell);
