/* Ties a document to the file of another program's that it is written back to. All the snapshots
 * that stem from one reading of that file share a link, so undoing a reload brings back the earlier
 * one. Counted by reference, and any thread may use it. */
#pragma once

#include "model/ww-snapshot.h"

/* @path is absolute, or else to be resolved. */
WwSourceLink *ww_source_link_new (const char *path, const WwSnapshot *base, const char *etag);
WwSourceLink *ww_source_link_ref (WwSourceLink *link);
void ww_source_link_unref (WwSourceLink *link);

/* Takes the path, as it was given, to be relative to the file @document. The link must not be
 * shared yet. */
void ww_source_link_resolve (WwSourceLink *link, const char *document);
const char *ww_source_link_get_path (const WwSourceLink *link);
/* The path as seen from the file @document. The caller frees it. */
char *ww_source_link_dup_relative_path (const WwSourceLink *link, const char *document);

/* The document as it was read from that file, or last written back to it. */
WwSnapshot *ww_source_link_dup_base (WwSourceLink *link);
void ww_source_link_set_base (WwSourceLink *link, const WwSnapshot *base);
/* That of the file when it last held nothing that the document lacked; or NULL. */
char *ww_source_link_dup_etag (WwSourceLink *link);
void ww_source_link_set_etag (WwSourceLink *link, const char *etag);
