/* What the user wants made of a picture. */
#pragma once

#include "base/ww-job.h"
#include "generate/land/ww-height-map.h"
#include "model/ww-map.h"

typedef enum {
  WW_PICTURE_SKETCH, /* over a new blank sea */
  WW_PICTURE_HEIGHTS,
  WW_PICTURE_BACKDROP,
  WW_PICTURE_OVERLAY,
} WwPictureUse;

/* Counted by reference, and not changed once shared. */
typedef struct {
  GFile *file;
  WwPictureUse use;
  WwRelief relief; /* holds a reference */
  WwSettings *settings;
  gboolean is_preview;
} WwPictureImport;

WwPictureImport *ww_picture_import_ref (WwPictureImport *import);
void ww_picture_import_unref (WwPictureImport *import);
/* A WwCommandFunc, with an import as its @data. */
WwMap *ww_picture_import_fill (const WwMap *map, gpointer data, WwJob *job, GError **error);
