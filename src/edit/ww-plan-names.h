/* A place and its plan are one thing with one name, and a plan speaks of its neighbours by theirs.
 */
#pragma once

#include "model/ww-snapshot.h"

/* If @map is a plan that has been renamed since @before, this returns its parent with the place
 * renamed too. Otherwise it returns NULL. */
WwMap *ww_plan_rename_place (const WwSnapshot *before, const WwMap *map);
/* Brings the plans of @snapshot up to date with the locations and plans that have been renamed
 * since
 * @before: their titles, their signs, and the texts that are still the generator's. */
void ww_plans_follow_names (WwSnapshot *snapshot, const WwSnapshot *before);
