/* Stocks a map with sites from its random tables. The map must have terrain. Any thread may call
 * these, and they return NULL with an error if the tables are faulty or nothing suits. */
#pragma once

#include "base/ww-job.h"
#include "generate/stock/ww-stock-area.h"

#define WW_MAX_STOCKED 5000 /* sites at one time */

/* @map with @count more sites in @area, which the players do not know. Nothing else changes. */
WwMap *ww_stock (const WwMap *map, const WwStockArea *area, int count, WwJob *job, GError **error);

/* Whether Stock made @location, and it still has a text that is not the user's. */
gboolean ww_stock_can_roll_again (const WwMap *map, const WwLocation *location);
/* @map with another site in the place of that one. What the user has changed about it stays.
 * ww_propagate() then brings the texts that name it up to date. */
WwMap *ww_stock_roll_again (const WwMap *map, int id, GError **error);
