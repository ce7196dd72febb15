/* Detail maps, made on the session's worker. */
#pragma once

#include "app/session/ww-session.h"

/* Adds a detail of @area of the map, and goes there. @name may be NULL. */
void ww_session_add_detail (WwSession *self, WwRect area, const char *name);
/* Brings the map, which is a detail map, up to date with its parent. */
void ww_session_refresh_detail (WwSession *self);
