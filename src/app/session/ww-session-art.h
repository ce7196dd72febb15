/* Adding the user's own pictures to the open document. */
#pragma once

#include "app/session/ww-session.h"

typedef void (*WwArtFunc) (gpointer object, const char *first_digest);

/* Reads those files or folders on a worker, and adds their pictures to the map. If there were any,
 * it then calls @done, unless @object has been finalised. */
void ww_session_add_art (WwSession *self, const char *const *paths, WwArtFunc done,
                         gpointer object);
