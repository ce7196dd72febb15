/* Each people has a folk faith. A few organised religions spread from the large cities, quickly
 * along roads and coasts and slowly across country, and leave the folk faiths what is out of the
 * way. */
#pragma once

#include "model/ww-map.h"

/* Fills the land that has a people and no religion, and leaves the new ones without names. */
void ww_generate_religions (WwMap *map);
