/* The outlines of a terrain's land, areas and waters. */
#pragma once

#include "linework/ww-outline.h"
#include "model/ww-map.h"

/* The one label of a coast, and of territorial waters. */
#define WW_INSIDE 0
/* In borders, the label of land that nobody owns. */
#define WW_UNOWNED G_MAXINT

/* A copy of @column, without the ids that drowned cells only remember. The caller frees it. */
int *ww_list_shown_ids (const WwTerrain *terrain, WwColumn column);

/* Land against sea and lakes. This one line bounds the fills, ends the rivers and answers hover. */
WwOutlines *ww_trace_coast (const WwMap *map);
/* Nations, provinces or ethnic groups, by id. They reach a little into the water, so that when
 * they are clipped to the coast they end exactly there. Where they follow one of @rivers, which
 * are from ww_trace_rivers(), they run on it. */
WwOutlines *ww_trace_borders (const WwMap *map, WwTableKind kind, const GArray *rivers);
/* The lakes, ranges, woods or the like that @column has, by id. */
WwOutlines *ww_trace_features (const WwMap *map, WwColumn column);
/* All that is not international waters. */
WwOutlines *ww_trace_territory (const WwMap *map);
/* Any cells, by their @labels. */
WwOutlines *ww_trace_cells (const WwMesh *mesh, const int *labels);
