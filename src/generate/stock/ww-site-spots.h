/* Where sites go: spread out, and clear of the locations that there are. They go out to sea only if
 * the area has no land. */
#pragma once

#include "base/ww-random.h"
#include "generate/stock/ww-stock-area.h"

typedef struct WwSiteSpots WwSiteSpots;

/* For @count sites. Its arguments must outlive it. NULL if @area is not on the map. */
WwSiteSpots *ww_site_spots_new (const WwMap *map, const WwStockArea *area, int count,
                                WwRandom *random);
void ww_site_spots_free (WwSiteSpots *spots);

WwPoint ww_site_spots_choose (WwSiteSpots *spots);
/* Later choices keep away from @p. */
void ww_site_spots_take (WwSiteSpots *spots, WwPoint p);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwSiteSpots, ww_site_spots_free)
