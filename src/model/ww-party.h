/* The players' party on a map: where it is, how it travels, and what it has met. */
#pragma once

#include "model/ww-cell-terrains.h"
#include "model/ww-map.h"

#define WW_FURTHEST_SIGHT 6 /* cells */

/* The tag of a field that belongs to the table of paces. */
#define WW_PARTY_PACE 1

/* The part of a map. */
struct WwParty {
  WwRecord record;
  GBytes *trail; /* the points that it has come by, up to where it is; NULL until it is placed */
  double days;   /* of travel and rest so far */
  char *log;
  int sight; /* cells, on level ground */
  /* Kilometres a day. At a pace of 0 it cannot enter a terrain. */
  double paces[WW_N_CELL_TERRAINS];
  double highway_pace, track_pace;
};

extern const WwSchema ww_party_schema;

/* Returns NULL and a @count of 0 if it is not on the map. */
const WwPoint *ww_party_get_trail (const WwParty *party, int *count);
/* FALSE if it is not on the map. */
gboolean ww_party_get_position (const WwParty *party, WwPoint *position);
/* The day that it is, from 1. */
int ww_party_get_day (const WwParty *party);

WW_DEFINE_RECORD_CLEANUP (WwParty)
