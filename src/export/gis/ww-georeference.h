/* Where a map lies on the globe, for programs that want longitudes and latitudes.
 *
 * Both run evenly across the map, as many degrees to a unit one way as the other. A map with
 * terrain lies between its own latitudes. Any other is on the equator, at its true size. The
 * middle of either is at longitude 0. */
#pragma once

#include "model/ww-map.h"
#include "render/paint/ww-viewport.h"

typedef struct {
  double west, north;  /* of the top left corner */
  double across, down; /* degrees to a map unit; @down is negative if north is at the top */
} WwGeoreference;

WwGeoreference ww_map_get_georeference (const WwMap *map);

/* The six lines for a picture of @map, and the path beside the picture's. The caller frees them. */
GBytes *ww_format_world_file (const WwMap *map, const WwViewport *viewport);
char *ww_name_world_file (const char *picture);
