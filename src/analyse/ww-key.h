/* The key to a grid: what is in each of its cells. It never changes, and any thread may read it. */
#pragma once

#include "linework/ww-ways.h"
#include "model/ww-cell-survey.h"

typedef struct WwKey WwKey;

/* Whether the map is played by the cells of its grid. */
gboolean ww_map_has_key (const WwMap *map);

/* @linework is the map's, or NULL. */
WwKey *ww_key_new (const WwMap *map, WwLinework *linework, const WwGrid *grid);
void ww_key_free (WwKey *key);

const WwMap *ww_key_get_map (const WwKey *key);
const WwGrid *ww_key_get_grid (const WwKey *key);
const WwCellSurvey *ww_key_get_survey (const WwKey *key);
/* What each cell reads as, by its number. NULL unless the map has the hex-crawl look. */
const WwCellLand *ww_key_get_lands (const WwKey *key);
/* An array of WwWay. */
const GArray *ww_key_get_ways (const WwKey *key);
/* The rivers or the roads as the hex-crawl look has them: see ww-cell-network.h. The caller
 * unrefs the array, and must not change it. */
GArray *ww_key_simplify_ways (const WwKey *key, const WwCellLand *lands, WwTableKind table);
/* A cell's rivers, roads, locations or notes. A river or road may be there more than once. */
GPtrArray *ww_key_list_entities (const WwKey *key, int number, WwTableKind table);
/* What kind of thing it is. A location may go by its symbol. */
const char *ww_key_get_kind (const WwMap *map, WwTableKind table, const WwEntity *entity);
/* Its name, or its kind if it has none. */
const char *ww_key_name_entity (const WwMap *map, WwTableKind table, gconstpointer entity);
/* The names of a cell's rivers, roads or locations, or the texts of its notes, joined; NULL if
 * there are none. The caller frees it. */
char *ww_key_list (const WwKey *key, int number, WwTableKind table);
/* Returns an array of WwFact with everything in the cell but its note. */
GArray *ww_key_describe (const WwKey *key, const WwGridCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwKey, ww_key_free)
