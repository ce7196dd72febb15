/* Asks how to export a session's map, and does it. The signal "exported" is given the GFile, and
 * what the user should know about it, or NULL. */
#pragma once

#include <adwaita.h>

#include "app/canvas/ww-canvas.h"

#define WW_TYPE_EXPORT_DIALOG (ww_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WwExportDialog, ww_export_dialog, WW, EXPORT_DIALOG, AdwWindow)

/* It begins with the last export's options and what @canvas shows; and, with @to_print, with a PDF
 * on the usual paper. */
GtkWindow *ww_export_dialog_new (GtkWindow *parent, WwCanvas *canvas, gboolean to_print);
