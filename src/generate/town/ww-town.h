/* The plan of a settlement, from a hamlet to a capital. Any thread may call this. */
#pragma once

#include "generate/plans/ww-plan-site.h"
#include "generate/plans/ww-plan-writer.h"

/* Builds the town that the plan of @map asks for on @site, around whatever is on the map already.
 * The map gets the size that this takes. */
void ww_town_build (WwMap *map, const WwPlanSite *site, WwPlanWriter *writer);
