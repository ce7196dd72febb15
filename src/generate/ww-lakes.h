/* Changes how many natural lakes there are on land that exists already. */
#pragma once

#include "model/ww-map.h"

/* Brings the lakes of @map into line with its settings. @fresh is the land that those settings
 * generate, from which lakes can come back; or NULL. Lakes that were painted or named stay. */
void ww_renew_lakes (WwMap *map, const WwMap *fresh);
/* Turns the marked lake cells into level ground, for nature to follow. */
void ww_silt_lakes (WwMap *map, const guint8 *marked);
