/* The settings that were used last, kept in GSettings. */
#pragma once

#include <gio/gio.h>

#include "model/ww-map.h"

/* A new record of @part, which is the settings or the grid, as it was last remembered. */
gpointer ww_preferences_recall (WwPart part);
void ww_preferences_remember (WwPart part, gconstpointer record);
void ww_preferences_forget (WwPart part);

/* Where in a document the user is. */
typedef struct {
  int map; /* its id */
  WwPoint centre;
  double zoom; /* as a camera's; 0 if the whole map is fitted to the window */
} WwBookmark;

/* The file for the next start to reopen, or NULL. */
GFile *ww_preferences_recall_document (WwBookmark *bookmark);
void ww_preferences_remember_document (GFile *file, WwBookmark bookmark);
void ww_preferences_forget_document (void);

/* For new maps. Until the user has chosen, those of the locale. */
WwUnits ww_preferences_get_units (void);
void ww_preferences_set_units (WwUnits units);

/* The action "color-scheme", which is kept too. */
GAction *ww_preferences_create_scheme_action (void);
