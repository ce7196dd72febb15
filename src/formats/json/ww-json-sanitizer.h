/* All JSON passes through here before json-glib sees it. */
#pragma once

#include "base/ww-job.h"

#define WW_MAX_JSON_VALUES 16000000
#define WW_MAX_JSON_DEPTH 64

/* Turns UTF-8 JSON as people save it (with comments, trailing commas, a Markdown fence, stray
 * characters in texts) into JSON that json-glib reads correctly, and enforces the limits.
 * NaN and other bare words become texts, so that a reader can say which field holds one.
 * @values counts on from the file's earlier parts. */
GString *ww_json_sanitize (const char *text, gsize length, int *values, WwJob *job, GError **error);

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
