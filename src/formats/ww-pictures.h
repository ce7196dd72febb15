/* Pictures as maps. */
#pragma once

#include "base/ww-job.h"
#include "generate/land/ww-height-map.h"
#include "model/ww-snapshot.h"

gboolean ww_picture_recognize (GBytes *bytes);
/* With nothing to go by but the file: a PNG or a TIFF is a height map or land mask, and a JPEG a
 * backdrop. */
WwSnapshot *ww_picture_read (GBytes *bytes, WwJob *job, GError **error);

/* These name the file in their errors. */
WwHeightMap *ww_height_map_open (const char *path, WwJob *job, GError **error);
/* @map with the picture over it; or if @map is NULL, a blank one with it as the backdrop. */
WwMap *ww_picture_open (const WwMap *map, const char *path, WwJob *job, GError **error);
