/* The lines and outlines of one map, each made when it is first asked for. Any thread may ask.
 * What the getters return belongs to the linework. All but roads, frames, sites, shapes and
 * structures need terrain. */
#pragma once

#include "linework/ww-borders.h"
#include "linework/ww-courses.h"
#include "linework/ww-shape-lines.h"
#include "linework/ww-spines.h"
#include "linework/ww-structures.h"

typedef struct WwLinework WwLinework;

/* Takes over from @previous, which may be NULL, whatever still holds for @map. */
WwLinework *ww_linework_new (const WwMap *map, WwLinework *previous);
void ww_linework_free (WwLinework *linework);

const WwOutlines *ww_linework_get_coast (WwLinework *linework);
const WwOutlines *ww_linework_get_borders (WwLinework *linework, WwTableKind kind);
/* The colours of a table of areas, by row: see ww_show_area_colors(). */
const WwColor *ww_linework_get_colors (WwLinework *linework, WwTableKind kind);
/* The outlines of the areas or the features that @column holds. */
const WwOutlines *ww_linework_get_outlines (WwLinework *linework, WwColumn column);
/* Whether that would return at once. */
gboolean ww_linework_has_outlines (WwLinework *linework, WwColumn column);
const WwOutlines *ww_linework_get_territory (WwLinework *linework);
const GArray *ww_linework_get_rivers (WwLinework *linework);
const GArray *ww_linework_get_roads (WwLinework *linework);
/* By row of the regions: see ww_map_nest_regions(). */
const WwRect *ww_linework_get_frames (WwLinework *linework);
/* The placed locations that are drawn as circles, largest first, as an array of pointers. */
const GArray *ww_linework_get_sites (WwLinework *linework);
const WwShapeLines *ww_linework_get_shapes (WwLinework *linework);
const WwStructures *ww_linework_get_structures (WwLinework *linework);
/* For a column that holds ids. */
const GArray *ww_linework_get_spines (WwLinework *linework, WwColumn column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwLinework, ww_linework_free)
