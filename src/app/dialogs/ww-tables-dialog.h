/* Edits the document's own random tables, beside the built-in ones, and tries them out. */
#pragma once

#include <adwaita.h>

#include "app/session/ww-session.h"

#define WW_TYPE_TABLES_DIALOG (ww_tables_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwTablesDialog, ww_tables_dialog, WW, TABLES_DIALOG, AdwWindow)

/* @encounters is NULL, or the name of an encounter table to go to, which is begun if it is new. */
void ww_tables_dialog_present (GtkWindow *parent, WwSession *session, const char *encounters);
