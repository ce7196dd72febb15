/* What every reader does to make sure that the map it hands on is valid. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-map.h"

/* A new entity for what is at @json; or past the limit NULL, with an error there. */
gpointer ww_repair_add (WwMap *map, WwTableKind kind, const WwJson *json);
/* Takes @entity, read from @json, and adds it to @table; an id that is used twice is an error. */
void ww_repair_put (WwTable *table, WwEntity *entity, const WwJson *json);

/* Repairs references to missing entities, with a warning. A cell keeps its id, and an entity with
 * no name is added for it. Any other fault that the validator finds is an error at @json. */
void ww_repair_map (WwMap *map, const WwJson *json, WwJob *job);
