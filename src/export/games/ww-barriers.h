/* What stops sight and movement on a plan, for the tabletops that work out lines of sight. */
#pragma once

#include "export/pictures/ww-layout.h"
#include "geometry/ww-polygon.h"
#include "model/ww-shape.h"

typedef enum {
  WW_BARRIER_WALL,
  WW_BARRIER_PILLAR,
  WW_BARRIER_DOOR, /* or a town's gate */
} WwBarrierKind;

typedef struct {
  WwBarrierKind kind;
  GArray *points; /* WwPoint. A ring repeats its first point, and a door has only its two posts. */
  gboolean is_secret; /* a door that the players have not found */
  gboolean is_locked;
  gboolean is_see_through;
} WwBarrier;

/* Returns a copy of @plan for the picture on such a tabletop. It lacks the things that the players
 * do not know, and shows their doors as walls. All rooms stay, as the barriers hide them. */
WwMap *ww_plan_disguise_secrets (const WwMap *plan);
/* Returns an array of the WwBarrier that reach into the picture of @layout, which shows such a copy
 * of @plan. */
GArray *ww_list_barriers (const WwLayout *layout, const WwMap *plan);
