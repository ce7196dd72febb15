/* What a format has no place for. An export warns of it, and Problems lists it beforehand. */
#pragma once

#include "analyse/ww-check.h"
#include "base/ww-job.h"
#include "model/ww-entities.h"

#define WW_LOSS_CODE "not-held"

/* Where the findings go. Either may be NULL. */
typedef struct {
  WwJob *warnings;
  GArray *problems;
} WwLosses;

/* Each finding is a message that can follow a name and a colon. */
void ww_losses_add (const WwLosses *losses, const WwMap *map, WwTableKind table, int id,
                    const char *message);
/* For one that is about a whole map. */
void ww_losses_add_map (const WwLosses *losses, const WwMap *map, const char *message);
/* Adds what no other program's world holds: roads, drawings, notes on cells, a picture and fog. */
void ww_losses_add_extras (const WwLosses *losses, const WwMap *map);
/* Whether the user has chosen a symbol for @location, or a size for it. */
gboolean ww_location_has_own_symbol (const WwLocation *location);
