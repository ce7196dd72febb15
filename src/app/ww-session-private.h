#pragma once

#include "app/ww-session.h"

typedef struct WwOperation WwOperation;

/* One turn in the session's queue. */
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
  GWeakRef object;
  int map_id; /* of the map that was showing when it was asked for */

  /* The document as it was when the turn came. */
  WwSession *session;
  WwSnapshot *snapshot;
  const WwMap *map;
  guint state;

  WwMap *new_map;
  WwSnapshot *new_snapshot;
  gboolean is_own;
};

struct _WwSession {
  GObject parent_instance;

  WwDocument *document;
  int map_id;
  gboolean empty;
  GFile *file;
  gboolean owns_file;
  WwMap *preview;
  gboolean for_players;
  WwSelection selection;
  gboolean has_cell;
  WwPoint in_cell;

  GQueue waiting;
  WwOperation *running;
  GCancellable *cancellable;
};

/* Takes over what @operation points to. @object is what its done function is called with. */
void ww_session_enqueue (WwSession *self, const WwOperation *operation, gpointer object);
void ww_session_replace (WwSession *self, const WwSnapshot *snapshot, GFile *file,
                         gboolean owns_file);
void ww_session_emit_changed (WwSession *self);
