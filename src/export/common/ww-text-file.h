/* A file of text that another program keeps, and that we change as little as we can. */
#pragma once

#include "export/common/ww-replacement.h"
#include "formats/json/ww-json-merge.h"

typedef struct {
  char *path;
  char *text; /* UTF-8, with no byte-order mark; NULL if there is no such file */
  gboolean has_mark, is_packed;
} WwTextFile;

/* A file that is not there is no error. The message of any other names the file. */
gboolean ww_text_file_read (WwTextFile *file, const char *path, GError **error);
void ww_text_file_clear (WwTextFile *file);
/* Adds to @replacement the file with @text, marked and packed as it was. */
gboolean ww_text_file_replace (const WwTextFile *file, const char *text, WwReplacement *replacement,
                               GError **error);

/* Returns the JSON text @fresh in the layout of @old, or as it is if that is no JSON. */
char *ww_json_text_lay_out (const char *fresh, const char *old);
/* Likewise, unless @old is NULL or would change the order of its keys, as the file of another world
 * does. */
char *ww_json_text_lay_out_in_order (const char *fresh, const char *old);
/* Returns the merge of three JSON texts of objects. The first may be NULL. */
char *ww_json_text_merge (const char *base, const char *ours, const WwJson *theirs, WwMerge *merge);
/* Returns the text of @file with our changes from @base to @ours, in its own layout. NULL, with an
 * error that names the file, if it is damaged. */
char *ww_text_file_merge (const WwTextFile *file, const char *base, const char *ours,
                          WwMerge *merge, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwTextFile, ww_text_file_clear)
