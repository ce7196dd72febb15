/* The last few worlds that changes of settings led to, so that going back to one is instant.
 * For one thread at a time. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

typedef struct WwRecentWorlds WwRecentWorlds;

WwRecentWorlds *ww_recent_worlds_new (void);
void ww_recent_worlds_free (WwRecentWorlds *recent);

/* As ww_regenerate(). Any other edit in between makes the remembered worlds useless, as they
 * would not have it, so they are then forgotten. */
WwMap *ww_recent_worlds_regenerate (WwRecentWorlds *recent, const WwMap *map,
                                    const WwSettings *settings, WwJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwRecentWorlds, ww_recent_worlds_free)
