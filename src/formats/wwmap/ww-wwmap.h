/* Worldwright's own format, which docs/file-format.md describes. */
#pragma once

#include "formats/json/ww-json.h"
#include "model/ww-snapshot.h"

#define WW_FORMAT_NAME "worldwright"
#define WW_FORMAT_VERSION 2

gboolean ww_wwmap_recognize (const WwJson *root);
WwSnapshot *ww_wwmap_read (const WwJson *root, WwJob *job, GError **error);
/* Reads enough to count what a file holds, or returns NULL. The meshes are not linked, so these
 * maps cannot be drawn or edited. */
WwSnapshot *ww_wwmap_skim (const WwJson *root);

/* Without @packed, the cells' columns are plain arrays, for other programs. Fails with
 * WW_ERROR_LIMIT if the result could not be opened again. */
GBytes *ww_wwmap_write (const WwSnapshot *snapshot, gboolean packed, GError **error);
/* Likewise, packed, for the file at @path. Only this keeps the link for Write Back. */
GBytes *ww_wwmap_write_for (const WwSnapshot *snapshot, const char *path, GError **error);

/* Columns that a terrain's mesh and its overrides are stored in. */
extern const WwColumnInfo ww_site_column, ww_index_column;
