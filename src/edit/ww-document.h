/* An open document: the current snapshot, and the history that led to it.
 *
 * A command is any function from a map to a changed copy. Committing its result records the
 * difference, so every command can be undone without code of its own. For one thread only. */
#pragma once

#include "model/ww-snapshot.h"

#define WW_UNDO_BUDGET ((gsize) 512 * 1024 * 1024)

typedef struct WwDocument WwDocument;

/* The oldest steps are forgotten once all hold more than @budget bytes; the newest never is. */
WwDocument *ww_document_new (const WwSnapshot *snapshot, gsize budget);
void ww_document_free (WwDocument *document);

/* Valid until the next change; take a reference to keep it. */
const WwSnapshot *ww_document_get_snapshot (const WwDocument *document);

/* Replaces the map with @map's id, as ww_propagate() does, in one step called @name. A step with
 * the same @gesture as the last, unless that is NULL, is merged with it. FALSE if nothing was
 * different. */
gboolean ww_document_commit (WwDocument *document, const WwMap *map, const char *name,
                             const char *gesture);
/* Replaces all maps, as one step. Undoing it shows the map @from, and doing it shows the map
 * @to. */
void ww_document_commit_all (WwDocument *document, const WwSnapshot *snapshot, const char *name,
                             int from, int to);
/* Returns the id of the map that the last step, undo or redo changed. */
int ww_document_get_focus (const WwDocument *document);
gboolean ww_document_undo (WwDocument *document);
gboolean ww_document_redo (WwDocument *document);
/* NULL if there is no such step. */
const char *ww_document_get_undo_name (const WwDocument *document);
const char *ww_document_get_redo_name (const WwDocument *document);
gsize ww_document_get_history_size (const WwDocument *document);

/* Returns a number that identifies the present content. Undoing back to it gives the same
 * number. */
guint ww_document_get_state (const WwDocument *document);
/* Notes that @state is what the file holds. Edits made since it stay unsaved. */
void ww_document_mark_saved (WwDocument *document, guint state);
/* Notes that the file no longer matches any state of the document. */
void ww_document_mark_unsaved (WwDocument *document);
gboolean ww_document_is_modified (const WwDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwDocument, ww_document_free)
