/* The recent maps, with their pictures. The signal "chosen" has the GFile to open, and "notice" a
 * text that is worth a toast. */
#pragma once

#include <gtk/gtk.h>

#define WW_TYPE_RECENT_LIST (ww_recent_list_get_type ())
G_DECLARE_FINAL_TYPE (WwRecentList, ww_recent_list, WW, RECENT_LIST, GtkBox)

/* Lists them anew. */
void ww_recent_list_reload (WwRecentList *self);
/* Puts the focus on the newest, if there is one. */
void ww_recent_list_focus (WwRecentList *self);
