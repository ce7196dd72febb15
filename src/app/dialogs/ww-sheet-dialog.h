/* Shows a tile sheet cut into its squares, so that the user can set their size before using it. */
#pragma once

#include <adwaita.h>

#include "app/session/ww-session.h"

#define WW_TYPE_SHEET_DIALOG (ww_sheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwSheetDialog, ww_sheet_dialog, WW, SHEET_DIALOG, AdwWindow)

/* Reads @file on a worker first; or, if that is NULL, takes the document's present sheet. */
void ww_sheet_dialog_open (GtkWindow *parent, WwSession *session, GFile *file);
