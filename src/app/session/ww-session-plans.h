/* Plans of towns and dungeons, made on the session's worker. */
#pragma once

#include "app/session/ww-session.h"
#include "model/ww-plan.h"

/* Adds a plan of the location @place of the map, and goes there. */
void ww_session_add_plan (WwSession *self, int place);
/* Adds a plan that is on no map, and goes there. Unless it @is_empty, it is rolled. */
void ww_session_add_lone_plan (WwSession *self, WwPlanKind kind, gboolean is_empty);
/* The same, as a new document. */
void ww_session_create_plan (WwSession *self, WwPlanKind kind, gboolean is_empty);
/* Makes the map, which is a plan, anew with @settings. @name is that of the step, for undo. */
void ww_session_roll_plan (WwSession *self, const WwPlan *settings, const char *name);
