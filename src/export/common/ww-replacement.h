/* The last step of every export: putting its files in the place of those that are there.
 *
 * What would be lost by that is first kept as a backup, and a warning says where. An export of
 * several files keeps them as one backup. Add each output, and commit. */
#pragma once

#include "base/ww-job.h"
#include "base/ww-output.h"
#include "export/common/ww-export-options.h"
#include "export/common/ww-exporter.h"
#include "model/ww-snapshot.h"

/* What replacing a file would cost, in order of weight. */
typedef enum {
  WW_LOSS_NONE,
  WW_LOSS_VERSION, /* only an earlier state of a document, which is kept without a word */
  WW_LOSS_FOREIGN, /* it is not an export of ours in this format, as we left it */
  WW_LOSS_CONTENT, /* it holds something that its successor does not */
  WW_LOSS_CLASH,   /* another program changed something in it that we changed too */
  WW_LOSS_SECRETS, /* its successor is a players' copy, and it is not known to be one */
} WwLoss;

/* @request must outlast the replacement. */
WwReplacement *ww_replacement_new (const WwExportRequest *request);
/* Whatever was not committed leaves nothing behind. */
void ww_replacement_free (WwReplacement *replacement);

/* Opens one of the export's files. It stays the replacement's. */
WwOutput *ww_replacement_open (WwReplacement *replacement, const char *path, GError **error);
/* Likewise, for one whose content is at hand. */
gboolean ww_replacement_write (WwReplacement *replacement, const char *path, GBytes *bytes,
                               GError **error);
/* Has the receipt of the file that was opened last hold these; see WwReceipt. */
void ww_replacement_set_unmerged (WwReplacement *replacement, const char *origin, const char *text);
/* For a loss that the files alone do not show. */
void ww_replacement_add_loss (WwReplacement *replacement, WwLoss loss);
/* A file that the export takes the place of under another name. It is kept, and then deleted. */
void ww_replacement_add_obsolete (WwReplacement *replacement, const char *path);
/* The files are put in place in the order in which they were opened. */
gboolean ww_replacement_commit (WwReplacement *replacement, WwJob *job, GError **error);

/* For an export that has too many files to hold open: keeps @files, an array of paths, as the
 * backup of @path that @loss calls for. @is_repeat is as WwReceipt's "displaced". */
gboolean ww_keep_from_loss (const char *path, const GPtrArray *files, WwLoss loss,
                            gboolean is_repeat, WwJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WwReplacement, ww_replacement_free)
