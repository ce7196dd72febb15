/* Reads the user's own pictures, singly or as a folder such as a symbol pack of another program. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-asset.h"

/* Returns a WwAsset for each picture. A file that is named in @paths must be one that can be drawn.
 * In a folder, others are passed over, with a warning if they are damaged. The folders “mountains”,
 * “hills” and “trees” give their pictures that role. */
GPtrArray *ww_art_files_read (const char *const *paths, WwJob *job, GError **error);
/* Whether its name is that of a picture. */
gboolean ww_art_file_suits (const char *path);
