/* Tile worlds: empty ones, and those made from terrain. Names are English in every locale, as in
 * ww-naming.h. Any thread may call these. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-tile-map.h"

typedef struct {
  WwRecord record;
  int columns, rows;
  gboolean cropped;
  WwRect area;       /* the part of the terrain to take, if it is cropped */
  gboolean dungeons; /* Some are put in the wilds, besides those that the terrain has. */
} WwTilePlan;

extern const WwSchema ww_tile_plan_schema;

/* From the terrain of @from; or, if that is NULL, all grass. */
WwSnapshot *ww_generate_tiles (const WwMap *from, const WwTilePlan *plan, WwJob *job,
                               GError **error);

/* Gives an overworld each chunk that it lacks, with a name that suits its tiles. */
void ww_add_missing_chunks (WwMap *map);

/* The inside of a location of @outside, which is a city with shops unless that is a dungeon. */
WwMap *ww_generate_interior (const WwMap *outside, const WwLocation *entrance, int id);
/* The district or floor behind a @door of @above. Its own door leads to the tile @back there. */
WwMap *ww_generate_level (const WwMap *above, const WwLocation *door, WwTile back, int id);

WW_DEFINE_RECORD_CLEANUP (WwTilePlan)
