/* Writes the user's edits back into the files of another program that the document was opened from.
 * Any thread may call these. */
#pragma once

#include "export/common/ww-export-options.h"
#include "formats/common/ww-losses.h"

typedef enum {
  WW_CLASH_ASK, /* Nothing is written if there is one. */
  WW_CLASH_KEEP_OURS,
  WW_CLASH_KEEP_THEIRS,
} WwClashRule;

/* Whether a document that has just been opened from another program's file can go back there. */
gboolean ww_can_write_back (const WwSnapshot *opened);

/* Makes the changes from @base to @snapshot in the files at @path, and leaves all else in them as
 * it is now. @base is the document as it was opened, or last written back. Returns a text for each
 * place that another program has changed too, or NULL with an error. */
GPtrArray *ww_write_back (const WwSnapshot *base, const WwSnapshot *snapshot, const char *path,
                          WwClashRule rule, WwJob *job, GError **error);
/* Adds to @problems what those files cannot hold. */
void ww_write_back_list_losses (const WwSnapshot *base, const WwSnapshot *snapshot,
                                GArray *problems);
/* Returns a new snapshot like @opened, which was just read from those files, that also has whatever
 * they cannot hold of @current. */
WwSnapshot *ww_write_back_reload (const WwSnapshot *opened, const WwSnapshot *current);
