/* Toasts, of which only the newest shows. */
#pragma once

#include <adwaita.h>

/* Takes @toast, which replaces the last one at once. @overlay must have no child: lay it over the
 * bottom of the content with a GtkOverlay. */
void ww_toast_show (AdwToastOverlay *overlay, AdwToast *toast);
/* Likewise for a toast of plain text. */
void ww_toast_show_text (AdwToastOverlay *overlay, const char *text);
