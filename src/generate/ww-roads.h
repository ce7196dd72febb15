#pragma once

#include "model/ww-map.h"

/* Joins the map's settlements by highways and tracks, and its harbours by sea lanes. */
void ww_generate_roads (WwMap *map);
