/* The settings that were used last, kept in GSettings. */
#pragma once

#include <gio/gio.h>

#include "export/common/ww-export-options.h"
#include "model/ww-map.h"

/* A new record of @part, which is the settings or the grid, as it was last remembered.
 * The amounts of streams and lakes are always the usual ones. */
gpointer ww_preferences_recall (WwPart part);
void ww_preferences_remember (WwPart part, gconstpointer record);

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

typedef struct {
  int width, height; /* while it is neither maximised nor full screen */
  gboolean maximized, fullscreen, shows_sidebar;
} WwWindowState;

WwWindowState ww_preferences_recall_window (void);
void ww_preferences_remember_window (WwWindowState state);

/* All that it takes to do an export again. */
typedef struct {
  WwExportOptions *options; /* NULL if there has been none */
  GFile *file;
  int map; /* its id */
} WwExportJob;

void ww_export_job_clear (WwExportJob *job);
/* The last export of each document is kept here and not in its file, which may go to other people.
 */
void ww_preferences_recall_export (GFile *document, WwExportJob *job);
void ww_preferences_remember_export (GFile *document, const WwExportJob *job);

/* Gives a key of the schema its default again. */
void ww_preferences_forget (const char *key);
