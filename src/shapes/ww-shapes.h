/* The shapes of one map, each made when it is first asked for. Any thread may ask.
 * What the getters return belongs to the shapes. All but roads, frames and sites need terrain. */
#pragma once

#include "shapes/ww-borders.h"
#include "shapes/ww-courses.h"
#include "shapes/ww-spines.h"

typedef struct WwShapes WwShapes;

/* Takes over from @previous, which may be NULL, whatever still holds for @map. */
WwShapes *ww_shapes_new (const WwMap *map, WwShapes *previous);
void ww_shapes_free (WwShapes *shapes);

const WwOutlines *ww_shapes_get_coast (WwShapes *shapes);
const WwOutlines *ww_shapes_get_borders (WwShapes *shapes, WwTableKind kind);
/* Whether that would return at once. */
gboolean ww_shapes_has_borders (WwShapes *shapes, WwTableKind kind);
/* The colours of a table of areas, by row: see ww_show_area_colors(). */
const WwColor *ww_shapes_get_colors (WwShapes *shapes, WwTableKind kind);
const WwOutlines *ww_shapes_get_features (WwShapes *shapes, WwColumn column);
const WwOutlines *ww_shapes_get_territory (WwShapes *shapes);
const GArray *ww_shapes_get_rivers (WwShapes *shapes);
const GArray *ww_shapes_get_roads (WwShapes *shapes);
/* By row of the regions: see ww_map_nest_regions(). */
const WwRect *ww_shapes_get_frames (WwShapes *shapes);
/* The placed locations that are drawn as circles, largest first, as an array of pointers. */
const GArray *ww_shapes_get_sites (WwShapes *shapes);
/* For a column that holds ids. */
const GArray *ww_shapes_get_spines (WwShapes *shapes, WwColumn column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwShapes, ww_shapes_free)
