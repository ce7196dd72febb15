#pragma once

#include "base/ww-job.h"
#include "generate/detail/ww-enlargement.h"

/* Runs the steps that give the map its land, water and wild cover. FALSE only when the job is
 * cancelled. */
gboolean ww_enlarge_land (WwEnlargement *enlargement, WwJob *job, GError **error);
/* Finds and names its features, names its new places, and makes the land as it is the baseline. */
void ww_finish_enlargement (const WwEnlargement *enlargement);
