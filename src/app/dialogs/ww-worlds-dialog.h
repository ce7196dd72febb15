/* The recent maps, with their pictures. The signal "chosen" has the GFile to open. */
#pragma once

#include <adwaita.h>

#define WW_TYPE_WORLDS_DIALOG (ww_worlds_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwWorldsDialog, ww_worlds_dialog, WW, WORLDS_DIALOG, AdwWindow)

GtkWindow *ww_worlds_dialog_new (GtkWindow *parent);
