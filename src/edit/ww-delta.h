/* Branches of drawn rivers, and the deltas that they make where they reach the sea. */
#pragma once

#include "edit/ww-river-bed.h"

/* Cuts @bed, whose fork is in a drawn river. The branch takes its water from that river, and so may
 * be smaller than @bed says. If both reach the sea, the ground between them becomes low marsh. */
void ww_cut_branch (WwMap *map, const WwRiverBed *bed);
/* Gives the water of the branch that begins at @head back to the river that it leaves. */
void ww_close_branch (WwMap *map, int head);
