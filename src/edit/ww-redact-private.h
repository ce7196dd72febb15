/* What the files that make the players' copy share. */
#pragma once

#include "edit/ww-redact.h"

/* Adds the public fields of an @entity of @map to @kept, with the next id, for the caller to
 * change further. */
WwEntity *ww_redact_entity (const WwMap *map, WwMap *kept, WwTableKind kind,
                            const WwEntity *entity);
/* The parts of a line where the fog's state is @least or more, each a GBytes of WwPoint. If any
 * of it is left out, this sets @was_cut, which may be NULL. */
GPtrArray *ww_cut_at_fog (const WwMap *map, const WwPoint *points, int count, WwCellFog least,
                          gboolean *was_cut);
/* Adds to @kept the known shapes of @map, where they are clear of fog. */
void ww_redact_shapes (const WwMap *map, WwMap *kept);
/* Adds to @kept what the players get of @shape, and returns TRUE, unless it is to be cut at the fog
 * like any other line. */
gboolean ww_redact_structure (const WwMap *map, WwMap *kept, const WwShape *shape);
/* Takes @names out of the names and descriptions that the generator wrote for a plan. */
void ww_redact_generated_texts (WwMap *copy, const GPtrArray *names);
/* Adds to @kept the roads of @map that lead somewhere known, where the map is explored. */
void ww_redact_roads (const WwMap *map, WwMap *kept);
/* For each row of the roads, whether it only leads to what the players do not know. The caller
 * frees it. */
guint8 *ww_find_dead_ends (const WwMap *map);
/* Gives @kept the rivers and roads of the hex-crawl look. @river_ids are its ids, by row of @map.
 */
void ww_redact_ways (const WwMap *map, WwMap *kept, const int *river_ids);
/* Makes each cell of the grid count as land in @kept if it does in @map. @kept must have its
 * terrain and its locations by now. */
void ww_redact_cells (const WwMap *map, WwMap *kept);
/* @text without the sentences that mention any of @names. The caller frees it. */
char *ww_redact_text (const char *text, const GPtrArray *names);

/* Leaves someone else's Tiled map, in @rules and @tiles, only its visible layers and the looks of
 * @locations. */
void ww_redact_tiled (WwRules *rules, WwTiles *tiles, const WwTable *locations);
