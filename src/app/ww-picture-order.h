/* What the user wants made of a picture. */
#pragma once

#include "base/ww-job.h"
#include "generate/ww-height-map.h"
#include "model/ww-map.h"

typedef enum {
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
} WwPictureOrder;

WwPictureOrder *ww_picture_order_ref (WwPictureOrder *order);
void ww_picture_order_unref (WwPictureOrder *order);
/* A WwCommandFunc, with an order as its @data. */
WwMap *ww_picture_order_fill (const WwMap *map, gpointer data, WwJob *job, GError **error);
