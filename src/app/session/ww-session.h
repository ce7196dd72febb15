/* The document of one window, and everything that is done to it.
 *
 * Slow operations run on a worker, one after another in the order asked for; undo, redo and save
 * wait their turn too. Quick edits are committed at once.
 *
 * Signals:
 *   changed                      the map, the players' copy, the history or the file has changed
 *   shown                        ww_session_get_shown_map() or the players' copy has changed
 *   leaving                      the document or the chosen map is about to be exchanged
 *   replaced                     there is a new document, or another of its maps was chosen
 *   progress (fraction, step)    of a slow operation; the step is NULL when it is over
 *   notice (message)             an outcome worth a toast
 *   trouble (heading, details)   a failure, or warnings
 *   saved                        the document has been written to its file
 *   conflict                     a save was held back, as another program has changed the file
 *   clash (places)               Write Back was held back, as another program has changed the same
 *                                things; they are listed one to a line */
#pragma once

#include "app/session/ww-draft.h"
#include "app/util/ww-preferences.h"
#include "base/ww-job.h"
#include "edit/ww-document.h"
#include "export/ww-write-back.h"
#include "generate/tiles/ww-tile-world.h"

#define WW_TYPE_SESSION (ww_session_get_type ())
G_DECLARE_FINAL_TYPE (WwSession, ww_session, WW, SESSION, GObject)

/* A command for a worker. Returns a new map, or NULL with @error. */
typedef WwMap *(*WwCommandFunc) (const WwMap *map, gpointer data, WwJob *job, GError **error);
/* Likewise for all the maps. */
typedef WwSnapshot *(*WwSnapshotFunc) (const WwSnapshot *snapshot, gpointer data, WwJob *job,
                                       GError **error);
typedef void (*WwSessionFunc) (gpointer object, gboolean succeeded);

typedef enum {
  WW_FILE_AS_LEFT,
  WW_FILE_CHANGED, /* by another program */
  WW_FILE_GONE,
  WW_FILE_SOURCE_CHANGED, /* It is as left, but the file that it is written back to is not. */
} WwFileState;

WwSession *ww_session_new (void);
/* Stops what is running, and gives up the unsaved work. */
void ww_session_end (WwSession *self);

/* The session starts with a blank map. These are valid until it next changes. */
const WwDocument *ww_session_get_document (WwSession *self);
const WwSnapshot *ww_session_get_snapshot (WwSession *self);
const WwMap *ww_session_get_map (WwSession *self);
/* The preview if there is one, else the committed map. */
const WwMap *ww_session_get_shown_map (WwSession *self);
/* Chooses the map that commands work on. */
void ww_session_choose_map (WwSession *self, int id);
/* Whether nothing has been generated or opened yet. */
gboolean ww_session_is_empty (WwSession *self);
gboolean ww_session_is_busy (WwSession *self);

/* The session keeps a players' copy of the document up to date while anybody holds it. */
void ww_session_hold_players_copy (WwSession *self);
void ww_session_release_players_copy (WwSession *self);
/* The copy lags behind the document and may hold no map. Its maps keep their ids, but their
 * entities do not, so never commit anything that was made from it. */
const WwSnapshot *ww_session_get_players_copy (WwSession *self);
gboolean ww_session_is_players_copy_stale (WwSession *self);
/* Drops any preview, and has everything that shows the session look at it again. */
void ww_session_emit_changed (WwSession *self);

/* What it was opened from or saved to, or NULL. */
GFile *ww_session_get_file (WwSession *self);
/* Whether that is a .wwmap, which Save may write over. */
gboolean ww_session_owns_file (WwSession *self);
/* What has happened to that file, unless the user has dismissed the notice. */
WwFileState ww_session_get_file_state (WwSession *self);
void ww_session_dismiss_file_state (WwSession *self);
/* Looks now, for the changes that the system does not report. */
void ww_session_check_file (WwSession *self);
/* Call these around an export of the whole world to @file. If that is what the session was imported
 * from, the change is not taken for another program's. */
void ww_session_begin_export (WwSession *self, GFile *file);
void ww_session_end_export (WwSession *self);
/* The file of another program's that the document can be written back to, or NULL. */
GFile *ww_session_dup_source (WwSession *self);
void ww_session_write_back (WwSession *self, WwClashRule rule);
/* The document's last export, even from an earlier run; or NULL. */
const WwExportJob *ww_session_get_last_export (WwSession *self);
void ww_session_set_last_export (WwSession *self, const WwExportJob *job);
/* A name with no folder or extension. */
char *ww_file_dup_title (GFile *file);
char *ww_session_dup_title (WwSession *self);

/* A copy of the map, to change and then commit. */
WwMap *ww_session_copy_map (WwSession *self);
/* As ww_document_commit(). */
void ww_session_commit (WwSession *self, const WwMap *map, const char *name, const char *gesture);
/* Replaces all maps, and goes to the one with the id @to. */
void ww_session_commit_all (WwSession *self, const WwSnapshot *snapshot, const char *name, int to);
/* Takes @snapshot, whose last map is new, and goes there. NULL means that there was no room. */
void ww_session_commit_added (WwSession *self, WwSnapshot *snapshot, const char *name);
/* Commits @rules to every tile map. */
void ww_session_commit_rules (WwSession *self, const WwRules *rules, const char *name);
/* Commits what @func makes of the map. @data is freed with @destroy, on the main thread. */
void ww_session_run (WwSession *self, const char *name, WwCommandFunc func, gpointer data,
                     GDestroyNotify destroy);
/* The same for a command that keeps every map's id. */
void ww_session_run_all (WwSession *self, const char *name, WwSnapshotFunc func, gpointer data,
                         GDestroyNotify destroy);
/* Shows what @func makes of the map, until the next commit. The newest preview wins. */
void ww_session_preview (WwSession *self, WwCommandFunc func, gpointer data,
                         GDestroyNotify destroy);
void ww_session_drop_preview (WwSession *self);
void ww_session_undo (WwSession *self);
void ww_session_redo (WwSession *self);
/* Stops the slow operation that is running. */
void ww_session_cancel (WwSession *self);

void ww_session_generate (WwSession *self, const WwSettings *settings, gboolean ocean);
/* The same, as a further map of this document. */
void ww_session_add_world (WwSession *self, const WwSettings *settings, gboolean ocean);
/* As ww_generate_tiles(). */
void ww_session_generate_tiles (WwSession *self, const WwMap *from, const WwTilePlan *plan);
/* As ww_generate_tile_world() and ww_chart_new_starter(). */
void ww_session_generate_tile_world (WwSession *self, const WwSettings *settings);
void ww_session_generate_chart (WwSession *self, const WwSettings *settings);
/* Starts a new document with what @func makes. */
void ww_session_create (WwSession *self, WwCommandFunc func, gpointer data, GDestroyNotify destroy);
/* The same, as a further map of this document. */
void ww_session_add_map (WwSession *self, WwCommandFunc func, gpointer data,
                         GDestroyNotify destroy);
void ww_session_open (WwSession *self, GFile *file);
/* Opens a file when the program starts. Its warnings are not shown again. */
void ww_session_reopen (WwSession *self, GFile *file);
/* Takes @draft. */
void ww_session_recover (WwSession *self, WwDraft *draft);
/* These load the file as it is now, or as it was before the last save. Both can be undone. */
void ww_session_reload (WwSession *self);
void ww_session_restore_previous (WwSession *self);
/* Without a @file, it saves to the session's own, unless another program has changed that. @done
 * may be NULL, and is not called if @object has been finalised by then. */
void ww_session_save (WwSession *self, GFile *file, WwSessionFunc done, gpointer object);
/* Calls @done when all that was asked for before is over. */
void ww_session_wait (WwSession *self, WwSessionFunc done, gpointer object);

void ww_session_notify (WwSession *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
