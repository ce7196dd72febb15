/* What the steps that turn terrain into tiles share. */
#pragma once

#include "generate/ww-tile-world.h"

typedef struct {
  const WwMap *from;
  WwRect area;
  WwMap *map;
  WwTiles *tiles; /* the map's */
  GHashTable
      *places; /* from the index of a tile to the location of the terrain that stands on it */
} WwConversion;

/* A point of the terrain, in tiles. */
static inline WwTile
ww_conversion_find_tile (const WwConversion *job, WwPoint p)
{
  return (WwTile){ ww_floor (ww_clamp ((p.x - job->area.x0) / (job->area.x1 - job->area.x0) *
                                           (float) job->tiles->columns,
                                       -1e5f, 1e5f)),
                   ww_floor (ww_clamp ((p.y - job->area.y0) / (job->area.y1 - job->area.y0) *
                                           (float) job->tiles->rows,
                                       -1e5f, 1e5f)) };
}

void ww_convert_land (const WwConversion *job);
void ww_convert_rivers (const WwConversion *job);
void ww_convert_roads (const WwConversion *job);
/* Leads paths from @start over rivers, passes and narrow straits, to all land worth going to. */
void ww_open_ways (const WwConversion *job, WwTile start);
/* The fog, the notes, and the texts of the map and its regions. */
void ww_convert_secrets (const WwConversion *job);
