/* Extending and cropping a map that has terrain. */
#pragma once

#include "model/ww-map.h"

typedef enum {
  WW_NEW_GROUND_SEA,
  WW_NEW_GROUND_GENERATED,
} WwNewGround;

typedef struct {
  WwRecord record;
  double left, right, top, bottom; /* map units to add; a negative number crops */
  int ground;                      /* WwNewGround */
} WwMargins;

extern const WwSchema ww_margins_schema;

/* FALSE, with WW_ERROR_LIMIT, if @map would be too large or too small. */
gboolean ww_margins_check (const WwMargins *margins, const WwMap *map, GError **error);
/* Everything keeps its place on the land, and each cell of the grid its label. What was generated
 * beyond the new edges goes; what is the user's stays there, off the map. On a map with regions,
 * the left and top margins are whole squares. It fails as that check does. Any thread may call
 * this. */
WwMap *ww_edit_resize (const WwMap *map, const WwMargins *margins, GError **error);

WW_DEFINE_RECORD_CLEANUP (WwMargins)
