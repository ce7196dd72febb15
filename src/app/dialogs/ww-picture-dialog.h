/* Asks what to make of a picture, and shows how it would turn out. The signal "import" gives the
 * answer, as a WwPictureImport. */
#pragma once

#include <adwaita.h>

#include "app/dialogs/ww-picture-import.h"
#include "app/session/ww-session.h"

#define WW_TYPE_PICTURE_DIALOG (ww_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwPictureDialog, ww_picture_dialog, WW, PICTURE_DIALOG, AdwWindow)

GtkWindow *ww_picture_dialog_new (GtkWindow *parent, WwSession *session, GFile *file,
                                  WwPictureUse use);
