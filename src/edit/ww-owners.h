/* Who owns which land. A province always lies in one nation. */
#pragma once

#include "model/ww-map.h"

/* Gives @cells, an array of int, to the nation, province or ethnic group @id, or to nobody. Land
 * that changes nation joins that nation's nearest province; land that changes province joins that
 * province's nation. */
void ww_owners_assign (WwMap *map, WwTableKind kind, int id, const GArray *cells);

/* Land that was water in @before, and has no owners stored, gets those of the nearest land. */
void ww_owners_adopt_new_land (WwMap *map, const WwMap *before);
