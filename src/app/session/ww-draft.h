/* A copy of unsaved work: a folder in the user's data folder, locked for as long as it is in use.
 * The system lifts the lock of a program that dies, which is how a later one knows. A draft is for
 * one thread at a time. */
#pragma once

#include "model/ww-snapshot.h"

typedef struct {
  char *title;
  char *uri;         /* of the file that the work began from, or NULL */
  char *etag;        /* of that file, as it was then; or NULL */
  gboolean imported; /* so that Save may not write over it */

  /*< private >*/
  char *folder;
  int lock;
} WwDraft;

WwDraft *ww_draft_new (void);
/* Leaves its files, for the next start to find. */
void ww_draft_free (WwDraft *draft);
/* Deletes its files, and frees it. */
void ww_draft_discard (WwDraft *draft);

gboolean ww_draft_write (WwDraft *draft, const WwSnapshot *snapshot, GError **error);
/* Returns the path of the draft's map file. */
char *ww_draft_dup_path (const WwDraft *draft);

/* Takes over those that no running program holds. */
GPtrArray *ww_draft_find_orphans (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwDraft, ww_draft_free)
