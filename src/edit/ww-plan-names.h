/* A place and its plan are one thing with one name, and a plan speaks of its neighbours by theirs.
 */
#pragma once

#include "model/ww-snapshot.h"

/* If @map is a plan that has been renamed since @before, this returns its parent with the place
 * renamed too. Otherwise it returns NULL. */
WwMap *ww_plan_rename_place (const WwSnapshot *before, const WwMap *map);
/* Updates the titles, the signs and the generated texts of the plans in @snapshot, for the
 * locations and plans that have been renamed since @before. */
void ww_plans_follow_names (WwSnapshot *snapshot, const WwSnapshot *before);
