/* Adds the plan of a place to a document, and rolls it again. Any thread may call these. Each
 * returns NULL with an error if the tables are faulty, or if there are as many maps as may be. */
#pragma once

#include "model/ww-plan.h"

/* The plan that @place leads to, or NULL. */
const WwMap *ww_location_get_plan (const WwSnapshot *snapshot, const WwLocation *place);
/* Whether @place is a settlement or a site that leads nowhere yet. */
gboolean ww_location_may_get_plan (const WwSnapshot *snapshot, const WwMap *map,
                                   const WwLocation *place);
/* The settings that a new plan of @place would have. */
WwPlan *ww_plan_suggest (const WwMap *parent, const WwLocation *place);

/* Has the location @place of the map @parent lead to a new plan. Its top floor comes right after
 * the maps that there were. */
WwSnapshot *ww_edit_add_plan (const WwSnapshot *snapshot, int parent, int place,
                              const WwPlan *settings, GError **error);
/* Likewise for a plan that is on no map, and looks like @like. Without a @seed, it is left empty.
 */
WwSnapshot *ww_edit_add_lone_plan (const WwSnapshot *snapshot, const WwMap *like, WwPlanKind kind,
                                   const char *seed, GError **error);

/* Makes the plan @id anew with @settings, on all its floors, from its place as that is now. What is
 * authored stays, and so does the building or the room under an authored location. A floor that is
 * no longer wanted is removed, unless it or one below it has anything authored. If only the
 * number of floors changes, those that remain stay as they are. */
WwSnapshot *ww_edit_roll_plan (const WwSnapshot *snapshot, int id, const WwPlan *settings,
                               GError **error);
/* The number of houses that a town has when its settings name none. */
int ww_plan_get_usual_houses (const WwSnapshot *snapshot, const WwMap *plan);

/* Whether @location is a numbered room, with a text that is not the user's. */
gboolean ww_room_can_roll_again (const WwMap *map, const WwLocation *location);
/* Rolls new texts for the room @id, in place of those that are not the user's. */
gboolean ww_edit_roll_room (WwMap *map, int id, GError **error);
