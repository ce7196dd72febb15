/* What the steps that turn terrain into tiles share. */
#pragma once

#include "generate/tiles/ww-tile-world.h"

typedef struct {
  const WwMap *from;
  WwRect area;
  WwMap *map;
  WwTiles *tiles;     /* the map's */
  GHashTable *places; /* from the index of a tile to the terrain's location that stands on it */
  GHashTable *unlaid; /* the set of the WwRoad that could not be laid as paths all the way */
  WwJob *job;
} WwConversion;

/* A point of the terrain, in tiles. */
static inline WwTile
ww_conversion_find_tile (const WwConversion *ctx, WwPoint p)
{
  return (WwTile){ ww_floor (ww_clamp ((p.x - ctx->area.x0) / (ctx->area.x1 - ctx->area.x0) *
                                           (float) ctx->tiles->columns,
                                       -1e5f, 1e5f)),
                   ww_floor (ww_clamp ((p.y - ctx->area.y0) / (ctx->area.y1 - ctx->area.y0) *
                                           (float) ctx->tiles->rows,
                                       -1e5f, 1e5f)) };
}

void ww_convert_land (const WwConversion *ctx);
void ww_convert_rivers (const WwConversion *ctx);
void ww_convert_roads (const WwConversion *ctx);
/* Leads paths from @start over rivers, passes and narrow straits, to all land worth going to. */
void ww_open_ways (const WwConversion *ctx, WwTile start);
/* The fog, the notes, and the texts of the map and its regions. */
void ww_convert_secrets (const WwConversion *ctx);
/* Shapes, stamps, and those of the user's roads that paths do not stand for. It also warns of the
 * user's work that a tile world has no place for. */
void ww_convert_drawings (const WwConversion *ctx);
/* Gives @location the look and the values that the user gave @from. */
void ww_convert_location_details (const WwConversion *ctx, const WwLocation *from,
                                  WwLocation *location);
