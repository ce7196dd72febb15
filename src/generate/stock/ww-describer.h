/* Descriptions of settlements, nations and provinces, and the rumours of a settlement.
 *
 * They are worked out from the map when they are asked for, and are not stored. So they cost the
 * generator nothing, cannot go stale, and on a players' copy tell only what is on that copy. */
#pragma once

#include "model/ww-map.h"

typedef struct WwDescriber WwDescriber;

typedef struct {
  const WwLocation *site; /* has the text, and says whether it is false */
  char *way;              /* from the settlement, such as "12 km to the north" */
} WwRumour;

/* It does no work until it is asked, and belongs to one thread. Use one for many entities. */
WwDescriber *ww_describer_new (const WwMap *map);
void ww_describer_free (WwDescriber *describer);
const WwMap *ww_describer_get_map (const WwDescriber *describer);

/* Whether @map would describe such an entity, if it had no description and wanted one. */
gboolean ww_map_can_describe (const WwMap *map, WwTableKind table, gconstpointer entity);
/* The entity's own description, or else an automatic one, or NULL. The caller frees it. */
char *ww_describer_describe (WwDescriber *describer, WwTableKind table, gconstpointer entity);
/* An array of WwRumour about the sites near @location. Only a settlement has any. */
GArray *ww_describer_list_rumours (WwDescriber *describer, const WwLocation *location);

/* The players' @copy of a map has none of the user's @tables. This stores in it the descriptions
 * that would have been different with them. */
void ww_map_store_summaries (WwMap *copy, const char *tables);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwDescriber, ww_describer_free)
