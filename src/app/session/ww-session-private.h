#pragma once

#include "app/session/ww-session.h"

typedef struct WwOperation WwOperation;

/* One operation in the session's queue. */
struct WwOperation {
  /* On a worker; NULL if there is nothing to do there. */
  void (*work) (WwOperation *operation, WwJob *job, GError **error);
  /* On the main thread, unless the work failed. FALSE has the work done again. May be NULL. */
  gboolean (*finish) (WwSession *self, WwOperation *operation);
  const char *failure; /* the heading for an error; translated */

  char *name;
  WwCommandFunc command;
  gpointer data;
  GDestroyNotify destroy;
  WwSessionFunc done;
  WwSnapshotFunc command_for_all;
  gboolean writes_file, writes_source; /* A change to that is then not another program's. */
  GWeakRef object;
  int map_id; /* of the map that was showing when it was asked for */

  /* The document as it was when the operation started. */
  WwSession *session;
  WwSnapshot *snapshot;
  const WwMap *map;
  guint state;
  GFile *file; /* or NULL */

  WwMap *new_map;
  WwSnapshot *new_snapshot;
  char *etag;         /* at first the session's; then that of the file that was read or written */
  gboolean owns_file; /* likewise */
  gboolean is_import; /* The file that was read is in another program's format. */
};

/* What another program has done to a file. */
typedef struct {
  GFileMonitor *monitor;
  char *noticed;    /* its etag since it was changed, "" if it has gone; or NULL */
  gboolean alarmed; /* The user has yet to say what to do about that. */
} WwWatch;

struct _WwSession {
  GObject parent_instance;

  WwDocument *document;
  int map_id;
  gboolean empty;
  GFile *file;
  gboolean owns_file;
  char *etag;            /* of the file, as it was last read or written */
  gboolean writing_back; /* an export is changing the file */
  WwWatch watch;         /* on the file */
  WwWatch source_watch;  /* on the one that a .wwmap is written back to */
  WwExportJob last_export;

  WwMap *preview;

  GQueue waiting;
  WwOperation *running;
  GCancellable *cancellable;

  struct {
    WwSnapshot *copy;
    WwSnapshot *source; /* what the copy was made from, or NULL */
    guint serial;       /* a copy that was begun under another is dropped */
    int holders;
    gboolean running;
  } players;

  struct {
    WwDraft *draft;
    guint state; /* of the document, that it holds */
    guint timer;
    gboolean writing, failed, ended;
  } drafting;
};

/* Takes over what @operation points to. @object is what its done function is called with. */
void ww_session_enqueue (WwSession *self, const WwOperation *operation, gpointer object);
/* The work of an operation that has a command. */
void ww_operation_run_command (WwOperation *operation, WwJob *job, GError **error);
/* With an @etag the file is watched, and if it @is_own as well, Save may write over it. */
void ww_session_replace (WwSession *self, const WwSnapshot *snapshot, GFile *file, const char *etag,
                         gboolean is_own);
void ww_session_set_file (WwSession *self, GFile *file, const char *etag, gboolean is_own);
void ww_session_update_draft (WwSession *self);
void ww_session_update_players_copy (WwSession *self);
/* Leaves a copy with no maps, until the next one is made. */
void ww_session_drop_players_copy (WwSession *self);
/* Shows the map that the last step changed, so that nothing is done or undone out of sight. */
void ww_session_show_step (WwSession *self);
/* Finishes an operation whose new snapshot, if it has one, has more maps. It goes to the first. */
gboolean ww_session_finish_adding_maps (WwSession *self, WwOperation *operation);
