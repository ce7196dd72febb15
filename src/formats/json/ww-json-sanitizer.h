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
