/* The part of a map that is to be stocked. */
#pragma once

#include "model/ww-entity-set.h"

typedef struct WwStockArea WwStockArea;

WwStockArea *ww_stock_area_new_rect (WwRect rect);
WwStockArea *ww_stock_area_new_cell (const WwGridCell *cell);
/* The land of a nation, a wood or the like, a region's square, or what a closed shape encloses.
 * NULL for any other entity. */
WwStockArea *ww_stock_area_new_entity (const WwMap *map, WwEntityRef ref);
void ww_stock_area_free (WwStockArea *area);

/* These need a map with terrain. */
gboolean ww_stock_area_contains (const WwStockArea *area, const WwMap *map, WwPoint p);
/* A rectangle on the map around all of it, which may be empty. */
WwRect ww_stock_area_get_bounds (const WwStockArea *area, const WwMap *map);
/* How many sites suit it: one for every five or six grid cells of land. */
int ww_stock_area_suggest_count (const WwStockArea *area, const WwMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwStockArea, ww_stock_area_free)
