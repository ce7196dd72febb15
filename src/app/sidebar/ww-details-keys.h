/* Which fields the Details page shows for an entity, as keys with spaces between them. */
#pragma once

#include "model/ww-map.h"

/* Those at the top of the page, and the rest. */
const char *ww_details_get_heading_keys (const WwMap *map, WwTableKind table, gconstpointer entity);
const char *ww_details_get_keys (const WwMap *map, WwTableKind table, gconstpointer entity);
gboolean ww_details_has_population (const WwMap *map, WwTableKind table, gconstpointer entity);
