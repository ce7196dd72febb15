/* Writes a snapshot out. The file is complete or untouched. Any thread may call this. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-snapshot.h"

#define WW_MAX_PICTURE_SIDE 65535

typedef enum {
  WW_EXPORT_WWMAP,
  WW_EXPORT_JSON,
  WW_EXPORT_PNG,
  WW_EXPORT_HTML,
} WwExportFormat;

/* A format's id is also its extension. */
extern const WwChoices ww_export_choices;

/* The format that @path's extension stands for, or -1. */
int ww_export_guess_format (const char *path);
/* In pixels. */
int ww_export_default_width (const WwMap *map, WwExportFormat format);
/* FALSE, with WW_ERROR_LIMIT, if a picture of @map that wide would be too large. */
gboolean ww_export_check_width (const WwMap *map, WwExportFormat format, int width, GError **error);

/* A format that holds one map takes the first. A @width of 0 is the default. */
gboolean ww_export (const WwSnapshot *snapshot, WwExportFormat format, int width, const char *path,
                    WwJob *job, GError **error);
