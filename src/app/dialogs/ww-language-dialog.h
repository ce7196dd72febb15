/* Chooses the sound of a world's names, or of one people's, and its words for “Lake” and the like.
 */
#pragma once

#include <adwaita.h>

#include "app/session/ww-session.h"

#define WW_TYPE_LANGUAGE_DIALOG (ww_language_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwLanguageDialog, ww_language_dialog, WW, LANGUAGE_DIALOG, AdwWindow)

/* @people is an ethnic group, or WW_NONE for the world. */
void ww_language_dialog_present (GtkWindow *parent, WwSession *session, int people);
