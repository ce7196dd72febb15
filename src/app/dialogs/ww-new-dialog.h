/* Asks for the settings of a new world, and previews each preset for the seed.
 * The signal "create" is given the WwSettings, and whether they are for a blank ocean. */
#pragma once

#include <adwaita.h>

#define WW_TYPE_NEW_DIALOG (ww_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwNewDialog, ww_new_dialog, WW, NEW_DIALOG, AdwWindow)

GtkWindow *ww_new_dialog_new (GtkWindow *parent);
