/* The one parser of JSON. */
#pragma once

#include "base/ww-job.h"
#include "formats/json/ww-json-tree.h"

#define WW_MAX_JSON_VALUES 16000000
#define WW_MAX_JSON_DEPTH 64

/* Reads UTF-8 JSON as people save it (with comments, trailing commas, a Markdown fence, stray
 * characters in texts) into @tree, sets @root, and enforces the limits.
 * NaN and other bare words become texts, so that a reader can say which field holds one.
 * @values counts on from the file's earlier parts. */
gboolean ww_json_parse (const char *text, gsize length, WwJsonTree *tree, WwJsonNode *root,
                        int *values, WwJob *job, GError **error);

/* Where a value lies in a text, in bytes. */
typedef struct {
  guint32 lead;       /* just after the bracket or the comma before it */
  guint32 key, colon; /* the start and the end of its key; both are its start in an array */
  guint32 start, end;
  guint32 next; /* the index of the first span that is not within it */
} WwJsonSpan;

/* Returns the span of every value of such a text, in the order of their starts; or NULL if it is no
 * JSON. */
GArray *ww_json_list_spans (const char *text, gsize length);
