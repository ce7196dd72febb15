/* Runs the generator's later stages again on a map that there is already.
 * Any thread may call these. They return NULL only when the job is cancelled. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

typedef enum {
  WW_KEEP_AUTHORED,
  WW_KEEP_ALL,
} WwKeep;

/* @map with new @settings, of which only what depends on the difference is made anew. The map
 * keeps its id, its view and what is authored. Paint is kept, unless the land itself is new. */
WwMap *ww_regenerate (const WwMap *map, const WwSettings *settings, WwJob *job, GError **error);
/* @map with the last two stages run on its land as it is now. They fill in around the areas,
 * settlements and roads that it is to @keep. */
WwMap *ww_populate (const WwMap *map, WwKeep keep, WwJob *job, GError **error);

typedef void (*WwRenewFunc) (WwMap *map, gconstpointer data);

/* Has @renew change both the land as it is and its baseline, so that clearing the edits does not
 * undo the change. */
void ww_renew_with_baseline (WwMap *map, WwRenewFunc renew, gconstpointer data);
