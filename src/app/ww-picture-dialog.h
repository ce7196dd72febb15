/* Asks what to make of a picture, and shows how it would turn out.
 * The signal "order" has the answer, as a WwPictureOrder. */
#pragma once

#include <adwaita.h>

#include "app/ww-session.h"
#include "generate/ww-height-map.h"

typedef enum {
  WW_PICTURE_HEIGHTS,
  WW_PICTURE_BACKDROP,
  WW_PICTURE_OVERLAY,
  WW_N_PICTURE_USES,
} WwPictureUse;

/* Counted by reference, and not changed once shared. */
typedef struct {
  GFile *file;
  WwPictureUse use;
  WwRelief relief; /* holds a reference */
  WwSettings *settings;
  gboolean is_preview;
} WwPictureOrder;

#define WW_TYPE_PICTURE_DIALOG (ww_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwPictureDialog, ww_picture_dialog, WW, PICTURE_DIALOG, AdwWindow)

GtkWindow *ww_picture_dialog_new (GtkWindow *parent, WwSession *session, GFile *file,
                                  WwPictureUse use);

WwPictureOrder *ww_picture_order_ref (WwPictureOrder *order);
void ww_picture_order_unref (WwPictureOrder *order);
/* A WwCommandFunc. */
WwMap *ww_picture_order_fill (const WwMap *map, gpointer order, WwJob *job, GError **error);
