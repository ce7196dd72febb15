/* What lies under the entities of a map. */

#pragma once

#include "model/ww-rules.h"
#include "model/ww-terrain.h"
#include "model/ww-tiles.h"

/* It holds a reference to each member that its capabilities call for, and the others are NULL. */
typedef struct {
  WwGroundKind kind;
  const WwTerrain *terrain;
  const WwTiles *tiles;
  const WwRules *rules;
} WwGround;

typedef struct {
  WwChoice choice;
  WwCapabilities capabilities;
} WwGroundClass;

extern const WwGroundClass ww_ground_classes[WW_N_GROUNDS];
extern const WwChoices ww_ground_choices;

/* Makes @ground share the members of @from, which may be its own. */
void ww_ground_set (WwGround *ground, const WwGround *from);
/* Releases its members, which leaves it blank. */
void ww_ground_clear (WwGround *ground);

/* Whether the two share all their members. */
gboolean ww_ground_is_same (const WwGround *a, const WwGround *b);
/* Whether they have the same cells or tiles, so that one can be stored as changes to the other. */
gboolean ww_ground_is_comparable (const WwGround *a, const WwGround *b);
/* Roughly the bytes that it holds. */
gsize ww_ground_estimate_size (const WwGround *ground);
