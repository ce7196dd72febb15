/* A style as a small JSON file to share: the name of a built-in style, and the changes to it. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-map.h"

#define WW_STYLE_FILE_EXTENSION ".wwstyle"
#define WW_MAX_STYLE_FILE_SIZE ((gsize) 4 * 1024 * 1024)

/* These give @map the style in a file, in place of its own. On failure it is unchanged. */
gboolean ww_style_file_parse (GBytes *bytes, WwMap *map, WwJob *job, GError **error);
gboolean ww_style_file_load (const char *path, WwMap *map, WwJob *job, GError **error);

GBytes *ww_style_file_write (const WwMap *map, GError **error);
gboolean ww_style_file_save (const char *path, const WwMap *map, GError **error);
