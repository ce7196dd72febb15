/* The maps that were opened or saved lately. They are in the desktop's own list, so its privacy
 * settings hold for them. */
#pragma once

#include <gtk/gtk.h>

void ww_recent_add (GFile *file);
void ww_recent_remove (GFile *file);
/* GtkRecentInfo of those that are still there, newest first. */
GPtrArray *ww_recent_get_all (void);

/* Whether one of them was saved under that title. */
gboolean ww_recent_has_title (const char *title);
/* From a cache, if that is no older than the file. For a worker. */
GdkTexture *ww_recent_load_thumbnail (GFile *file, GError **error);
