/* How shapes and stamps are picked, outlined and described. */
#pragma once

#include "analyse/ww-inspect.h"

extern const WwInspector ww_shape_inspector, ww_stamp_inspector;

/* The ids of the closed shapes that show around @p, as ints from the top down. */
GArray *ww_find_shapes_around (const WwMap *map, WwLinework *linework, WwPoint p);
