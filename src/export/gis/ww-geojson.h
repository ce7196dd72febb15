/* A map as one collection of features, after RFC 7946. docs/other-programs.md has their properties.
 */
#pragma once

#include "model/ww-map.h"

GBytes *ww_geojson_write (const WwMap *map);
